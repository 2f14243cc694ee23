// The bar of actions, the menu beside it, and the buttons among the coach's words.

import { make, part, redraw } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { Button, Cell, Picture } from "./types.js" */

/** These need no words. */
const WORDLESS = ["earlier", "later"];

/**
 * A button that stays keeps its element, and so its focus.
 * @param {HTMLElement} row
 * @param {Button[]} buttons
 * @param {(button: Button) => void} press
 * @param {boolean} hasIcons
 */
function drawRow(row, buttons, press, hasIcons) {
  /** @param {Button} button */
  const identity = ({ command, label }) => `${JSON.stringify(command)} ${label}`;
  const old = [...row.querySelectorAll("button")];
  for (const element of old) if (!buttons.some((it) => identity(it) === element.dataset.command)) element.remove();
  buttons.forEach((button, index) => {
    const name = String(button.command);
    const isWordless = row.id === "close" || WORDLESS.includes(name);
    const element =
      old.find(({ dataset }) => dataset.command === identity(button)) ??
      make(
        "button",
        { type: "button", "data-command": identity(button), class: isWordless ? "wordless" : "" },
        ...(hasIcons ? icon(name) : []),
        make("span", { class: isWordless ? "unseen" : "" }, button.label),
      );
    if (row.children[index] !== element) row.insertBefore(element, row.children[index] ?? null);
    element.classList.toggle("primary", button.primary && button.applies);
    element.ariaDisabled = button.applies ? null : "true";
    element.ariaPressed = button.pressed === null ? null : String(button.pressed);
    element.ariaKeyShortcuts = button.key || null;
    element.onclick = () => press(button);
  });
}

/**
 * @param {Picture} picture
 * @param {(button: Button) => void} press
 */
export function drawButtons({ buttons: { bar, chips, more, close } }, press) {
  drawRow(part("buttons"), bar, press, true);
  drawRow(part("chips"), chips, press, false);
  drawRow(part("more-buttons"), more, press, false);
  drawRow(part("close"), close ? [close] : [], press, true);
  const offers = bar.filter(({ about }) => about);
  redraw(part("offers"), offers, () =>
    offers.map(({ label, about }) => make("li", {}, make("b", {}, label), ` · ${about}`)),
  );
}

/** @param {Board} board */
export function wireAiming(board) {
  for (const way of /** @type {const} */ (["Left", "Up", "Down", "Right"])) {
    part(`aim-${way.toLowerCase()}`).onclick = () => board.nudge(way);
  }
  part("aim-play").onclick = () => board.confirm();
  part("aim-stop").onclick = () => board.stopAiming();
}

/**
 * While a finger aims, its buttons take the place of the others.
 * @param {Cell | undefined} cell
 * @param {boolean} isChange
 */
export function drawAim(cell, isChange) {
  [part("aim").hidden, part("actions").hidden] = [!cell, Boolean(cell)];
  part("aim-play").textContent = cell ? say({ aim: [cell.name, isChange] }) : "";
  part("aim-play").ariaDisabled = cell?.is_open ? null : "true";
}

// All that is drawn round the board.

import { find, make, part, redraw, shape } from "./dom.js";

/** @import { Send } from "./send.js" */
/** @import { Button, Picture } from "./types.js" */

/**
 * @param {Picture} picture
 * @param {Send} send
 * @param {(button: Button) => void} press
 * @param {(pattern: string) => void} explain
 */
export function drawPanels(picture, send, press, explain) {
  const { status, activity, notice, words, legend, top, score } = picture;
  document.body.classList.toggle("busy", picture.busy);
  part("title").textContent = `${picture.rules} · ${picture.title}`;
  part("status").classList.toggle("steady", picture.phase === "Review" || picture.phase === "Line");
  redraw(part("status"), [status, activity], () => [
    ...status.map(({ text, tone }) => make("span", { class: tone }, text)),
    ...(activity ? [" ", make("small", {}, activity)] : []),
  ]);
  redraw(part("notice"), words, () =>
    words.map(({ text, tone, pattern }) => {
      if (!pattern) return make("span", { class: tone }, text);
      const name = make("button", { type: "button", class: "term" }, text);
      name.onclick = () => explain(pattern);
      return name;
    }),
  );
  part("notice").classList.toggle("error", notice.is_error);
  drawButtons(part("buttons"), picture.buttons[0], press);
  drawButtons(part("more-buttons"), picture.buttons[1], press);

  part("notice").classList.toggle("steady", picture.is_game || picture.study !== null);
  part("analysis").hidden = !legend;
  part("legend").textContent = legend;
  redraw(part("top"), [top, picture.takes_moves], () =>
    top.map(({ cell, lead, line }) => {
      const button = make("button", { type: "button", title: line }, make("b", {}, lead), make("span", {}, line));
      button.disabled = !picture.takes_moves;
      button.onclick = () => send({ play: cell });
      return make("li", {}, button);
    }),
  );
  redraw(part("score"), score, () =>
    score.map(({ name, side, count }) =>
      make("div", { class: side }, make("dt", {}, name), make("dd", {}, String(count))),
    ),
  );
  drawMoves(picture, send);
  drawPlot(picture, send);
}

/**
 * A button that stays keeps its element, and so its focus.
 * @param {HTMLElement} row
 * @param {Button[]} buttons
 * @param {(button: Button) => void} press
 */
function drawButtons(row, buttons, press) {
  const old = [...row.querySelectorAll("button")];
  for (const element of old) if (!buttons.some(({ label }) => label === element.textContent)) element.remove();
  buttons.forEach((button, index) => {
    const element =
      old.find(({ textContent }) => textContent === button.label) ?? make("button", { type: "button" }, button.label);
    if (row.children[index] !== element) row.insertBefore(element, row.children[index] ?? null);
    element.classList.toggle("primary", button.primary);
    element.ariaPressed = button.pressed === null ? null : String(button.pressed);
    element.ariaKeyShortcuts = button.key || null;
    element.onclick = () => press(button);
  });
}

/**
 * @param {Picture} picture
 * @param {Send} send
 */
function drawMoves({ moves, move_number, can_step }, send) {
  const list = part("moves");
  // The keyboard must be able to scroll it, with or without buttons in it.
  list.tabIndex = 0;
  redraw(list, [moves, move_number, can_step], () =>
    moves.map(({ name, side, command, grade, sign, is_aside, has_comment }, index) => {
      const number = index + 1;
      const looks = `${side} ${is_aside ? "aside" : ""} ${has_comment ? "noted" : ""}`;
      const entry = make(can_step ? "button" : "span", { class: looks }, `${number}. ${name}`, make("b", {}, sign));
      if (can_step) {
        // The arrow keys step through them, so Tab need not.
        entry.tabIndex = -1;
        entry.title = [grade, is_aside && "on a side line", has_comment && "has a comment"].filter(Boolean).join(", ");
        entry.ariaCurrent = number === move_number ? "step" : null;
        entry.onclick = () => send(command);
      }
      return make("li", {}, entry);
    }),
  );
  const current = list.children[move_number - 1];
  if (current instanceof HTMLElement && list.dataset.shown !== String(move_number)) {
    list.dataset.shown = String(move_number);
    requestAnimationFrame(() => (list.scrollTop = current.offsetTop - list.clientHeight / 2));
  }
}

/**
 * @param {Picture} picture
 * @param {Send} send
 */
function drawPlot({ moves, move_number }, send) {
  const plot = find("plot", SVGSVGElement);
  const isReviewed = moves.some(({ score }) => score !== null);
  part("chart").hidden = !isReviewed;
  if (!isReviewed) return;
  plot.setAttribute("viewBox", `0 -1 ${moves.length} 2`);
  plot.onclick = (event) => {
    const { left, width } = plot.getBoundingClientRect();
    send({ "go-to": Math.max(1, Math.ceil(((event.clientX - left) / width) * moves.length)) });
  };
  redraw(plot, [moves, move_number], () => [
    shape("rect", { class: "now", x: move_number - 1, y: -1, width: 1, height: 2 }),
    ...moves.map(({ score, proven }, index) => {
      const lead = 2 * (score ?? 0.5) - 1;
      const looks = `${lead > 0 ? "x" : "o"} ${proven ? "" : "estimated"}`;
      return shape("rect", { class: looks, x: index + 0.1, y: Math.min(-lead, 0), width: 0.8, height: Math.abs(lead) });
    }),
    shape("line", { x1: 0, x2: moves.length }),
    ...moves.flatMap(({ sign }, index) =>
      sign ? shape("line", { class: "dot", x1: index + 0.5, x2: index + 0.501 }) : [],
    ),
  ]);
}

/**
 * News that must not be missed. It stays until it is dismissed.
 * @param {string} text
 * @param {{ label: string, run: () => void }} [action]
 */
export function showBanner(text, action) {
  const [banner, button] = [part("banner"), part("banner-action")];
  banner.hidden = false;
  part("banner-text").textContent = text;
  button.hidden = !action;
  button.textContent = action?.label ?? "";
  button.onclick = () => {
    banner.hidden = true;
    action?.run();
  };
  part("banner-close").onclick = () => (banner.hidden = true);
}

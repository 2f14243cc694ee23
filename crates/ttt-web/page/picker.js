// The dialog for a file of several games: one of them is opened, or all are imported.

import { find, make, part } from "./dom.js";
import { gameButton } from "./scores.js";
import { say } from "./words.js";

/** @import { Page } from "./ttt_web.js" */
/** @import { FilePage } from "./types.js" */

/**
 * @param {Page} page It holds the file.
 * @param {string} name
 * @param {{ pick: (number: number) => void, importAll: () => void }} choices
 */
export function preparePicker(page, name, { pick, importAll }) {
  const number = find("several-number", HTMLInputElement);
  /** @param {number} first */
  const addGames = (first) => {
    /** @type {FilePage} */
    const { games, has_more, is_export } = JSON.parse(page.file_page(first));
    const buttons = games.map(({ number, text, day }) => gameButton(`${number}. ${text}`, day, () => pick(number)));
    part("several-games").append(...buttons.map((button) => make("li", {}, button)));
    part("several-about").textContent = say({ "holds-several": [name.toWellFormed(), is_export] });
    part("several-more").hidden = !has_more;
    part("several-more").onclick = () => addGames(first + games.length)?.focus();
    // A long file is not paged through.
    if (first === 1) part("several-form").hidden = !has_more;
    return buttons.at(0);
  };
  part("several-games").replaceChildren();
  part("several-error").textContent = number.value = "";
  addGames(1);
  part("several-import").onclick = importAll;
  part("several-form").onsubmit = (event) => {
    event.preventDefault();
    pick(number.valueAsNumber);
  };
}

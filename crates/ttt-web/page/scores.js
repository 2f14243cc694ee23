// The scores, the stored games and the rulebook.

import { make, part } from "./dom.js";

/** @import { Scores, StoredGame } from "./types.js" */

/**
 * @param {Scores} scores
 * @param {(command: "resume" | "review-past", key: string) => void} open
 */
export function drawScores({ summary, unfinished, past }, open) {
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  /** @type {(heading: string, games: StoredGame[], command: "resume" | "review-past") => Node[]} */
  const list = (heading, games, command) => {
    const entries = games.map(({ key, time, text }) => {
      const button = make("button", { type: "button" }, text, make("small", {}, dates.format(time)));
      button.onclick = () => open(command, key);
      return make("li", {}, button);
    });
    return games.length ? [make("h3", {}, heading), make("ul", {}, ...entries)] : [];
  };
  part("scores-body").replaceChildren(
    ...summary.map(([heading, lines]) => section(heading, lines)),
    ...list("Go on with a game", unfinished, "resume"),
    ...list("Review a game", past, "review-past"),
  );
}

/** @param {[string, string][]} rulebook */
export function drawRulebook(rulebook) {
  part("rulebook").replaceChildren(...rulebook.map(([heading, text]) => section(heading, [text])));
}

/**
 * @param {string} heading
 * @param {string[]} lines
 */
const section = (heading, lines) =>
  make("div", {}, make("h3", {}, heading), ...lines.map((line) => make("p", {}, line)));

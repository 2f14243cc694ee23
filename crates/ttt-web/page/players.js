// The strip above the board: in a game the players' cards, and otherwise a title and who stands better.

import { make, part, redraw } from "./dom.js";
import { piece } from "./pieces.js";
import { t } from "./words.js";

/** @import { Card, Picture } from "./types.js" */

/**
 * @param {Card} card
 * @param {string | null} black
 */
function card({ side, name, about, wins, ladder, presence }, black) {
  const [reached, steps] = ladder ?? [0, 0];
  const rungs = Array.from({ length: steps }, (_, index) => make("i", { class: index < reached ? "reached" : "" }));
  return make(
    "div",
    { class: "player", "data-side": side },
    piece(side, black),
    make("b", { class: "name", title: name }, make("bdi", {}, name)),
    presence
      ? make("span", {
          class: presence[0] ? "presence here" : "presence",
          role: "img",
          title: presence[1],
          "aria-label": presence[1],
        })
      : "",
    make("small", { class: "about" }, about),
    make("span", { class: "clock", role: "timer", hidden: "" }),
    make("span", { class: "wins" }, make("span", { class: "unseen" }, `${t("Wins")} `), String(wins)),
    make("span", { class: "ladder" }, ...rungs),
  );
}

/** @param {Picture} picture */
export function drawStrip({ cards, scene, is_game, title, rules, evaluation, phase }) {
  const steady = cards.map((it) => ({ ...it, is_to_act: false }));
  redraw(part("players"), [steady, scene.black], () => cards.map((it) => card(it, scene.black)));
  cards.forEach(({ is_to_act }, index) => part("players").children[index].classList.toggle("to-act", is_to_act));
  [part("players").hidden, part("heading").hidden] = [!is_game, is_game];
  [part("title").textContent, part("subtitle").textContent] = is_game ? ["", ""] : [title, rules];

  part("evaluation").hidden = !["Analysis", "Review"].includes(phase);
  part("evaluation-text").textContent = evaluation?.text ?? "";
  // While the next search has no answer yet, the bar stays where it was.
  if (evaluation || is_game) part("gauge").style.setProperty("--score", String(evaluation?.score ?? 0.5));
}

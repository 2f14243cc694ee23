// The rulebook, with a picture of each pattern.

import { make, part, section } from "./dom.js";
import { sketch } from "./pieces.js";

/** @import { Pattern, Rulebook } from "./types.js" */

/** @param {Pattern} pattern */
function figure({ kind, name, about, sketch: board }) {
  const picture = sketch(board, `${name}: ${board.rows.join(", ")}`);
  picture.setAttribute("width", `${1.4 * board.rows[0].length}rem`);
  return make("figure", { id: `pattern-${kind}`, tabindex: -1 }, picture, section(name, [about]));
}

/** @param {Rulebook["parts"][number]} part */
function chapter([heading, text, board]) {
  const whole = section(heading, [text]);
  const picture = board && sketch(board, `${heading}: ${board.rows.join(", ")}`);
  picture?.setAttribute("width", `${1.4 * (board?.rows[0].length ?? 0)}rem`);
  whole.append(picture ?? "");
  return whole;
}

/** @param {Rulebook} rulebook */
export function drawRules({ parts, patterns }) {
  part("rulebook").replaceChildren(...parts.map(chapter));
  part("about-patterns").hidden = patterns.length === 0;
  part("patterns").replaceChildren(...patterns.map(figure));
}

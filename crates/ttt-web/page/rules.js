// The rulebook, with a picture of each pattern.

import { make, part, section, shape } from "./dom.js";

/** @import { Choices, Pattern } from "./types.js" */

/** @param {Pattern} pattern */
function picture({ name, rows }) {
  const cells = rows.flatMap((row, y) =>
    [...row].map((sign, x) => {
      const side = sign === "." ? "" : "o24".includes(sign) ? "o" : "x";
      const text = shape("text", { x: x + 0.5, y: y + 0.74 }, new Text(side && sign.toUpperCase()));
      const looks = `${side} ${/\d/.test(sign) ? "move" : ""}`;
      return shape("g", { class: looks }, shape("rect", { x, y, width: 1, height: 1 }), text);
    }),
  );
  const [width, height] = [rows[0].length, rows.length];
  const size = { viewBox: `0 0 ${width} ${height}`, width: `${1.4 * width}rem` };
  return shape("svg", { ...size, role: "img", "aria-label": `${name}: ${rows.join(", ")}` }, ...cells);
}

/** @param {Choices} choices */
export function drawRules({ rulebook, patterns }) {
  part("rulebook").replaceChildren(...rulebook.map(([heading, text]) => section(heading, [text])));
  part("patterns").replaceChildren(
    ...patterns.map((it) =>
      make("figure", { id: `pattern-${it.kind}`, tabindex: -1 }, picture(it), section(it.name, [it.about])),
    ),
  );
}

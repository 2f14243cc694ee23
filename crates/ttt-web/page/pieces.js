// What stands on a board: an X, an O or a stone. Also small pictures of whole boards.

import { make, shape } from "./dom.js";

/**
 * @param {string} side "x" or "o".
 * @param {string | null} black The side with the black stones, if there are stones.
 */
export function piece(side, black) {
  if (black) return make("i", { class: `piece stone ${side === black ? "black" : "white"}` });
  const strokes =
    side === "x"
      ? ["M27 27 73 73", "M73 27 27 73"].map((d) => shape("path", { d, pathLength: 1 }))
      : [shape("circle", { cx: 50, cy: 50, r: 26, pathLength: 1, transform: "rotate(-90 50 50)" })];
  return shape("svg", { viewBox: "0 0 100 100", "aria-hidden": "true", class: `piece ${side}` }, ...strokes);
}

/**
 * The lines of a grid on which a cell's middle is at whole numbers.
 * @param {number} width
 * @param {number} height
 * @param {boolean} isBetween Whether they run between the cells, and not through them.
 */
export function gridLines(width, height, isBetween) {
  const [start, more] = isBetween ? [-0.5, 1] : [0, 0];
  /** @type {(count: number, line: (at: number) => string) => string} */
  const lines = (count, line) => Array.from({ length: count - more }, (_, at) => line(at - start)).join("");
  const down = lines(width, (x) => `M${x} ${start}v${height - 1 + more}`);
  return shape("path", { class: "lines", d: down + lines(height, (y) => `M${start} ${y}h${width - 1 + more}`) });
}

/**
 * @param {{ rows: string[], black: string | null, block?: number | null }} board In a row, a digit is a move, and X makes the odd ones.
 * @param {string} [label] Without one, a screen reader passes the picture by.
 */
export function sketch({ rows, black, block }, label) {
  const [width, height] = [rows[0].length, rows.length];
  /** @type {(sign: string, x: number, y: number) => Element[]} */
  const cell = (sign, x, y) => {
    if (sign === ".") return [];
    const side = "o24".includes(sign) ? "o" : "x";
    const looks = black ? (side === black ? "black" : "white") : side;
    const stone = shape("circle", { class: looks, cx: x, cy: y, r: black ? 0.46 : 0.27 });
    if (/\d/.test(sign))
      return [...(black ? [stone] : []), shape("text", { class: looks, x, y: y + 0.25 }, new Text(sign))];
    const cross = shape("path", { class: looks, d: `M${x - 0.25} ${y - 0.25}l.5 .5m0-.5l-.5 .5` });
    return [black || side === "o" ? stone : cross];
  };
  const cells = rows.flatMap((row, y) => [...row].flatMap((sign, x) => cell(sign, x, y)));
  /** @type {Record<string, string>} */
  const name = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  const box = { viewBox: `-0.6 -0.6 ${width + 0.2} ${height + 0.2}`, class: `sketch ${black ? "wooden" : ""}` };
  const starts = block ? Array.from({ length: width / block - 1 }, (_, at) => (at + 1) * block - 0.5) : [];
  const d = starts.map((at) => `M${at} -0.5v${height}M-0.5 ${at}h${width}`).join("");
  const partitions = d ? [shape("path", { class: "partitions", d })] : [];
  return shape("svg", { ...box, ...name }, gridLines(width, height, !black), ...partitions, ...cells);
}

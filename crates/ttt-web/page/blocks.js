// The squares that a board's cells may be grouped in: the small boards of ultimate, or the layers of the cube.

import { shape } from "./dom.js";

/** @import { Block, Scene } from "./types.js" */

/** How close the cells of a block draw together, which leaves the gaps between blocks. The style sheet has it too. */
const SHRINK = 0.88;

/** A block's side in cells; 0 if there are none. @param {Scene} scene */
export const blockSide = ({ width, blocks }) => (blocks.length ? width / Math.sqrt(blocks.length) : 0);

/**
 * Where a column or a row is drawn.
 * @param {number} at
 * @param {number} side
 */
export function drawnAt(at, side) {
  const middle = side ? at - (at % side) + (side - 1) / 2 : at;
  return middle + (at - middle) * SHRINK;
}

/**
 * @param {Scene} scene
 * @param {(block: Block, x: number, y: number, side: number) => Element[]} draw It gets the block's middle.
 */
function forEach(scene, draw) {
  const [side, across] = [blockSide(scene), Math.sqrt(scene.blocks.length)];
  /** @param {number} place */
  const middle = (place) => place * side + (side - 1) / 2;
  return scene.blocks.flatMap((it, index) =>
    draw(it, middle(index % across), middle(Math.floor(index / across)), side),
  );
}

/** @param {Scene} scene */
export const underBlocks = (scene) =>
  forEach(scene, ({ looks }, x, y, side) => {
    const size = side * SHRINK + 0.16;
    return [
      shape("rect", { class: `block ${looks}`, x: x - size / 2, y: y - size / 2, width: size, height: size, rx: 0.2 }),
    ];
  });

/** The mark of the side that has won a block, or the block's label. @param {Scene} scene */
export const overBlocks = (scene) =>
  forEach(scene, ({ mark, label }, x, y) => {
    if (label) return [shape("text", { class: "layer", x, y }, new Text(label))];
    if (mark === "o") return [shape("circle", { class: "owner o", cx: x, cy: y, r: 0.9 })];
    return mark ? [shape("path", { class: "owner x", d: `M${x - 0.85} ${y - 0.85}l1.7 1.7m0-1.7l-1.7 1.7` })] : [];
  });

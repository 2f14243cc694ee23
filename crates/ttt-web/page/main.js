// Starts the page. A first visitor gets a board to tap at once, while the game is still on its way.

import { Board } from "./board.js";
import { find, part, pause } from "./dom.js";
import { KEYS, local } from "./local.js";

/** @import { Scene } from "./types.js" */

/**
 * The empty classic board, or the same after X's first move.
 * @param {string} [played]
 * @returns {Scene}
 */
function opening(played) {
  const cells = "a1 b1 c1 a2 b2 c2 a3 b3 c3".split(" ").map((name) => {
    const [mark, looks] = name === played ? ["x", "last"] : ["", ""];
    return { name, label: name, mark, number: null, is_open: !played, note: "", step: null, looks };
  });
  const plain = { black: null, falls: false, blocks: [], wins: [], threats: [] };
  return { width: 3, height: 3, label: "3x3", turn: "x", cells, ...plain };
}

async function compile() {
  const response = await fetch(new URL("ttt_web_bg.wasm", import.meta.url));
  // Streaming needs the right media type, which not every host gives.
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @type {string | undefined} */
let firstMove;
const board = new Board(part("board"), {
  picked: ({ name }) => board.draw(opening((firstMove ??= name))),
  aimed: () => {},
});
if (!location.hash && !local.get(KEYS.latest) && !local.under(KEYS.release).length) {
  board.draw(opening());
  // The rest would hold up its first frame on a slow phone. A hidden tab has no frames.
  if (!document.hidden) await new Promise(requestAnimationFrame).then(pause);
}
document.head.append(find("preloads", HTMLTemplateElement).content);

try {
  const compiled = compile();
  await Promise.all([compiled, import("./loading.js").then(({ load }) => load(compiled, board, () => firstMove))]);
} catch (error) {
  // These words cannot come from the catalogue, which is part of what has failed.
  part("status").textContent = "The game could not start";
  part("notice").textContent = "Reload it. It needs a connection the first time, and a browser from 2024 or later.";
  throw error;
}

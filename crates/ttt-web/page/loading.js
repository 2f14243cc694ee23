// Loads the game, its language and its library.

import { pause } from "./dom.js";
import { Game } from "./game.js";
import { KEYS, local } from "./local.js";
import { entry } from "./navigation.js";
import { keepOffline } from "./offline.js";
import { preferences } from "./preferences.js";
import { Store } from "./store.js";
import start, { Page } from "./ttt_web.js";
import { fetchLanguage, wordThePage } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { Arrival } from "./types.js" */

/** @returns {Arrival} */
const findArrival = () => ({
  seed: crypto.getRandomValues(new Uint32Array(1))[0],
  games: [entry()?.game, local.get(KEYS.latest)].filter((game) => typeof game === "string"),
  rows: local.get(KEYS.rows) ?? null,
  name: preferences.get("name"),
  site: new URL(".", location.href).href,
  stones: preferences.get("stones"),
  release: Object.fromEntries(local.under(KEYS.release)),
});

/**
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Board} board
 * @param {() => string | undefined} firstMove A cell that has been tapped on the empty classic board meanwhile.
 */
export async function load(compiled, board, firstMove) {
  const [module, store, language] = await Promise.all([compiled, Store.open(), fetchLanguage()]);
  await start({ module_or_path: module });
  // In steps, since the first call of each function compiles it, and the page should not stall.
  await pause();
  wordThePage(language);
  await pause();
  const arrival = findArrival();
  const page = new Page(store, JSON.stringify(arrival));
  const rows = arrival.rows ?? arrival.release[`${KEYS.release}rows`];
  if (rows) local.set(KEYS.rows, rows);
  void store.retire(arrival.release);
  await pause();
  new Game({ page, store, module, language }, board, firstMove);
  keepOffline();
}

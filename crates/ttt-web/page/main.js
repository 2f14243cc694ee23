// Loads the game.

import { part, pause } from "./dom.js";
import { Game } from "./game.js";
import { KEYS, local } from "./local.js";
import { entry } from "./navigation.js";
import { keepOffline } from "./offline.js";
import { showBanner } from "./panels.js";
import { Store } from "./store.js";
import start, { Page } from "./ttt_web.js";

/** @import { Arrival } from "./types.js" */

async function compile() {
  const response = await fetch(new URL("ttt_web_bg.wasm", import.meta.url));
  // Streaming needs the right media type, which not every host gives.
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @returns {Arrival} */
const findArrival = () => ({
  seed: crypto.getRandomValues(new Uint32Array(1))[0],
  games: [entry()?.game, local.get(KEYS.latest)].filter((game) => typeof game === "string"),
  rows: local.get(KEYS.rows) ?? null,
  release: Object.fromEntries(local.under(KEYS.release)),
});

try {
  const [module, store] = await Promise.all([compile(), Store.open()]);
  await start({ module_or_path: module });
  // In steps, since the first call of each function compiles it, and the page should not stall.
  await pause();
  const arrival = findArrival();
  const page = new Page(store, JSON.stringify(arrival));
  const rows = arrival.rows ?? arrival.release[`${KEYS.release}rows`];
  if (rows) local.set(KEYS.rows, rows);
  void store.retire(arrival.release);
  await pause();
  new Game(page, store, module);
  keepOffline();
} catch (error) {
  part("status").textContent = "The game could not start";
  const reload = { label: "Reload", run: () => location.reload() };
  showBanner("It needs a connection the first time, and a browser from 2024 or later.", reload);
  throw error;
}

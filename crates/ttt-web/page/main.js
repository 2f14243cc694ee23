// Loads the game.

import { part, pause } from "./dom.js";
import { Game } from "./game.js";
import { entry } from "./navigation.js";
import { keepOffline } from "./offline.js";
import { showBanner } from "./panels.js";
import start, { Page } from "./ttt_web.js";

async function compile() {
  const response = await fetch(new URL("ttt_web_bg.wasm", import.meta.url));
  // Streaming needs the right media type, which not every host gives.
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

try {
  const module = await compile();
  await start({ module_or_path: module });
  // In steps, since the first call of each function compiles it, and the page should not stall.
  await pause();
  const page = new Page(crypto.getRandomValues(new Uint32Array(1))[0], entry()?.game);
  await pause();
  new Game(page, module);
  keepOffline();
} catch (error) {
  part("status").textContent = "The game could not start";
  const reload = { label: "Reload", run: () => location.reload() };
  showBanner("It needs a connection the first time, and a browser from 2024 or later.", reload);
  throw error;
}

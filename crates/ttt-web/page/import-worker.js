// Merges one file into a copy of the library, and hands back what has changed.

import { Texts } from "./texts.js";
import start, { import_file, speak } from "./ttt_web.js";

/** @import { Entries } from "./texts.js" */

const GAMES_A_REPORT = 500;

/** @param {{ module: WebAssembly.Module, language: { tag: string, text: string }, entries: Entries, bytes: Uint8Array }} order */
async function run({ module, language, entries, bytes }) {
  await start({ module_or_path: module });
  speak(language.tag, language.text);
  const texts = new Texts();
  texts.takeIn(entries);
  texts.progress = (games) => games && games % GAMES_A_REPORT === 0 && postMessage(games);
  const reply = JSON.parse(import_file(texts, bytes));
  postMessage({ reply, changes: texts.changes });
}

onmessage = ({ data }) => run(data).catch(reportError);

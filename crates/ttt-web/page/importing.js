// Imports files in a worker, so that the page goes on while a database is read.

import { cause } from "./database.js";
import { readBytes } from "./files.js";
import { say, t } from "./words.js";

/** @import { Language, Site } from "./send.js" */
/** @import { Entries } from "./texts.js" */
/** @import { Reply } from "./types.js" */

/**
 * @param {{ module: WebAssembly.Module, language: Language, entries: Entries, bytes: Uint8Array }} order
 * @param {(games: number) => void} progress
 * @returns {Promise<{ reply: Reply, changes: Entries } | undefined>}
 */
function merge(order, progress) {
  const worker = new Worker(new URL("import-worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => (typeof data === "number" ? progress(data) : resolve(data));
    worker.onerror = worker.onmessageerror = (/** @type {Event} */ event) => {
      event.preventDefault();
      resolve(undefined);
    };
    worker.postMessage(order);
  }).finally(() => worker.terminate());
}

/**
 * Tells what has come of it, once that is stored.
 * @param {Blob} file
 * @param {Site} site
 * @param {(games: number) => void} progress
 * @returns {Promise<Partial<Reply>>}
 */
export async function importFile(file, { store, module, language }, progress) {
  const bytes = await readBytes(file);
  if (typeof bytes === "string") return { error: bytes };
  for (;;) {
    const entries = new Map(store.entries);
    const merged = await merge({ module, language, entries, bytes }, progress);
    if (!merged) return { error: t("ImportFailed") };
    // One of these games may have been played on meanwhile.
    if ([...merged.changes.keys()].some((key) => store.entries.get(key) !== entries.get(key))) continue;
    return store.commit(merged.changes).then(
      () => merged.reply,
      (error) => ({ error: say({ "not-imported": cause(error) }) }),
    );
  }
}

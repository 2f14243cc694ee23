// Runs each job that the page sends. Answers on the way are posted by the engine itself.

import start, { Engine } from "./ttt_web.js";

/** @type {Promise<Engine> | undefined} */
let engine;

onmessage = (/** @type {MessageEvent<{ module: WebAssembly.Module, job: string }>} */ { data }) => {
  engine ??= start({ module_or_path: data.module }).then(() => new Engine());
  engine.then((ready) => postMessage({ last: ready.run(data.job) })).catch(reportError);
};

// Runs each job that the page sends. Answers on the way are posted by the engine itself.

import start, { Engine } from "./ttt_web.js";

const MILLISECONDS_BETWEEN_LOOKS = 40;

/** @type {Promise<Engine> | undefined} */
let engine;

/** @param {string} ticket */
function isRevoked(ticket) {
  const request = new XMLHttpRequest();
  request.open("GET", ticket, false);
  try {
    request.send();
  } catch {
    return true;
  }
  return request.status !== 200;
}

/**
 * @param {Engine} ready
 * @param {{ job: string, ticket?: string }} order
 */
function run(ready, { job, ticket }) {
  let [wasStopped, lookedAt] = [false, performance.now()];
  /** The engine calls this. @param {number} now */
  const mustStop = (now) => {
    if (ticket && !wasStopped && now - lookedAt > MILLISECONDS_BETWEEN_LOOKS) {
      wasStopped = isRevoked(ticket);
      lookedAt = performance.now();
    }
    return wasStopped;
  };
  Object.assign(self, { mustStop });
  const last = ready.run(job);
  postMessage({ last, wasStopped });
}

onmessage = (/** @type {MessageEvent<{ module: WebAssembly.Module, job: string, ticket?: string }>} */ { data }) => {
  engine ??= start({ module_or_path: data.module }).then(() => new Engine());
  engine.then((ready) => run(ready, data)).catch(reportError);
};

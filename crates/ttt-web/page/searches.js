// Runs the one search that is wanted in a worker.
//
// A busy worker hears no message, and shared memory would need special headers. So a search is
// cancelled by ending its worker, and the next starts from the module that is already compiled.

import { showInPassing } from "./banner.js";
import { t } from "./words.js";

const MOST_FAILURES = 3;

export class Searches {
  #module;
  #answer;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {string | undefined} */
  #job;
  #isBusy = false;
  #failures = 0;

  /**
   * @param {WebAssembly.Module} module
   * @param {(answer: string) => void} answer
   */
  constructor(module, answer) {
    this.#module = module;
    this.#answer = answer;
  }

  /** @param {string | undefined} job */
  follow(job) {
    if (job === this.#job) return;
    if (this.#isBusy) this.#end();
    this.#job = job;
    this.#failures = 0;
    this.#start();
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isBusy = false;
  }

  #start() {
    if (!this.#job) return;
    this.#worker ??= this.#hire();
    this.#isBusy = true;
    this.#worker.postMessage({ module: this.#module, job: this.#job });
  }

  #hire() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = (/** @type {MessageEvent<string | { last: string }>} */ { data }) => {
      if (worker !== this.#worker) return;
      this.#isBusy = typeof data === "string";
      this.#answer(typeof data === "string" ? data : data.last);
    };
    worker.onerror = worker.onmessageerror = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#recover();
    };
    return worker;
  }

  #recover() {
    this.#end();
    this.#failures += 1;
    if (this.#failures < MOST_FAILURES) {
      showInPassing(t("Stumbled"));
      this.#start();
    } else {
      const run = () => this.#isBusy || this.#start();
      showInPassing(t("CannotThink"), { label: t("TryAgain"), run });
    }
  }
}

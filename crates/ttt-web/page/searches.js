// Runs the searches that are wanted, each in a worker of its own.

import { showInPassing } from "./banner.js";
import { Searcher } from "./searcher.js";
import { t } from "./words.js";

/** Each has tables of its own, so more would take much memory for little gain. */
export const WORKERS = Math.min(navigator.hardwareConcurrency || 1, 4);

export class Searches {
  #module;
  #answer;
  /** The first one holds the computer's agent. @type {Searcher[]} */
  #searchers = [];

  /**
   * @param {WebAssembly.Module} module
   * @param {(answer: string) => void} answer
   */
  constructor(module, answer) {
    this.#module = module;
    this.#answer = answer;
  }

  /** @param {string[]} jobs */
  follow(jobs) {
    // Helpers stay for the next step of an analysis, and give their memory back when play goes on.
    if (jobs.length) this.#searchers.splice(jobs.length).forEach((searcher) => searcher.end());
    while (this.#searchers.length < jobs.length) {
      this.#searchers.push(new Searcher(this.#module, { answer: this.#answer, failed: this.#tell }));
    }
    this.#searchers.forEach((searcher, index) => searcher.follow(jobs.at(index)));
  }

  /** @param {boolean} hasGivenUp */
  #tell = (hasGivenUp) => {
    const run = () => this.#searchers.forEach((searcher) => searcher.start());
    if (hasGivenUp) showInPassing(t("CannotThink"), { label: t("TryAgain"), run });
    else showInPassing(t("Stumbled"));
  };
}

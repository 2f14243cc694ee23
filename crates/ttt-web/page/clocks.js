// The game clock. It runs only while the page is in sight.

import { part } from "./dom.js";

/** @import { Clock } from "./types.js" */

const TICK_MILLISECONDS = 100;

export class Clocks {
  #pass;
  #fallen;
  /** How far the clock has been run; undefined while it stands. @type {number | undefined} */
  #runTo;
  #isRunning = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {(milliseconds: number) => string | undefined} pass Gives the clocks, unless time has run out.
   * @param {() => void} fallen
   * @param {() => void} paused
   */
  constructor(pass, fallen, paused) {
    this.#pass = pass;
    this.#fallen = fallen;
    document.addEventListener("visibilitychange", () => {
      this.run();
      this.#schedule();
      if (document.hidden && this.#isRunning) paused();
    });
  }

  /** Brings the clock up to now. Call it before anything else changes the game. */
  run() {
    if (this.#runTo === undefined) return;
    const passed = Math.floor(performance.now() - this.#runTo);
    this.#runTo += passed;
    const clocks = this.#pass(passed);
    if (clocks) this.draw(JSON.parse(clocks));
    else this.#fallen();
  }

  /** @param {Clock[]} clocks */
  draw(clocks) {
    this.#isRunning = clocks.some(({ runs }) => runs);
    this.#schedule();
    for (const element of part("players").querySelectorAll(".clock")) {
      const clock = clocks.find(({ side }) => side === element.parentElement?.dataset.side);
      element.toggleAttribute("hidden", !clock);
      element.classList.toggle("runs", clock?.runs ?? false);
      element.classList.toggle("low", clock?.is_low ?? false);
      if (clock && element.textContent !== clock.time) element.textContent = clock.time;
    }
  }

  #schedule() {
    clearTimeout(this.#timer);
    const runs = this.#isRunning && !document.hidden;
    this.#runTo = runs ? (this.#runTo ?? performance.now()) : undefined;
    if (runs) this.#timer = setTimeout(() => this.run(), TICK_MILLISECONDS);
  }
}

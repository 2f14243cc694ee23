// The analysis board's own panel: the side lines, the comment and the rule.

import { find, make, part, redraw } from "./dom.js";

/** @import { Send } from "./send.js" */
/** @import { Picture } from "./types.js" */

/** A large tree takes a while to store, so a comment is sent in a pause of the typing. */
const PAUSE_MILLISECONDS = 400;

export class Study {
  #comment = find("comment", HTMLTextAreaElement);
  #rule = find("study-rule", HTMLSelectElement);
  #send;
  /** Runs while there is typing to send. @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#comment.oninput = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.settle(), PAUSE_MILLISECONDS);
    };
    document.addEventListener("visibilitychange", () => this.settle());
    addEventListener("pagehide", () => this.settle());
    this.#rule.onchange = () => send({ rule: this.#rule.value });
  }

  /** Sends what has been typed. Call it before the place on show can change. */
  settle() {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#send({ comment: this.#comment.value.toWellFormed() });
  }

  /** @param {Picture} picture */
  draw({ study, moves, move_number }) {
    part("study").hidden = !study;
    if (!study) return;
    // The game keeps no white space round a comment, and the player may have just typed some.
    const isShown = this.#timer !== undefined || this.#comment.value.trim() === study.comment;
    if (!isShown) this.#comment.value = study.comment;
    part("comment-title").textContent = move_number ? `Comment on move ${move_number}` : "Comment on the game";
    redraw(this.#rule, study.rules, () => study.rules.map((name) => new Option(name)));
    this.#rule.value = study.rule;
    this.#drawLines(moves, move_number);
  }

  /**
   * @param {Picture["moves"]} moves
   * @param {number} shown
   */
  #drawLines(moves, shown) {
    const forks = moves.map((move, index) => ({ ...move, number: index + 1 })).filter(({ others }) => others.length);
    part("lines").hidden = !forks.length;
    const list = part("forks");
    redraw(list, [forks, shown], () => {
      const rows = forks.map(({ number, name, side, others }) => {
        const buttons = others.map(([name, command]) => {
          const button = make("button", { type: "button", class: side }, `${number}. ${name}`);
          button.onclick = () => this.#send(command);
          return button;
        });
        return make("li", {}, make("span", { class: "faint" }, `In place of ${name}`), ...buttons);
      });
      const nearest = rows[forks.findIndex(({ number }) => number >= shown)] ?? rows.at(-1);
      if (nearest) requestAnimationFrame(() => (list.scrollTop = nearest.offsetTop));
      return rows;
    });
  }
}

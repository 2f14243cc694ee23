// The analysis board's own panel: the tree of variations, the comment, the rule and the effort.

import { find, make, part, redraw } from "./dom.js";
import { preferences } from "./preferences.js";
import { say } from "./words.js";

/** @import { Send } from "./send.js" */
/** @import { Passage, Picture } from "./types.js" */

/** A large tree takes a while to store, so a comment is sent in a pause of the typing. */
const PAUSE_MILLISECONDS = 400;
const LINES = [1, 2, 3, 4, 6, 8];
const SECONDS = [3, 10, 30, 120, 600];
/** Deeper variations are indented no further. */
const DEEPEST = 5;

export class Study {
  #comment = find("comment", HTMLTextAreaElement);
  #rule = find("study-rule", HTMLSelectElement);
  #lines = find("study-lines", HTMLSelectElement);
  #seconds = find("study-seconds", HTMLSelectElement);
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
    /** @type {(name: "lines" | "seconds", value: number, text: string) => HTMLOptionElement} */
    const option = (name, value, text) => new Option(text, String(value), false, value === preferences.get(name));
    this.#lines.append(...LINES.map((lines) => option("lines", lines, String(lines))));
    this.#seconds.append(...SECONDS.map((seconds) => option("seconds", seconds, say({ seconds }))));
    this.#lines.onchange = this.#seconds.onchange = () => {
      const [lines, seconds] = this.effort;
      preferences.set("lines", lines);
      preferences.set("seconds", seconds);
      send({ effort: this.effort });
    };
  }

  /** @returns {[lines: number, seconds: number]} */
  get effort() {
    return [Number(this.#lines.value), Number(this.#seconds.value)];
  }

  /** Sends what has been typed. Call it before the place on show can change. */
  settle() {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#send({ comment: this.#comment.value.toWellFormed() });
  }

  /** @param {Picture} picture */
  draw({ study }) {
    part("study").hidden = !study;
    part("top").style.setProperty("--lines", study ? this.#lines.value : "4");
    if (!study) return;
    // The game keeps no white space round a comment, and the player may have just typed some.
    const isShown = this.#timer !== undefined || this.#comment.value.trim() === study.comment;
    if (!isShown) this.#comment.value = study.comment;
    part("comment-title").textContent = study.comment_title;
    redraw(this.#rule, study.rules, () => study.rules.map(([value, name]) => new Option(name, value)));
    this.#rule.value = study.rule;

    const tree = part("tree");
    tree.hidden = !study.tree.length;
    redraw(tree, [study.tree, study.node], () => {
      requestAnimationFrame(() => {
        const current = tree.querySelector("[aria-current]");
        if (current instanceof HTMLElement) tree.scrollTop = current.offsetTop - tree.clientHeight / 2;
      });
      return study.tree.map((passage) => this.#passage(passage, study.node));
    });
  }

  /**
   * @param {Passage} passage
   * @param {number} shown
   */
  #passage({ depth, moves }, shown) {
    const entries = moves.flatMap(({ node, text, comment, is_folded }) => {
      // The arrow keys walk the tree, so Tab need not.
      const button = make(
        "button",
        { type: "button", tabindex: -1, "data-command": node },
        text + (is_folded ? " …" : ""),
      );
      button.ariaCurrent = node === shown ? "step" : null;
      button.onclick = () => this.#send({ "go-to-node": node });
      return comment ? [button, make("span", { dir: "auto" }, comment)] : [button];
    });
    const passage = make("p", { class: depth ? "variation" : "main" }, ...entries);
    passage.style.setProperty("--depth", String(Math.min(depth, DEEPEST)));
    return passage;
  }
}

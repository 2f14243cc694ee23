// The best lines. One that is pointed at or pressed is shown on the board.

import { make, part } from "./dom.js";

/** @import { Board } from "./board.js" */
/** @import { Send } from "./send.js" */
/** @import { Picture } from "./types.js" */

export class BestLines {
  #board;
  #send;
  /** @type {Picture | undefined} */
  #picture;
  /** @type {number | undefined} */
  #pressed;
  /** @type {number | undefined} */
  #pointedAt;

  /**
   * @param {Board} board
   * @param {Send} send
   */
  constructor(board, send) {
    this.#board = board;
    this.#send = send;
  }

  /** @param {Picture} picture */
  draw(picture) {
    const wasShown = this.#shown() !== undefined;
    if (picture.position !== this.#picture?.position) this.#pressed = this.#pointedAt = undefined;
    this.#picture = picture;
    const [list, lines] = [part("top"), picture.top ?? []];
    part("analysis").hidden = !picture.top;
    // The rows stay while the search goes on, so that one can be pointed at or keep the focus.
    while (list.children.length > lines.length) list.lastChild?.remove();
    while (list.children.length < lines.length) list.append(this.#row(list.children.length));
    lines.forEach(({ cell, lead, line, label }, index) => {
      const [play, show] = list.children[index].querySelectorAll("button");
      [play.textContent, play.dataset.command, play.disabled] = [lead, cell, !picture.takes_moves];
      [show.textContent, show.ariaLabel, show.hidden] = [line, label, !line];
    });
    if (wasShown || this.#shown()) this.#preview();
  }

  /** Whether there was a pressed line to take off the board. */
  release() {
    if (this.#pressed === undefined) return false;
    this.#pressed = this.#pointedAt = undefined;
    this.#preview();
    return true;
  }

  #shown() {
    return this.#picture?.top?.[this.#pointedAt ?? this.#pressed ?? -1]?.steps;
  }

  #preview() {
    this.#board.preview(this.#shown());
    part("top")
      .querySelectorAll(".line")
      .forEach((it, index) => (it.ariaPressed = String(index === this.#pressed)));
  }

  /** @param {number} index */
  #row(index) {
    const play = make("button", { type: "button", class: "lead" });
    const show = make("button", { type: "button", class: "line", "aria-pressed": "false" });
    const row = make("li", {}, play, show);
    play.onclick = () => this.#send({ play: play.dataset.command ?? "" });
    show.onclick = () => {
      this.#pressed = this.#pressed === index ? undefined : index;
      this.#preview();
    };
    row.onpointermove = row.onpointerleave = ({ type, pointerType }) => {
      const pointedAt = type === "pointermove" && pointerType === "mouse" ? index : undefined;
      if (pointedAt === this.#pointedAt) return;
      this.#pointedAt = pointedAt;
      this.#preview();
    };
    return row;
  }
}

// The board: drawing it, and choosing a cell by mouse, finger or keyboard.

import { find, make, part, redraw, shape } from "./dom.js";

/** @import { Cell, Picture } from "./types.js" */

/** From this many cells a side, or under this many pixels a cell, a finger aims before it plays. */
const AIMING_SIDE = 15;
const FINGER_PIXELS = 38;
const MOST_TILES = 9;
const CELLS_A_FRAME = 100;

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/** @param {Cell} cell */
function contents({ mark, note, step }) {
  // A move that is still to come is a faint mark.
  const side = mark || (note ? undefined : step?.[1]);
  if (!side) return note ? [note] : [];
  const strokes =
    side === "x"
      ? ["M27 27 73 73", "M73 27 27 73"].map((d) => shape("path", { d, pathLength: 1 }))
      : [shape("circle", { cx: 50, cy: 50, r: 26, pathLength: 1, transform: "rotate(-90 50 50)" })];
  const drawing = shape("svg", { viewBox: "0 0 100 100", "aria-hidden": "true", class: side }, ...strokes);
  return step ? [drawing, make("b", { class: `step ${side}`, "aria-hidden": "true" }, String(step[0]))] : [drawing];
}

export class Board {
  #grid = part("board");
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {Picture | undefined} */
  #picture;
  /** The cell that Tab leads to. */
  #cursor = 0;
  /** @type {number | undefined} */
  #aim;
  #isFinger = false;
  #wantsFocus = false;
  #choose;

  /** @param {(name: string) => void} choose */
  constructor(choose) {
    this.#choose = choose;
    this.#grid.addEventListener("pointerdown", (event) => (this.#isFinger = event.pointerType === "touch"));
    this.#grid.addEventListener("click", (event) => this.#click(event));
    this.#grid.addEventListener("keydown", (event) => this.#key(event));
    for (const way of ["Left", "Up", "Down", "Right"]) {
      part(`aim-${way.toLowerCase()}`).onclick = () => this.#aimAt(this.#step(this.#aim ?? 0, STEPS[`Arrow${way}`]));
    }
    part("aim-play").onclick = () => this.#play(this.#aim ?? 0);
  }

  focus() {
    const cell = this.#cells.at(this.#cursor);
    this.#wantsFocus = !cell;
    cell?.focus({ preventScroll: true });
  }

  /** @param {Picture} picture */
  draw(picture) {
    const before = this.#picture;
    this.#picture = picture;
    if (before?.width !== picture.width || before.height !== picture.height) this.#build(picture);
    else if (before.cells[0].name !== picture.cells[0].name) this.#label(picture);
    if (before?.position !== picture.position || !picture.takes_moves) this.#aim = undefined;
    this.#grid.ariaLabel = `Board, ${picture.rules}`;
    // Changing this restyles every cell, so it stays on while the computer thinks.
    this.#grid.classList.toggle("open", picture.takes_moves || picture.phase === "Thinking");
    this.#paint(picture);
    const strokes = find("strokes", SVGSVGElement);
    strokes.setAttribute("viewBox", `-0.5 -0.5 ${picture.width} ${picture.height}`);
    redraw(strokes, picture.strokes, () =>
      picture.strokes.map(([x1, y1, x2, y2]) => shape("line", { x1, y1, x2, y2, pathLength: 1 })),
    );
  }

  /** @param {Picture} picture */
  #build({ width, height, cells }) {
    this.#wantsFocus ||= this.#grid.contains(document.activeElement);
    const style = part("frame").style;
    style.setProperty("--columns", String(width));
    style.setProperty("--rows", String(height));
    part("frame").classList.toggle("dense", Math.max(width, height) > MOST_TILES);
    this.#label({ width, cells });
    this.#cursor = Math.floor(height / 2) * width + Math.floor(width / 2);
    this.#cells = [];
    this.#grid.replaceChildren();
    if (cells.length <= CELLS_A_FRAME) this.#addRows();
    else requestAnimationFrame(() => this.#addRows());
  }

  /** @param {Pick<Picture, "width" | "cells">} picture */
  #label({ width, cells }) {
    const columns = cells.slice(0, width);
    const rows = cells.filter((_, index) => index % width === 0);
    part("columns").replaceChildren(...columns.map(({ name }) => make("span", {}, name[0])));
    part("rows").replaceChildren(...rows.map(({ name }) => make("span", {}, name.slice(1))));
  }

  /** A large board comes over several frames, or a slow phone would stall on it. */
  #addRows() {
    if (!this.#picture) return;
    const { width, cells } = this.#picture;
    const first = this.#cells.length;
    while (this.#cells.length < Math.min(first + CELLS_A_FRAME, cells.length)) {
      const row = Array.from({ length: width }, () => make("div", { role: "gridcell", tabindex: -1 }));
      this.#cells.push(...row);
      this.#grid.append(make("div", { role: "row" }, ...row));
    }
    this.#paint(this.#picture);
    this.#cells[this.#cursor]?.setAttribute("tabindex", "0");
    if (this.#wantsFocus) this.focus();
    if (this.#cells.length < cells.length) requestAnimationFrame(() => this.#addRows());
  }

  /** @param {Picture} picture */
  #paint({ cells, width, phase }) {
    const aim = this.#aim;
    const [column, row] = aim === undefined ? [-1, -1] : [aim % width, Math.floor(aim / width)];
    this.#cells.forEach((element, index) => {
      const cell = cells[index];
      const isInLine = index % width === column || Math.floor(index / width) === row;
      const looks = `cell ${cell.mark} ${cell.looks} ${index === aim ? "aimed" : isInLine ? "in-line" : ""}`;
      if (element.className !== looks) element.className = looks;
      if (element.getAttribute("aria-label") !== cell.label) element.setAttribute("aria-label", cell.label);
      const drawn = cell.mark + cell.note + (cell.step ?? "");
      if (drawn || element.firstChild) redraw(element, drawn, () => contents(cell));
    });
    [...part("columns").children].forEach((label, index) => label.classList.toggle("aimed", index === column));
    [...part("rows").children].forEach((label, index) => label.classList.toggle("aimed", index === row));
    part("aim").hidden = aim === undefined;
    const verb = phase === "Editing" ? "Change" : "Play";
    part("aim-play").textContent = aim === undefined ? "" : `${verb} ${cells[aim].name}`;
  }

  /**
   * @param {number} index
   * @param {[number, number]} step
   */
  #step(index, [across, down]) {
    const { width = 1, height = 1 } = this.#picture ?? {};
    const column = Math.min(Math.max((index % width) + across, 0), width - 1);
    return Math.min(Math.max(Math.floor(index / width) + down, 0), height - 1) * width + column;
  }

  /** @param {number} index */
  #moveCursor(index) {
    this.#cells[this.#cursor]?.setAttribute("tabindex", "-1");
    this.#cursor = index;
    this.#cells[index]?.setAttribute("tabindex", "0");
  }

  /** @param {number | undefined} index */
  #aimAt(index) {
    this.#aim = index;
    if (this.#picture) this.#paint(this.#picture);
  }

  /** @param {number} index */
  #play(index) {
    this.#aimAt(undefined);
    if (this.#picture) this.#choose(this.#picture.cells[index].name);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const index = this.#cells.findIndex((cell) => event.composedPath().includes(cell));
    if (index < 0 || !this.#picture) return;
    const { width, height, takes_moves } = this.#picture;
    const isFine = Math.max(width, height) >= AIMING_SIDE || this.#grid.clientWidth / width < FINGER_PIXELS;
    this.#moveCursor(index);
    // Only the button plays: two taps that both miss would land on the same wrong cell.
    if (this.#isFinger && isFine && takes_moves) this.#aimAt(index);
    else this.#play(index);
    this.#isFinger = false;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.hasOwn(STEPS, event.key)) {
      this.#moveCursor(this.#step(this.#cursor, STEPS[event.key]));
      this.#cells[this.#cursor]?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      this.#play(this.#cursor);
    } else {
      return;
    }
    event.preventDefault();
  }
}

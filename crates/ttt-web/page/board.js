// The board, as a widget. It draws a scene in the element that it is given, and tells which cell is
// picked by mouse, finger or keyboard. Its size follows from --room-width and --room-height.

import { make, redraw, shape } from "./dom.js";
import { blockSide, drawnAt, overBlocks, underBlocks } from "./blocks.js";
import { gridLines, piece } from "./pieces.js";

/** @import { Cell, Scene } from "./types.js" */
/**
 * @typedef {object} Listener
 * @property {(cell: Cell) => void} picked Also of a cell that is not open.
 * @property {(cell: Cell | undefined) => void} aimed On a fine board a finger only aims, and `confirm` picks.
 */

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

/** The star points: the middle, and one near each corner. @param {Scene} scene */
function stars({ width, height }) {
  const inset = Math.min(width, height) >= 13 ? 3 : 2;
  const corners = [inset, width - 1 - inset].flatMap((x) => [inset, height - 1 - inset].map((y) => [x, y]));
  const middle = width % 2 && height % 2 ? [[(width - 1) / 2, (height - 1) / 2]] : [];
  const points = [...(Math.min(width, height) >= 9 ? corners : []), ...middle];
  return points.map(([cx, cy]) => shape("circle", { cx, cy, r: 0.11 }));
}

/** @type {(ends: number[][], looks: string, side?: number) => Element[]} */
const strokes = (ends, looks, side = 0) =>
  ends.map((places) => {
    const [x1, y1, x2, y2] = places.map((at) => drawnAt(at, side));
    return shape("line", { class: looks, x1, y1, x2, y2, pathLength: 1 });
  });

export class Board {
  #element;
  #listener;
  #columns = make("div", { class: "columns", "aria-hidden": "true" });
  #rows = make("div", { class: "rows", "aria-hidden": "true" });
  #under = shape("svg", { class: "under", "aria-hidden": "true" });
  #grid = make("div", { role: "grid" });
  #over = shape("svg", { class: "over", "aria-hidden": "true" });
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {Scene | undefined} */
  #scene;
  /** @type {[number, string][] | undefined} */
  #preview;
  #hasNumbers = false;
  /** The cell that Tab leads to. */
  #cursor = 0;
  /** @type {number | undefined} */
  #aim;
  /** Where marks fall, the column under the pointer. */
  #column = -1;
  #isFinger = false;
  #wantsFocus = false;

  /**
   * @param {HTMLElement} element
   * @param {Listener} listener
   */
  constructor(element, listener) {
    this.#element = element;
    this.#listener = listener;
    element.classList.add("board");
    element.replaceChildren(this.#columns, this.#rows, this.#under, this.#grid, this.#over);
    this.#grid.addEventListener("pointerdown", (event) => (this.#isFinger = event.pointerType === "touch"));
    this.#grid.addEventListener("pointerover", (event) => this.#hover(event));
    this.#grid.addEventListener("pointerleave", (event) => this.#hover(event));
    this.#grid.addEventListener("click", (event) => this.#click(event));
    this.#grid.addEventListener("keydown", (event) => this.#key(event));
  }

  /** @param {Listener} listener */
  set listener(listener) {
    this.#listener = listener;
  }

  /** Whether each mark has the number of its move on it. @param {boolean} hasNumbers */
  set hasNumbers(hasNumbers) {
    this.#hasNumbers = hasNumbers;
    this.#paint();
  }

  /** Shows a line in place of the scene's own signs. @param {[place: number, side: string][] | undefined} steps */
  preview(steps) {
    this.#preview = steps;
    this.#paint();
  }

  focus() {
    const cell = this.#cells.at(this.#cursor);
    this.#wantsFocus = !cell;
    cell?.focus({ preventScroll: true });
  }

  /** Moves the aim by one cell. @param {"Left" | "Up" | "Down" | "Right"} way */
  nudge(way) {
    if (this.#aim !== undefined) this.#aimAt(this.#step(this.#aim, STEPS[`Arrow${way}`]));
  }

  confirm() {
    if (this.#aim !== undefined && this.#scene?.cells[this.#aim].is_open) this.#pick(this.#aim);
  }

  stopAiming() {
    this.#aimAt(undefined);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const [before, { width, height, black, turn }] = [this.#scene, scene];
    /** @type {(of?: Scene) => string | undefined} */
    const state = (of) => of?.cells.map(({ name, mark, is_open }) => name + mark + is_open).join();
    if (this.#aim !== undefined && state(before) !== state(scene)) this.stopAiming();
    this.#scene = scene;
    const isAlike = before?.width === width && before.height === height && blockSide(before) === blockSide(scene);
    if (!isAlike) this.#build(scene);
    else if (before.cells[0].name !== scene.cells[0].name) this.#label(scene);
    this.#grid.ariaLabel = scene.label;
    this.#element.classList.toggle("wooden", black !== null);
    this.#element.classList.toggle("falls", scene.falls);
    this.#element.classList.toggle("blocks", scene.blocks.length > 0);
    this.#element.classList.toggle("dense", Math.max(width, height) > MOST_TILES);
    // The stone that a pointer shows. Changing this restyles every cell, so it stays while nobody can move.
    if (turn) this.#element.dataset.turn = turn === black ? "black" : "white";
    this.#paint();
    redraw(this.#under, [width, height, black, scene.threats, scene.blocks], () =>
      black
        ? [gridLines(width, height, false), ...stars(scene), ...strokes(scene.threats, "threat")]
        : underBlocks(scene),
    );
    redraw(this.#over, [black, scene.wins, scene.threats, scene.blocks], () => [
      ...overBlocks(scene),
      ...strokes(black ? [] : scene.threats, "threat"),
      ...strokes(scene.wins, "win", blockSide(scene)),
    ]);
  }

  /** @param {Scene} scene */
  #build(scene) {
    const { width, height, cells } = scene;
    this.#wantsFocus ||= this.#grid.contains(document.activeElement);
    this.#element.style.setProperty("--columns", String(width));
    this.#element.style.setProperty("--rows", String(height));
    for (const layer of [this.#under, this.#over]) layer.setAttribute("viewBox", `-0.5 -0.5 ${width} ${height}`);
    this.#label(scene);
    this.#cursor = Math.floor(height / 2) * width + Math.floor(width / 2);
    [this.#cells, this.#preview] = [[], undefined];
    this.#grid.replaceChildren();
    this.#grid.ariaBusy = "true";
    if (cells.length <= CELLS_A_FRAME) this.#addRows();
    else requestAnimationFrame(() => this.#addRows());
  }

  /** @param {Scene} scene */
  #label({ width, cells }) {
    const rows = cells.filter((_, index) => index % width === 0);
    this.#columns.replaceChildren(...cells.slice(0, width).map(({ name }) => make("span", {}, name[0])));
    this.#rows.replaceChildren(...rows.map(({ name }) => make("span", {}, name.slice(1))));
  }

  /** A large board comes over several frames, or a slow phone would stall on it. */
  #addRows() {
    if (!this.#scene) return;
    const [{ width, cells }, side] = [this.#scene, blockSide(this.#scene)];
    const first = this.#cells.length;
    while (this.#cells.length < Math.min(first + CELLS_A_FRAME, cells.length)) {
      const row = Array.from({ length: width }, () => make("div", { role: "gridcell", tabindex: -1 }));
      const y = this.#cells.length / width;
      row.forEach((cell, x) => {
        // A cell of a block moves towards the block's middle.
        if (side)
          cell.style.translate = [x, y].map((at) => `calc(${drawnAt(at, side) - at} * var(--cell-size))`).join(" ");
      });
      this.#cells.push(...row);
      const line = make("div", { role: "row" }, ...row);
      line.style.setProperty("--row", String(y));
      this.#grid.append(line);
    }
    this.#paint();
    this.#cells[this.#cursor]?.setAttribute("tabindex", "0");
    if (this.#wantsFocus) this.focus();
    if (this.#cells.length < cells.length) requestAnimationFrame(() => this.#addRows());
    else this.#grid.ariaBusy = null;
  }

  /**
   * The cell as it is to be drawn.
   * @param {Cell} cell
   * @param {number} index
   * @returns {Cell}
   */
  #shown(cell, index) {
    const number = this.#hasNumbers ? cell.number : null;
    if (!this.#preview) return { ...cell, number };
    const place = this.#preview.findIndex((step) => step[0] === index);
    const step = place < 0 || cell.mark ? null : /** @type {Cell["step"]} */ ([place + 1, this.#preview[place][1]]);
    return { ...cell, number: null, note: "", step, looks: cell.mark ? cell.looks : "" };
  }

  #paint() {
    if (!this.#scene) return;
    const [{ cells, width, black, falls }, aim] = [this.#scene, this.#aim];
    const [column, row] = aim === undefined ? [-1, -1] : [aim % width, Math.floor(aim / width)];
    this.#cells.forEach((element, index) => {
      const { mark, number, note, step, looks, label, is_open } = this.#shown(cells[index], index);
      const isInLine = index % width === column || Math.floor(index / width) === row;
      const isLanding = falls && is_open && !mark && cells[index + width]?.mark !== "";
      // A move that is still to come is a faint mark.
      const side = mark || (note ? undefined : step?.[1]);
      const count = side && (step?.[0] ?? number);
      const classes = [
        `cell ${side ?? ""} ${looks}`,
        mark ? "taken" : side ? "ahead" : "",
        black && side ? (side === black ? "black" : "white") : "",
        is_open ? "open" : "",
        isLanding && index % width === this.#column ? "landing" : "",
        index === aim ? "aimed" : isInLine ? "in-line" : "",
      ].join(" ");
      if (element.className !== classes) element.className = classes;
      if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
      if (!side && !note && !element.firstChild) return;
      redraw(element, [side, note, count, black], () => [
        ...(side ? [piece(side, black)] : []),
        ...(count || note
          ? [make("b", { class: count ? "count" : "note", "aria-hidden": "true" }, String(count || note))]
          : []),
      ]);
    });
    [...this.#columns.children].forEach((label, index) => label.classList.toggle("aimed", index === column));
    [...this.#rows.children].forEach((label, index) => label.classList.toggle("aimed", index === row));
  }

  /**
   * @param {number} index
   * @param {[number, number]} step
   */
  #step(index, [across, down]) {
    const { width = 1, height = 1 } = this.#scene ?? {};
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
    if (index === this.#aim) return;
    this.#aim = index;
    this.#paint();
    this.#listener.aimed(index === undefined ? undefined : this.#scene?.cells[index]);
  }

  /** @param {number} index */
  #pick(index) {
    this.stopAiming();
    if (this.#scene) this.#listener.picked(this.#scene.cells[index]);
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    if (!this.#scene?.falls || event.pointerType === "touch") return;
    this.#column = this.#cells.findIndex((cell) => event.composedPath().includes(cell)) % this.#scene.width;
    this.#paint();
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const index = this.#cells.findIndex((cell) => event.composedPath().includes(cell));
    if (index < 0 || !this.#scene) return;
    const { width, height, cells } = this.#scene;
    const isFine = Math.max(width, height) >= AIMING_SIDE || this.#grid.clientWidth / width < FINGER_PIXELS;
    this.#moveCursor(index);
    // Only `confirm` picks: two taps that both miss would land on the same wrong cell.
    if (this.#isFinger && isFine && cells.some(({ is_open }) => is_open)) this.#aimAt(index);
    else this.#pick(index);
    this.#isFinger = false;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.hasOwn(STEPS, event.key)) {
      this.#moveCursor(this.#step(this.#cursor, STEPS[event.key]));
      this.#cells[this.#cursor]?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      this.#pick(this.#cursor);
    } else {
      return;
    }
    event.preventDefault();
  }
}

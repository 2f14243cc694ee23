// The form before a game, a run of puzzles or an analysis.

import { find, make, part, redraw } from "./dom.js";
import { KEYS, local } from "./local.js";

/** @import { Send } from "./send.js" */
/** @import { Page } from "./ttt_web.js" */
/** @import { Choices } from "./types.js" */

const OWN = "own";
const TITLES = { game: "New game", puzzles: "Puzzles", analysis: "Analysis board" };

export class Setup {
  #form = find("setup-form", HTMLFormElement);
  #page;
  /** The opponent and the mark that the names in the form are for. */
  #players = { level: "", side: "" };
  /** @type {keyof typeof TITLES} */
  #purpose = "game";
  /** Until the player has chosen one, the opponent is the one that suits the board. */
  #isSuggested = true;

  /**
   * @param {Page} page
   * @param {Send} send
   */
  constructor(page, send) {
    this.#page = page;
    const { presets, rules, starts, puzzles } = this.#choices();
    this.#field("kind").append(...puzzles.map(([kind, about]) => new Option(about, kind)));
    this.#field("rule").append(...rules.map(([name]) => new Option(name)));
    this.#field("start").append(...starts.map(([name]) => new Option(name)));
    for (const { value, name, about } of [...presets, { value: OWN, name: "Your own", about: "up to 26x26" }]) {
      const radio = make("input", { type: "radio", name: "board", value });
      part("presets").append(make("label", {}, radio, name, make("small", {}, about)));
    }
    this.#form.oninput = ({ target }) => {
      if (target === this.#field("level")) this.#isSuggested = false;
      if (target === this.#field("rows")) {
        send({ rows: this.#field("rows").value });
        local.set(KEYS.rows, this.#field("rows").value);
      }
      this.#refresh(this.#field("level").value);
    };
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      const { error } = send({ start: this.#fields() });
      part("setup-error").textContent = error ?? "";
      if (!error) find("setup", HTMLDialogElement).close("done");
    };
  }

  /** @param {keyof typeof TITLES} purpose */
  prepare(purpose) {
    this.#purpose = purpose;
    part("setup-title").textContent = TITLES[purpose];
    for (const element of this.#form.querySelectorAll("[data-for]")) {
      element.toggleAttribute("hidden", !element.getAttribute("data-for")?.includes(purpose));
    }
    const { current, presets, rules, starts, rows } = this.#choices();
    // What is carried over from the last game must not be out of sight.
    const isClubPlay = current.rule !== rules[0][0] || current.start !== starts[0][0] || !!current.clock;
    find("more", HTMLDetailsElement).open = purpose === "analysis" || isClubPlay;
    const isPreset = presets.some(({ value }) => value === current.board);
    this.#field("board").value = isPreset ? current.board : OWN;
    if (!isPreset) [this.#field("size").value, this.#field("win").value] = current.board.split(":");
    for (const name of /** @type {const} */ (["side", "x", "o", "rule", "start", "clock"]))
      this.#field(name).value = current[name];
    this.#field("rows").value = rows;
    this.#players = { level: current.level, side: current.side };
    this.#field("position").value = this.#field("seed").value = "";
    this.#isSuggested = current.level === this.#choices(current.board, "", current.rule).suggestion;
    this.#refresh(current.level);
  }

  /** @returns {Choices} */
  #choices(board = "", win = "", rule = "") {
    return JSON.parse(this.#page.choices(board, win, rule));
  }

  /** A name goes with its player, not with a mark. */
  #moveNames() {
    const [x, o, level, side] = ["x", "o", "level", "side"].map((name) => this.#field(name));
    const [before, after] = [this.#players, { level: level.value, side: side.value }];
    if (before.level === after.level && before.side === after.side) return;
    this.#players = after;
    const names = this.#page.names(JSON.stringify({ ...before, x: x.value, o: o.value }), JSON.stringify(after));
    if (names) [x.value, o.value] = names;
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
  }

  #fields() {
    const fields = Object.fromEntries([...new FormData(this.#form)].map(([name, value]) => [name, String(value)]));
    const board = fields.board === OWN ? { board: fields.size, win: fields.win } : { board: fields.board, win: "" };
    const rest = this.#purpose === "game" ? { view: "" } : { view: this.#purpose, start: "", clock: "" };
    return { ...fields, ...board, ...rest };
  }

  /** @param {number[]} lengths */
  #offerLengths(lengths) {
    const select = this.#field("length");
    const chosen = lengths.includes(Number(select.value)) ? select.value : "";
    redraw(select, lengths, () => [new Option("To suit you", ""), ...lengths.map((it) => new Option(String(it)))]);
    select.value = chosen;
  }

  /** @param {string} chosen */
  #refresh(chosen) {
    const { board, win } = this.#fields();
    const [rule, start] = ["rule", "start"].map((name) => this.#field(name).value);
    const { about, opponents, suggestion, rules, starts, puzzles } = this.#choices(board, win, rule);
    this.#offerLengths(puzzles.find(([kind]) => kind === this.#field("kind").value)?.[2] ?? []);
    part("about-rule").textContent = rules.find(([name]) => name === rule)?.[1] ?? "";
    part("about-start").textContent = starts.find(([name]) => name === start)?.[1] ?? "";
    const level = this.#isSuggested ? suggestion : chosen;
    const groups = [...new Set(opponents.map(({ group }) => group))].map((label) => {
      const members = opponents.filter(({ group }) => group === label);
      return make("optgroup", { label }, ...members.map(({ name, value }) => new Option(name, value)));
    });
    const select = this.#field("level");
    // Replacing the options of an open list would close it.
    if (select !== document.activeElement) select.replaceChildren(new Option("A friend: two players", ""), ...groups);
    select.value = level;
    this.#moveNames();
    part("own-board").hidden = this.#field("board").value !== OWN;
    part("own-side").hidden = !level;
    part("about-board").textContent = about;
    part("about-level").textContent = opponents.find(({ value }) => value === level)?.about ?? "";
    part("setup-error").textContent = "";
  }
}

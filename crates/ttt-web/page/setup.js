// The form before a game, a run of puzzles or an analysis.

import { find, make, part, redraw, shape } from "./dom.js";
import { sketch } from "./pieces.js";
import { preferences } from "./preferences.js";
import { t } from "./words.js";

/** @import { Send } from "./send.js" */
/** @import { Page } from "./ttt_web.js" */
/** @import { Choices, Offer, Reply, Setup as Fields } from "./types.js" */
/** @typedef {"game" | "puzzles" | "analysis"} Purpose */
/** @typedef {{ value: string, name: string, brief?: string, picture?: Element }} Option */

/** The value of a choice that opens a field of its own. */
const OTHER = "other";
const ONLINE = "online";
const GOMOKU = "15x15:5";
const TITLES = /** @type {const} */ ({ game: "NewGame", puzzles: "Puzzles", analysis: "Analysis" });

/** @param {Offer[]} offers */
const options = (offers) => offers.map(({ name, value }) => new Option(name, value));

/** @type {(offers: Offer[], value: string) => string} */
const about = (offers, value) => offers.find((offer) => offer.value === value)?.about ?? "";

/** Whether a board's value names its rule too, as that of a game of its own does. @param {string} board */
const hasRule = (board) => board.split(":").length > 2;

const plus = () =>
  shape(
    "svg",
    { class: "sketch", viewBox: "0 0 3.2 3.2", "aria-hidden": "true" },
    shape("path", { class: "plus", d: "M1.6 1v1.2M1 1.6h1.2" }),
  );

export class Setup {
  #form = find("setup-form", HTMLFormElement);
  #page;
  /** @type {Purpose} */
  #purpose = "game";
  /** Until the player has chosen one, the opponent is the one that suits the board. */
  #isSuggested = true;
  #hasServer = false;

  /**
   * @param {Page} page
   * @param {Send} send
   * @param {(start: Partial<Fields>) => Pick<Reply, "error" | "field">} host Opens a room, and then closes the form.
   */
  constructor(page, send, host) {
    this.#page = page;
    const { rules, starts, clocks } = this.#choices();
    this.#field("rule").append(...options(rules));
    this.#field("start").append(...options(starts));
    this.#offer(
      "sides",
      "side",
      ["X", "O"].map((value) => ({ value, name: value })),
    );
    const times = clocks.map((value) => ({ value, name: value }));
    this.#offer("clocks", "clock", [
      { value: "", name: t("NoClock") },
      ...times,
      { value: OTHER, name: t("OtherClock") },
    ]);
    this.#form.oninput = ({ target }) => this.#changed(/** @type {HTMLInputElement} */ (target).name);
    // The heading has the focus at first, and Enter there takes the form as it is.
    part("setup-title").onkeydown = (event) => {
      if (event.key !== "Enter" || event.repeat) return;
      event.preventDefault();
      this.#form.requestSubmit();
    };
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      const start = this.#fields();
      const isOnline = "level" in start && start.level === ONLINE;
      const { error, field } = isOnline ? host(start) : send({ start });
      if (error) return this.#refuse(error, field);
      if (isOnline) return preferences.set("name", start.x);
      if (this.#purpose !== "game") preferences.set(this.#purpose, { ...this.#values(), position: "", seed: "" });
      find("setup", HTMLDialogElement).close("done");
    };
  }

  /**
   * @param {Purpose} purpose
   * @param {boolean} hasServer
   * @param {boolean} isOnline Whether to begin with that opponent.
   */
  prepare(purpose, hasServer, isOnline) {
    [this.#purpose, this.#hasServer] = [purpose, hasServer];
    part("setup-title").textContent = t(TITLES[purpose]);
    for (const element of this.#form.querySelectorAll("[data-for]")) {
      element.toggleAttribute("hidden", !element.getAttribute("data-for")?.includes(purpose));
    }
    const { current, presets, rules, starts, clocks, opponents } = this.#choices();
    const cards = presets.map(([offer, board]) => ({ ...offer, picture: sketch(board) }));
    this.#offer(
      "presets",
      "board",
      [
        ...cards.filter(({ value }) => !hasRule(value)),
        { value: OTHER, name: t("OwnBoard"), brief: "2 – 26", picture: plus() },
        ...cards.filter(({ value }) => hasRule(value)),
      ],
      presets,
    );

    const isPreset = presets.some(([{ value }]) => value === current.board);
    const [size, win] = isPreset ? [this.#field("size").value, ""] : current.board.split(":");
    const side = current.level ? current.side : "X";
    if (isOnline || current.level === ONLINE) current.level = hasServer ? ONLINE : "";
    const isUsualLevel =
      ["", ONLINE].includes(current.level) || opponents[0].some(({ value }) => value === current.level);
    const values = {
      ...{ board: isPreset ? current.board : OTHER, size, win, rule: current.rule, start: current.start, side },
      ...{ level: isUsualLevel ? current.level : OTHER, skill: isUsualLevel ? "skill-3" : current.level },
      ...(side === "X" ? { own: current.x, other: current.o } : { own: current.o, other: current.x }),
      ...{ clock: ["", ...clocks].includes(current.clock) ? current.clock : OTHER, time: current.clock },
      first: current.first && (current.first === side.toLowerCase() ? "own" : OTHER),
      ...{ kind: "mixed", length: "", position: "", seed: "" },
      ...(purpose === "game" ? {} : preferences.get(purpose)),
    };
    this.#isSuggested =
      current.level === this.#choices(current.board, "", hasRule(current.board) ? "" : current.rule).suggestion;
    // What is on offer depends on the board, and the lengths on the kind.
    for (let round = 0; round < 3; round += 1) {
      for (const [name, value] of Object.entries(values)) this.#set(name, value);
      this.#refresh();
    }
    this.#fillName();
    // What is carried over must not be out of sight.
    const isClubPlay = values.rule !== rules[0].value || (purpose === "game" && values.start !== starts[0].value);
    find("rarities", HTMLDetailsElement).open = purpose === "analysis" || isClubPlay;
  }

  /** @returns {Choices} */
  #choices(board = "", win = "", rule = "") {
    return JSON.parse(this.#page.choices(board, win, rule));
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
  }

  /**
   * Chromium's own way passes over a radio button whose value is empty.
   * @param {string} name
   * @param {string} value
   */
  #set(name, value) {
    for (const field of /** @type {Iterable<HTMLInputElement>} */ (this.#form.elements)) {
      if (field.name !== name) continue;
      if (field.type === "radio") field.checked = field.value === value;
      else field.value = value;
    }
  }

  #values() {
    return Object.fromEntries([...new FormData(this.#form)].map(([name, value]) => [name, String(value)]));
  }

  /** The form's values, as the fields of a link. */
  #fields() {
    const { board, size, win, rule, start, position, seed, kind, length, ...game } = this.#values();
    const shape = {
      rule: hasRule(board ?? "") ? "" : rule,
      ...(board === OTHER ? { board: size, win } : { board, win: "" }),
    };
    if (this.#purpose === "puzzles") return { view: "puzzles", ...shape, kind, length, seed };
    if (this.#purpose === "analysis") return { view: "analysis", ...shape, position };
    const level = game.level === OTHER ? game.skill : game.level;
    const side = level && level !== ONLINE ? game.side : "X";
    const names = [game.own, level ? "" : game.other];
    const [x, o] = side === "X" ? names : names.toReversed();
    const first = game.first && ((game.first === "own") === (side === "X") ? "x" : "o");
    return {
      ...shape,
      start,
      position,
      level,
      side,
      x,
      o,
      first,
      clock: game.clock === OTHER ? game.time : game.clock,
    };
  }

  /**
   * Fills a group of radio buttons. The choice stays if it is still there, and else falls to the first.
   * @param {string} id
   * @param {string} group
   * @param {Option[]} offers
   * @param {unknown} data What the offers follow from.
   */
  #offer(id, group, offers, data = offers) {
    const chosen = this.#field(group)?.value;
    redraw(part(id), data, () =>
      offers.map(({ value, name, brief, picture }) => {
        const radio = make("input", { type: "radio", name: group, value });
        return make(
          "label",
          {},
          radio,
          picture ?? "",
          make("span", {}, name),
          " ",
          brief ? make("small", {}, brief) : "",
        );
      }),
    );
    this.#set(group, offers.some(({ value }) => value === chosen) ? chosen : offers[0].value);
  }

  /** Renju needs five in a line, so the choice that was made last has its way. @param {string} name */
  #changed(name) {
    if (name === "level") {
      this.#isSuggested = false;
      this.#fillName();
    }
    const { board, win, rule } = this.#fields();
    if (rule === "renju" && !this.#choices(board, win).suits_renju) {
      if (name === "rule") this.#field("board").value = GOMOKU;
      if (name === "board") this.#field("rule").value = "freestyle";
    }
    this.#refresh();
  }

  #fillName() {
    if (this.#field("level").value === ONLINE) this.#field("own").value ||= preferences.get("name");
  }

  #refresh() {
    const { board, win, rule } = this.#fields();
    const choices = this.#choices(board, win, rule);
    this.#refreshPlayers(choices);
    this.#offer(
      "kinds",
      "kind",
      choices.puzzles.map(([{ value, about }]) => ({ value, name: about })),
    );
    const lengths = choices.puzzles.find(([{ value }]) => value === this.#field("kind").value)?.[1] ?? [];
    const [select, length] = [this.#field("length"), this.#field("length").value];
    redraw(select, lengths, () => [new Option(t("SuitsYou"), ""), ...lengths.map((it) => new Option(String(it)))]);
    select.value = lengths.includes(Number(length)) ? length : "";
    part("length").hidden = !lengths.length;
    part("own-board").hidden = this.#field("board").value !== OTHER;
    part("own-rule").hidden = hasRule(this.#field("board").value);
    part("own-clock").hidden = this.#field("clock").value !== OTHER;
    // What is known of the empty board says nothing of another start.
    const isFairStart = this.#purpose === "game" && this.#field("start").value !== choices.starts[0].value;
    part("about-board").textContent = this.#purpose === "puzzles" ? choices.rating : isFairStart ? "" : choices.about;
    part("about-rule").textContent = about(choices.rules, rule);
    part("about-start").textContent = about(choices.starts, this.#field("start").value);
    this.#refuse("", null);
  }

  /** @param {Choices} choices */
  #refreshPlayers({ opponents: [usual, others], suggestion, has_stones }) {
    const friend = { value: "", name: t("Friend"), brief: t("AboutFriend") };
    this.#offer("opponents", "level", [
      ...usual,
      friend,
      { value: OTHER, name: t("OtherLevel"), brief: t("AboutOtherLevel") },
      ...(this.#hasServer ? [{ value: ONLINE, name: t("FriendOnline"), brief: t("AboutFriendOnline") }] : []),
    ]);
    redraw(
      this.#field("skill"),
      others.map(({ name }) => name),
      () => options(others),
    );
    if (this.#isSuggested) this.#field("level").value = suggestion;
    const level = this.#field("level").value;
    part("other-level").hidden = level !== OTHER;
    part("about-level").textContent = about(
      [...usual, ...others],
      level === OTHER ? this.#field("skill").value : level,
    );
    part("own-name").textContent = t(level ? "YourName" : "FirstName");
    part("other-name").hidden = Boolean(level);
    // With stones, the only side to choose is Black or White, and Black starts.
    part("own-side").hidden = !level || level === ONLINE || has_stones;
    part("who-starts").textContent = t(has_stones ? "WhoIsBlack" : "WhoStarts");
    const rival = level === ONLINE ? t("TheFriend") : t("Computer");
    const starters = level ? [t("CoinToss"), t("You"), rival] : [t("InTurn"), t("FirstName"), t("SecondName")];
    this.#offer(
      "starters",
      "first",
      ["", "own", OTHER].map((value, index) => ({ value, name: starters[index] })),
    );
  }

  /**
   * Says what is wrong, beside its field if it has one.
   * @param {string} error
   * @param {string | null} name
   */
  #refuse(error, name) {
    document.getElementById("fault")?.remove();
    for (const field of this.#form.querySelectorAll("[aria-invalid]")) field.ariaInvalid = null;
    const { side = "X" } = /** @type {{ side?: string }} */ (this.#fields());
    const own = { [side.toLowerCase()]: "own", [side === "X" ? "o" : "x"]: OTHER, clock: "time" };
    const field = name ? this.#field(own[name] ?? name) : undefined;
    if (field?.closest("details")) find("rarities", HTMLDetailsElement).open = true;
    const holder = field?.checkVisibility() ? (field.closest(".pair") ?? field.closest("label")) : undefined;
    part("setup-error").textContent = holder ? "" : error;
    if (!field || !holder) return;
    const fault = make("p", { id: "fault", class: "error", role: "alert" }, error);
    holder.after(fault);
    field.ariaInvalid = "true";
    field.focus({ preventScroll: true });
    fault.scrollIntoView({ block: "center" });
  }
}

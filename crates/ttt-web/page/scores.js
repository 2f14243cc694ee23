// The dialog of the scores and the library's games.

import { showInPassing } from "./banner.js";
import { find, make, part, redraw, section } from "./dom.js";
import { download } from "./files.js";
import { icon } from "./icons.js";
import { importFile } from "./importing.js";
import { sketch } from "./pieces.js";
import { progressChart } from "./progress.js";
import { say, t } from "./words.js";

/** @import { Ask, Send, Site } from "./send.js" */
/** @import { ListedGame, Reply, Scores } from "./types.js" */

const FEWEST_IN_A_CHART = 3;

/**
 * @param {string} text
 * @param {string} day
 * @param {() => void} open
 */
export function gameButton(text, day, open) {
  const button = make("button", { type: "button", class: "game" }, make("span", {}, text, " ", make("small", {}, day)));
  button.onclick = open;
  return button;
}

export class ScoresDialog {
  #dialog = find("scores", HTMLDialogElement);
  #filter = find("filter", HTMLFormElement);
  #site;
  #send;
  #ask;
  #pageNumber = 0;
  /** Imports wait for each other. */
  #imports = Promise.resolve();

  /**
   * @param {Site} site
   * @param {Send} send
   * @param {Ask} ask
   */
  constructor(site, send, ask) {
    this.#site = site;
    this.#send = send;
    this.#ask = ask;
    const [opponent, name] = [this.#field("opponent"), this.#field("name")];
    this.#filter.oninput = ({ target }) => {
      // Both say who the games were against.
      if (target === opponent) name.value = "";
      if (target === name) opponent.value = "";
      this.#turnTo(0);
    };
    this.#filter.onsubmit = (event) => event.preventDefault();
    part("undo-reset").onclick = () => this.#report(send("undo-reset"));
    part("export").onclick = () => this.#report(download("library.ttt", () => site.page.export()));
    const picker = find("import-file", HTMLInputElement);
    part("import").onclick = () => picker.click();
    picker.onchange = () => {
      this.import([...(picker.files ?? [])]);
      picker.value = "";
    };
  }

  prepare() {
    this.#filter.reset();
    part("progress").hidden = true;
    part("scores-said").textContent = part("scores-error").textContent = "";
    this.#turnTo(0);
  }

  /** Follows a change in the library. */
  refresh() {
    if (this.#dialog.open) this.#turnTo(this.#pageNumber);
  }

  /** @param {File[]} files */
  import(files) {
    /** @type {(text: string) => void} */
    const tell = (text) => void (part("scores-said").textContent = text);
    const run = async () => {
      /** @type {[string[], string[]]} */
      const [news, errors] = [[], []];
      part("scores-error").textContent = "";
      for (const file of files) {
        const progress = (/** @type {number} */ games) => tell(say({ importing: [file.name.toWellFormed(), games] }));
        progress(0);
        const { said, error } = await importFile(file, this.#site, progress);
        if (said) news.push(files.length > 1 ? `${file.name}: ${said}` : said);
        if (error) errors.push(`${file.name}: ${error}`);
      }
      this.#report({ said: news.join(" "), error: errors.join(" ") });
      if (!this.#dialog.open) showInPassing([...news, ...errors].join(" "));
    };
    if (files.length) this.#imports = this.#imports.then(run).catch(reportError);
  }

  /** @param {Partial<Reply>} reply */
  #report({ said, error }) {
    part("scores-said").textContent = said ?? "";
    part("scores-error").textContent = error ?? "";
    this.refresh();
    // The button that was pressed may have gone.
    if (this.#dialog.open && !this.#dialog.querySelector(":focus:not([hidden])")) part("games-title").focus();
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (this.#filter.elements.namedItem(name));
  }

  /**
   * @param {string} name
   * @param {[string, string][]} offers
   */
  #offer(name, offers) {
    const [select, chosen] = [this.#field(name), this.#field(name).value];
    redraw(select, offers, () => [["", t("Any")], ...offers].map(([value, text]) => new Option(text, value)));
    select.value = chosen;
  }

  /** @param {number} wanted */
  #turnTo(wanted) {
    const fields = Object.fromEntries(new FormData(this.#filter));
    const query = { ...fields, opponent: fields.name || fields.opponent, page: wanted };
    /** @type {Scores} */
    const scores = JSON.parse(this.#site.page.scores(JSON.stringify(query)));
    const { totals, chart, summary, games, page, last_page } = scores;
    this.#pageNumber = page;
    this.#offer("opponent", scores.opponents);
    this.#offer("board", scores.boards);
    redraw(part("totals"), totals, () =>
      totals.map(([name, count]) => make("div", {}, make("dt", {}, name), make("dd", {}, String(count)))),
    );
    // It keeps its room, so that the filter stays under the finger.
    part("progress").hidden &&= chart.length < FEWEST_IN_A_CHART;
    redraw(part("progress-chart"), chart, () => (chart.length ? progressChart(chart) : []));
    redraw(part("scores-body"), summary, () => summary.map(([heading, lines]) => section(heading, lines)));
    redraw(part("games"), games, () => games.map((game) => this.#row(game)));
    part("games-count").textContent = scores.remark;
    part("pages").hidden = last_page === 0;
    const targets = {
      newest: 0,
      newer: Math.max(page - 1, 0),
      older: Math.min(page + 1, last_page),
      oldest: last_page,
    };
    for (const [id, target] of Object.entries(targets)) {
      part(id).ariaDisabled = String(target === page);
      part(id).onclick = () => this.#turnTo(target);
    }
    part("reset").onclick = () => this.#ask(scores.reset, (reply) => this.#report(reply));
    part("undo-reset").hidden = !scores.has_reset;
  }

  /** @param {ListedGame} game */
  #row(game) {
    const open = gameButton(game.text, game.day, () => {
      const reply = this.#send({ "open-game": game.id });
      if (reply.error) this.#report(reply);
      else this.#dialog.close("done");
    });
    open.classList.add(game.result);
    if (game.sketch) open.prepend(sketch(game.sketch));
    const remove = make(
      "button",
      { type: "button", "aria-label": game.delete_label, title: t("Delete") },
      ...icon("clear"),
    );
    remove.onclick = () => this.#ask(game.delete, (reply) => this.#report(reply));
    return make("li", {}, open, remove);
  }
}

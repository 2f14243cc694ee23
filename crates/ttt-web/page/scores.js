// The dialog of the scores and the library's games.

import { find, make, part, redraw, section } from "./dom.js";
import { download } from "./files.js";
import { importFile } from "./importing.js";
import { showBanner } from "./panels.js";

/** @import { Ask, Send } from "./send.js" */
/** @import { Store } from "./store.js" */
/** @import { Page } from "./ttt_web.js" */
/** @import { ListedGame, Reply, Scores } from "./types.js" */

/**
 * @param {string} text
 * @param {string} day
 * @param {() => void} open
 */
export function gameButton(text, day, open) {
  const button = make("button", { type: "button", class: "game" }, text, " ", make("small", {}, day));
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
   * @param {{ page: Page, store: Store, module: WebAssembly.Module }} site
   * @param {Send} send
   * @param {Ask} ask
   */
  constructor(site, send, ask) {
    this.#site = site;
    this.#send = send;
    this.#ask = ask;
    this.#filter.oninput = () => this.#turnTo(0);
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
        tell(`Importing ${file.name}.`);
        const progress = (/** @type {number} */ games) => tell(`Importing ${file.name}: ${games} games so far.`);
        const { said, error } = await importFile(file, this.#site, progress);
        if (said) news.push(files.length > 1 ? `${file.name}: ${said}` : said);
        if (error) errors.push(`${file.name}: ${error}`);
      }
      this.#report({ said: news.join(" "), error: errors.join(" ") });
      if (!this.#dialog.open) showBanner([...news, ...errors].join(" "));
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

  /** @param {number} wanted */
  #turnTo(wanted) {
    const query = { ...Object.fromEntries(new FormData(this.#filter)), page: wanted };
    /** @type {Scores} */
    const scores = JSON.parse(this.#site.page.scores(JSON.stringify(query)));
    const { summary, games, count, skipped, page, last_page } = scores;
    this.#pageNumber = page;
    redraw(part("scores-body"), summary, () => summary.map(([heading, lines]) => section(heading, lines)));
    redraw(part("games"), games, () => games.map((game) => this.#row(game)));
    part("games-count").textContent = scores.remark ?? `${skipped + 1} to ${skipped + games.length} of ${count}`;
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
    const remove = make("button", { type: "button", "aria-label": `Delete: ${game.text}` }, "Delete");
    remove.onclick = () => this.#ask(game.delete, (reply) => this.#report(reply));
    return make("li", {}, open, remove);
  }
}

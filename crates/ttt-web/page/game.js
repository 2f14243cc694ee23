// Joins the session to the page: commands go in, and pictures and searches come out.

import { Board } from "./board.js";
import { Clocks } from "./clocks.js";
import { Dialogs } from "./dialogs.js";
import { part, pause } from "./dom.js";
import { KEYS, local } from "./local.js";
import { Navigation } from "./navigation.js";
import { drawPanels, showBanner } from "./panels.js";
import { Searches } from "./searches.js";
import { Study } from "./study.js";

/** @import { Send } from "./send.js" */
/** @import { Store } from "./store.js" */
/** @import { Page } from "./ttt_web.js" */
/** @import { Button, Picture, Reply } from "./types.js" */

const OPENERS = ["link", "start", "open", "paste", "pick", "reopen", "open-game"];

const isCovered = () => document.querySelector("dialog[open]") !== null;

export class Game {
  #page;
  #board = new Board((cell) => this.#choose(cell));
  #navigation = new Navigation((command) => this.#send(command));
  #study = new Study((command) => this.#send(command));
  #clocks = new Clocks(
    (milliseconds) => this.#page.pass_time(milliseconds, isCovered()),
    () => this.#draw(),
    // This stores the time that is left.
    () => this.#send("look"),
  );
  #dialogs;
  #searches;
  /** @type {Picture | undefined} */
  #picture;

  /**
   * @param {Page} page
   * @param {Store} store
   * @param {WebAssembly.Module} module
   */
  constructor(page, store, module) {
    this.#page = page;
    this.#searches = new Searches(module, (answer) => {
      this.#clocks.run();
      this.#page.answer(answer);
      this.#draw();
    });
    this.#dialogs = new Dialogs(
      { page, store, module },
      {
        send: this.#send,
        open: (change) => this.#open(change),
        toggled: (wasUsed) => {
          if (wasUsed && !isCovered()) this.#refocus();
          this.#navigation.update();
        },
      },
    );
    addEventListener("keydown", (event) => this.#key(event));
    this.#navigation.start();
    this.#drawLater();
    store.listen(
      () => {
        this.#send("catch-up");
        this.#dialogs.scores.refresh();
      },
      (cause) => this.#send({ "not-stored": cause }),
    );
  }

  /** @type {Send} */
  #send = (command) => {
    const obey = () => this.#page.obey(JSON.stringify(command));
    if (typeof command === "object" && OPENERS.some((name) => name in command)) return this.#open(obey);
    const reply = this.#run(obey);
    this.#draw();
    return reply;
  };

  /**
   * @param {() => string} change
   * @returns {Reply}
   */
  #run(change) {
    this.#study.settle();
    this.#clocks.run();
    return JSON.parse(change());
  }

  /** @param {() => string} change */
  #open(change) {
    const reply = this.#run(change);
    this.#drawLater();
    return reply;
  }

  /** Reading a game is work enough for one task, so it is drawn in later ones. */
  #drawLater() {
    this.#navigation.awaitPicture();
    void this.#drawInSteps();
  }

  async #drawInSteps() {
    await pause();
    const [shown, picture] = [this.#picture, this.#page.picture()];
    await pause();
    // Something else may have drawn a later picture meanwhile.
    this.#draw(shown === this.#picture ? picture : undefined);
  }

  #draw(text = this.#page.picture()) {
    const [before, focused] = [this.#picture, document.activeElement];
    /** @type {Picture} */
    const picture = (this.#picture = JSON.parse(text));
    this.#searches.follow(this.#page.job());
    this.#board.draw(picture);
    this.#clocks.draw(picture.clocks);
    drawPanels(
      picture,
      this.#send,
      (button) => this.#press(button),
      (pattern) => this.#dialogs.showRules(pattern),
    );
    this.#study.draw(picture);
    // A tab that only sits there does not make its game the latest.
    const hasMoved = picture.is_game && picture.position !== before?.position;
    if (hasMoved || picture.bookmark.game !== before?.bookmark.game) local.set(KEYS.latest, picture.bookmark.game);
    this.#navigation.update(picture);
    if (picture.notice.warning) showBanner(picture.notice.warning);
    this.#announce(picture, before);
    // The board keeps the arrow keys to itself, and a review needs them.
    if (!focused?.isConnected || (picture.phase === "Review" && before?.is_game)) this.#refocus();
  }

  #refocus() {
    if (this.#picture?.takes_moves || this.#picture?.is_game) this.#board.focus();
    else part("buttons").querySelector("button")?.focus({ preventScroll: true });
  }

  /**
   * @param {Picture} picture
   * @param {Picture | undefined} before
   */
  #announce(picture, before) {
    /** @type {(of: Picture) => string} */
    const state = ({ status, comment }) => `${status.map(({ text }) => text).join("")} ${comment ?? ""}`;
    const hasChanged = !before || state(before) !== state(picture);
    const note = picture.study?.node !== before?.study?.node ? (picture.study?.comment ?? "") : "";
    const news = picture.notice.news + (hasChanged && picture.phase !== "Thinking" ? state(picture) : "") + note;
    if (!news) return;
    // The computer answers at once, and the player's own move should still be heard.
    const region = part("news");
    region.textContent = (before?.phase === "Thinking" ? `${region.textContent} ` : "") + news;
  }

  /** @param {string} cell */
  #choose(cell) {
    if (this.#picture?.phase === "Refuted") this.#send("look");
    else if (this.#picture?.takes_moves || this.#picture?.is_game) this.#send({ play: cell });
  }

  /** @param {Button} button */
  #press({ command, question }) {
    if (question) this.#dialogs.ask({ question, command });
    else this.#send(command);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isCovered() || event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLSelectElement) return;
    const button = this.#picture?.buttons.flat().find(({ key }) => key.toLowerCase() === event.key.toLowerCase());
    if (!button) return;
    event.preventDefault();
    this.#press(button);
  }
}

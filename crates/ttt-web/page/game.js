// Joins the session to the page: commands go in, and pictures and searches come out.

import { playHasGoneOn, showBanner } from "./banner.js";
import { drawAim, drawButtons, wireAiming } from "./buttons.js";
import { Clocks } from "./clocks.js";
import { Dialogs } from "./dialogs.js";
import { part, pause } from "./dom.js";
import { BestLines } from "./lines.js";
import { KEYS, local } from "./local.js";
import { Navigation } from "./navigation.js";
import { drawPanels } from "./panels.js";
import { drawStrip } from "./players.js";
import { preferences } from "./preferences.js";
import { Searches, WORKERS } from "./searches.js";
import { Socket } from "./socket.js";
import { sound, wireMute } from "./sounds.js";
import { Study } from "./study.js";
import { guardAgainstDoubleTaps, guardBesideMenus } from "./taps.js";
import { t } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { Send, Site } from "./send.js" */
/** @import { Button, Cell, Picture, Reply } from "./types.js" */

const OPENERS = ["link", "start", "open", "paste", "pick", "reopen", "open-game", "return"];
const EMPTY_CLASSIC = ".../.../... x 3";

const isCovered = () => document.querySelector("dialog[open]") !== null;

export class Game {
  #page;
  #board;
  #lines;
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
  #socket;
  #firstMove;
  /** @type {Picture | undefined} */
  #picture;

  /**
   * @param {Site} site
   * @param {Board} board
   * @param {() => string | undefined} firstMove
   */
  constructor(site, board, firstMove) {
    this.#page = site.page;
    this.#board = board;
    this.#firstMove = firstMove;
    this.#lines = new BestLines(board, this.#send);
    this.#searches = new Searches(site.module, (answer) => {
      this.#clocks.run();
      this.#page.answer(answer);
      this.#draw();
    });
    this.#socket = new Socket(site.page, (message) => {
      this.#clocks.run();
      this.#page.receive(message);
      this.#draw();
    });
    this.#dialogs = new Dialogs(site, {
      send: this.#send,
      open: (change) => this.#open(change),
      toggled: (wasUsed) => {
        if (wasUsed && !isCovered()) this.#refocus();
        this.#navigation.update();
        this.#search();
      },
    });
    this.#wire();
    this.#page.obey(JSON.stringify({ effort: this.#study.effort }));
    this.#navigation.start();
    this.#drawLater();
    site.store.listen(
      () => {
        this.#send("catch-up");
        this.#dialogs.scores.refresh();
      },
      (cause) => this.#send({ "not-stored": cause }),
    );
  }

  #wire() {
    addEventListener("keydown", (event) => this.#key(event));
    document.addEventListener("visibilitychange", () => this.#search());
    guardAgainstDoubleTaps(() => this.#picture?.phase === "Editing");
    guardBesideMenus();
    wireAiming(this.#board);
    wireMute();
    /** @param {boolean} isOn */
    const showNumbers = (isOn) => (part("numbers").ariaPressed = String((this.#board.hasNumbers = isOn)));
    showNumbers(preferences.get("numbers"));
    part("numbers").onclick = () => {
      preferences.set("numbers", part("numbers").ariaPressed !== "true");
      showNumbers(preferences.get("numbers"));
    };
    // A menu closes before what was chosen in it can open a dialog.
    for (const menu of [part("menu"), part("more")])
      menu.addEventListener("click", () => menu.hidePopover(), { capture: true });
  }

  /** @type {Send} */
  #send = (command) => {
    const obey = () => this.#page.obey(JSON.stringify(command));
    if (typeof command === "object" && OPENERS.some((name) => name in command)) return this.#open(obey);
    const reply = this.#run(obey);
    if (command === "play-on") this.#navigation.keepTheWayBack();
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
    if (!reply.error) playHasGoneOn();
    this.#board.stopAiming();
    // At once, or a message from the room that was left might be taken for the next one's.
    this.#socket.follow();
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
    this.#search();
    this.#socket.follow();
    this.#board.draw(picture.scene);
    drawStrip(picture);
    this.#clocks.draw(picture.clocks);
    drawPanels(picture, this.#send, (pattern) => this.#dialogs.showRules(pattern));
    drawButtons(picture, (button) => this.#press(button));
    this.#lines.draw(picture);
    this.#study.draw(picture);
    this.#dialogs.follow(picture);
    document.title = `${picture.room?.is_own_turn ? "● " : ""}${picture.title} · ${t("Title")}`;
    // A tab that only sits there does not make its game the latest.
    const hasMoved = picture.position !== before?.position;
    if ((picture.is_game && hasMoved) || picture.bookmark.game !== before?.bookmark.game) {
      local.set(KEYS.latest, picture.bookmark.game);
    }
    this.#navigation.update(picture);
    if (picture.notice.warning) showBanner(picture.notice.warning);
    if (before && (before.is_game !== picture.is_game || before.rules !== picture.rules)) scrollTo(0, 0);
    this.#announce(picture, before);
    // The board keeps the arrow keys to itself, and a review needs them.
    if (!focused?.isConnected || (picture.phase === "Review" && before?.is_game)) this.#refocus();
    if (before) sound(before, picture);
    else this.#takeOverTheBoard(picture);
  }

  #search() {
    this.#searches.follow(this.#page.jobs(WORKERS, !document.hidden && !isCovered()));
  }

  /** @param {Picture} picture */
  #takeOverTheBoard({ phase, position }) {
    this.#board.listener = {
      picked: (cell) => this.#choose(cell),
      aimed: (cell) => drawAim(cell, this.#picture?.phase === "Editing"),
    };
    const play = this.#firstMove();
    if (play && phase === "ToMove" && position === EMPTY_CLASSIC) this.#send({ play });
    document.body.classList.add("ready");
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
    /** @param {Picture} [of] */
    const isThinking = (of) => of?.phase === "Thinking" && !of.room;
    const hasChanged = !before || state(before) !== state(picture) || isThinking(before);
    const note = picture.study?.node !== before?.study?.node ? (picture.study?.comment ?? "") : "";
    const news = picture.notice.news + (hasChanged && !isThinking(picture) ? state(picture) : "") + note;
    if (!news) return;
    // The computer answers at once, and the player's own move should still be heard.
    const region = part("news");
    region.textContent = (isThinking(before) ? `${region.textContent} ` : "") + news;
  }

  /** A tap that can do nothing changes nothing, but a forbidden cell says why. @param {Cell} cell */
  #choose({ name, mark, is_open }) {
    if (this.#picture?.phase === "Refuted") return void this.#send("look");
    if (!is_open && (mark || !this.#picture?.takes_moves)) return;
    playHasGoneOn();
    this.#send({ play: name });
  }

  /** @param {Button} button */
  #press({ command, question, applies, key }) {
    if (!applies) return;
    playHasGoneOn();
    if (command === "invite") this.#dialogs.invite(!key);
    else if (question) this.#dialogs.ask({ question, command });
    else this.#send(command);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || !this.#picture) return;
    if (isCovered() || event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLSelectElement) return;
    if (document.querySelector(":popover-open")) return;
    if (event.key === "Escape" && this.#lines.release()) return;
    const { bar, chips, more, close } = this.#picture.buttons;
    const button = [...bar, ...chips, ...more, close].find((it) => it?.key.toLowerCase() === event.key.toLowerCase());
    if (!button) return;
    event.preventDefault();
    this.#press(button);
  }
}

// Links, and the browser's Back, Forward and Reload.
//
// Moves make no history. While a dialog, a review, an analysis or a puzzle is open there is one
// entry more, so that Back closes it. Each entry holds what a reload needs.

import { showBanner } from "./panels.js";

/** @import { Picture, Send } from "./types.js" */
/** @typedef {{ game: string | null, isOver?: boolean, reopen?: string }} Entry */

/** @returns {Entry | null} */
export const entry = () => history.state;

/** @returns {HTMLDialogElement | undefined} */
const topDialog = () => [...document.querySelectorAll("dialog")].findLast(({ open }) => open);

export class Navigation {
  #send;
  /** @type {Picture | undefined} */
  #picture;
  /** Whether the page itself is going back, after something was closed by a button. */
  #isLeaving = false;
  #isStarted = false;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    addEventListener("popstate", () => this.#arrive());
  }

  /** Opens what the address or the entry asks for. */
  start() {
    const link = location.hash.slice(1);
    const reopen = entry()?.reopen;
    if (link) {
      // Or a reload would open the link again, in place of the game that has gone on from it.
      history.replaceState(null, "", location.pathname + location.search);
      this.openLink(link);
    } else if (reopen) {
      this.openLink(reopen);
    }
    this.#isStarted = true;
    this.update();
  }

  /** @param {string} link */
  openLink(link) {
    const error = this.#send({ link: Object.fromEntries(new URLSearchParams(link)) });
    if (error) showBanner(`That link cannot be opened. ${error}`);
  }

  /** Leaves the history alone until the next picture. */
  awaitPicture() {
    this.#picture = undefined;
  }

  /** @param {Picture} [picture] */
  update(picture = this.#picture) {
    this.#picture = picture;
    // Later, so that a dialog that closes as a review opens leaves the history as it is.
    queueMicrotask(() => this.#write());
  }

  #write() {
    const picture = this.#picture;
    if (!picture || !this.#isStarted || this.#isLeaving) return;
    const isOver = !picture.is_game || topDialog() !== undefined;
    /** @type {Entry} */
    const next = { game: picture.game_key, isOver, reopen: picture.is_game ? undefined : picture.address };
    if (isOver && !entry()?.isOver) {
      history.replaceState({ game: picture.game_key }, "");
      history.pushState(next, "");
    } else if (!isOver && entry()?.isOver) {
      this.#isLeaving = true;
      history.back();
    } else if (JSON.stringify(next) !== JSON.stringify(entry())) {
      history.replaceState(next, "");
    }
  }

  #arrive() {
    const dialog = topDialog();
    if (location.hash || entry()?.reopen) {
      dialog?.close();
      this.start();
    } else if (!this.#isLeaving && dialog) {
      dialog.close();
    } else if (!this.#isLeaving && !this.#picture?.is_game) {
      this.#send("back");
    }
    this.#isLeaving = false;
    this.update();
  }
}

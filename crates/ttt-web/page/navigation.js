// Links, and the browser's Back, Forward and Reload.
//
// Moves make no history. While a dialog, a review, an analysis or a puzzle is open there is one
// entry more, so that Back closes it. Each entry holds what a reload needs.

import { showInPassing } from "./banner.js";
import { say, t } from "./words.js";

/** @import { Send } from "./send.js" */
/** @import { Overlay, Picture } from "./types.js" */
/** @typedef {{ game: string, isOver?: boolean, overlay?: Overlay | null }} Entry */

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
  #keepsTheWayBack = false;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    addEventListener("popstate", () => this.#arrive());
  }

  /** Opens what the address or the entry asks for. */
  start() {
    const link = location.hash.slice(1);
    const reopen = entry()?.overlay;
    if (link) {
      // Or a reload would open the link again, in place of the game that has gone on from it.
      history.replaceState(null, "", location.pathname + location.search);
      const { error } = this.#send({ link });
      if (error) showInPassing(say({ "cannot-open": [t("ThatLink"), error] }));
    } else if (reopen) {
      // If its game has been deleted, the game in hand is on show.
      this.#send({ reopen });
    }
    this.#isStarted = true;
    this.update();
  }

  /** The game in the next picture has come out of what is open now, so Back is to return there. */
  keepTheWayBack() {
    this.#keepsTheWayBack = true;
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
    const next = { ...picture.bookmark, isOver };
    const isOnward = this.#keepsTheWayBack && !isOver;
    this.#keepsTheWayBack = false;
    if (isOnward) {
      history.pushState(next, "");
    } else if (isOver && !entry()?.isOver) {
      history.replaceState({ game: next.game }, "");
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
    if (location.hash || entry()?.overlay) {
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

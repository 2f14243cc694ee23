// The dialogs, and all that comes in through them or by a drop or a paste.

import { showInPassing } from "./banner.js";
import { find, part, pause } from "./dom.js";
import { acceptFiles, readBytes } from "./files.js";
import { prepareInvitation } from "./invite.js";
import { preparePicker } from "./picker.js";
import { Rooms } from "./rooms.js";
import { drawRules } from "./rules.js";
import { ScoresDialog } from "./scores.js";
import { prepareSettings } from "./settings.js";
import { Setup } from "./setup.js";
import { prepareSharing } from "./share.js";
import { say, t } from "./words.js";

/** @import { Ask, Send, Site } from "./send.js" */
/** @import { Purpose } from "./setup.js" */
/** @import { Command, Picture, Reply } from "./types.js" */
/**
 * What the dialogs need of the game.
 * @typedef {object} Host
 * @property {Send} send
 * @property {(change: () => string) => Reply} open Runs a call that may put another game on show.
 * @property {(wasUsed: boolean) => void} toggled A dialog has opened or closed.
 */

const closeAll = () => document.querySelectorAll("dialog").forEach((dialog) => dialog.close("done"));

export class Dialogs {
  #page;
  #host;
  #rooms;
  /** @type {Picture | undefined} */
  #picture;
  /** Where to say why a room could not be entered. @type {HTMLElement | undefined} */
  #knocking;
  /** What the open question is about. @type {Command | undefined} */
  #asked;
  scores;

  /**
   * @param {Site} site
   * @param {Host} host
   */
  constructor(site, host) {
    this.#page = site.page;
    this.#host = host;
    this.scores = new ScoresDialog(site, host.send, this.ask);
    this.#rooms = new Rooms(site.page, host.send, this.ask, (join, report) => {
      report.textContent = this.#knock({ join }, report).error;
    });
    this.#wireMenu();
    acceptFiles(
      (file) => this.#openFile(file),
      (text, mayBeStray) => this.#openText(text.toWellFormed(), mayBeStray),
    );
    for (const dialog of document.querySelectorAll("dialog")) {
      dialog.querySelector("[data-closes]")?.addEventListener("click", () => dialog.close());
      dialog.addEventListener("close", () => host.toggled(Boolean(dialog.returnValue)));
    }
  }

  /** @type {Ask} */
  ask = ({ question, command }, then) => {
    part("question").textContent = question;
    this.#asked = command;
    part("yes").onclick = () => {
      find("confirm", HTMLDialogElement).close();
      const reply = this.#host.send(command);
      then?.(reply);
    };
    this.#show("confirm");
  };

  /** The invitation opens by itself in a room that waits for a friend, and closes when one comes. @param {Picture} picture */
  follow(picture) {
    const [shown, before, { room }] = [this.#picture, this.#picture?.room, (this.#picture = picture)];
    // A yes must not give up the next game.
    const hasEnded = shown?.title !== picture.title || Boolean(picture.ending);
    if (this.#asked === "resign" && hasEnded) find("confirm", HTMLDialogElement).close();
    if (this.#knocking && !picture.is_knocking) {
      if (picture.notice.is_error) this.#knocking.textContent = picture.notice.text;
      else closeAll();
      this.#knocking = undefined;
    }
    this.#rooms.follow(room);
    const isAnother = room?.code !== before?.code;
    const isTyping = document.activeElement === part("room-name");
    if (isAnother || (before?.is_open && !room?.is_open && !isTyping)) find("invite", HTMLDialogElement).close("done");
    if (isAnother && room?.is_open) this.invite();
  }

  /**
   * Asks for a room. Its dialog stays open until the server has answered, and a second tap does nothing.
   * @param {Command} command
   * @param {HTMLElement} report
   * @returns {Pick<Reply, "error" | "field">}
   */
  #knock(command, report) {
    if (this.#knocking) return { error: null, field: null };
    const reply = this.#host.send(command);
    if (!reply.error) this.#knocking = report;
    return reply;
  }

  invite(isForTheName = false) {
    if (!this.#picture?.room) return;
    prepareInvitation(this.#picture.room, this.#host.send);
    part("invite").classList.toggle("name-only", isForTheName);
    this.#show("invite");
    if (isForTheName) part("room-name").focus();
  }

  /** @param {string} id */
  #show(id) {
    const dialog = find(id, HTMLDialogElement);
    dialog.returnValue = "";
    dialog.showModal();
    dialog.scrollTop = 0;
    this.#host.toggled(false);
  }

  #showScores() {
    this.scores.prepare();
    this.#show("scores");
  }

  #wireMenu() {
    /** @type {Setup | undefined} */
    let setup;
    /** @type {(purpose: Purpose, isOnline?: boolean) => Promise<void>} */
    const setUp = async (purpose, isOnline = false) => {
      (setup ??= new Setup(this.#page, this.#host.send, (start) =>
        this.#knock({ start }, part("setup-error")),
      )).prepare(purpose, this.#rooms.isOffered, isOnline);
      await pause();
      closeAll();
      this.#show("setup");
    };
    for (const purpose of /** @type {const} */ (["game", "puzzles", "analysis"])) {
      part(`open-${purpose}`).onclick = () => setUp(purpose);
    }
    part("new-room").onclick = () => setUp("game", true);
    part("open-online").onclick = () => {
      this.#rooms.prepare();
      this.#show("online");
    };
    part("open-scores").onclick = () => this.#showScores();
    part("open-share").onclick = () => {
      prepareSharing(this.#page, this.#picture?.ending ? null : (this.#picture?.room ?? null));
      // Sharing stops the clock of whoever is to answer.
      this.#host.send("catch-up");
      this.#show("share");
    };
    part("open-settings").onclick = () => {
      prepareSettings(JSON.parse(this.#page.choices("", "", "")), this.#host.send);
      this.#show("settings");
    };
    part("open-rules").onclick = () => this.showRules();
    part("open-course").onclick = () => {
      this.#host.send({ start: { view: "puzzles", kind: "course" } });
      closeAll();
    };
  }

  /** @param {string} [pattern] The one to turn to. */
  showRules(pattern) {
    drawRules(JSON.parse(this.#page.rulebook()));
    this.#show("rules");
    const figure = document.getElementById(`pattern-${pattern}`);
    figure?.focus();
    figure?.scrollIntoView({ block: "center" });
  }

  /** @param {File} file */
  async #openFile(file) {
    const bytes = await readBytes(file);
    this.#report(
      file,
      typeof bytes === "string" ? { error: bytes } : this.#host.open(() => this.#page.open_file(bytes)),
    );
  }

  /**
   * @param {string} text
   * @param {boolean} mayBeStray
   */
  #openText(text, mayBeStray) {
    this.#report(new File([text], t("ThatText")), this.#host.send(mayBeStray ? { paste: text } : { open: text }));
  }

  /**
   * @param {File} file
   * @param {Partial<Reply>} reply
   */
  #report(file, { error, ask, has_several }) {
    if (ask) return this.ask(ask, (reply) => this.#report(file, reply));
    if (error) {
      const text = say({ "cannot-open": [file.name.toWellFormed(), error] });
      if (find("share", HTMLDialogElement).open) part("share-error").textContent = text;
      else showInPassing(text);
      return;
    }
    closeAll();
    if (has_several) this.#offerGames(file);
  }

  /** @param {File} file */
  #offerGames(file) {
    preparePicker(this.#page, file.name, {
      pick: (number) => {
        const { error } = this.#host.send({ pick: number });
        part("several-error").textContent = error ?? "";
        if (!error) closeAll();
      },
      importAll: () => {
        closeAll();
        this.#showScores();
        this.scores.import([file]);
      },
    });
    this.#show("several");
  }
}

// The dialog for online play, with the rooms in which the player has a seat and whose turn it is in each.

import { find, make, part, redraw } from "./dom.js";
import { icon } from "./icons.js";
import { KEYS, local } from "./local.js";
import { sketch } from "./pieces.js";
import { gameButton } from "./scores.js";

/** @import { Ask, Send } from "./send.js" */
/** @import { Page } from "./ttt_web.js" */
/** @import { ListedRoom, Room } from "./types.js" */

const GLANCE_MILLISECONDS = 15_000;

export class Rooms {
  #dialog = find("online", HTMLDialogElement);
  #page;
  #send;
  #ask;
  /** The code of the room on show, which has its own socket. @type {string | undefined} */
  #shown;
  /** Whether the host is a server for live play. */
  isOffered = false;

  /**
   * @param {Page} page
   * @param {Send} send
   * @param {Ask} ask
   * @param {(code: string, report: HTMLElement) => void} join
   */
  constructor(page, send, ask, join) {
    this.#page = page;
    this.#send = send;
    this.#ask = ask;
    part("join-form").onsubmit = (event) => {
      event.preventDefault();
      join(find("join-code", HTMLInputElement).value, part("online-error"));
    };
    addEventListener("storage", ({ key }) => key?.startsWith(KEYS.room) && this.#draw());
    document.addEventListener("visibilitychange", () => this.#glance());
    setInterval(() => this.#glance(), GLANCE_MILLISECONDS);
    void this.#probe();
  }

  prepare() {
    part("online-error").textContent = find("join-code", HTMLInputElement).value = "";
    this.#draw();
    void this.#glance();
  }

  /** Keeps the room on show in the list for as long as it belongs there. @param {Room | null} room */
  follow(room) {
    if (room?.is_connected) {
      const isNew = room.code !== this.#shown;
      if (room.listed) local.set(KEYS.room + room.code, room.listed);
      // Only the latest that has ended stays, in case a rematch is offered there.
      for (const { code, is_settled } of isNew && room.listed ? this.#list() : []) {
        if (is_settled && code !== room.code) local.remove(KEYS.room + code);
      }
      // The server may have been down when the page was loaded.
      if (!this.isOffered) void this.#probe();
    }
    const wasShown = this.#shown;
    this.#shown = room?.is_connected ? room.code : undefined;
    if (this.isOffered && (wasShown !== this.#shown || this.#dialog.open)) this.#draw();
  }

  /** A static host has this file too, but only a server puts a version in it. */
  async #probe() {
    const answer = await fetch("live.json")
      .then((it) => it.json())
      .catch(() => undefined);
    this.isOffered = Boolean(answer?.protocol);
    part("open-online").hidden = !this.isOffered;
    await this.#glance();
  }

  /** @returns {ListedRoom[]} */
  #list() {
    const states = local
      .under(KEYS.room)
      .sort()
      .map(([, state]) => state);
    return states.length ? JSON.parse(this.#page.rooms(JSON.stringify(states))) : [];
  }

  async #glance() {
    if (!this.isOffered || document.hidden) return;
    for (const { code } of this.#list().filter((it) => it.code !== this.#shown)) {
      const response = await fetch(`live/${code}/state`).catch(() => undefined);
      const answer = (await response?.text().catch(() => "")) ?? "";
      const stored = local.get(KEYS.room + code);
      const state = stored && this.#page.glance(stored, answer);
      if (state) local.set(KEYS.room + code, state);
      else if (answer.includes('"no-such-room"')) local.remove(KEYS.room + code);
    }
    this.#draw();
  }

  #draw() {
    const rooms = this.#list();
    const due = rooms.filter(({ is_due, code }) => is_due && code !== this.#shown).length;
    part("rooms-due").textContent = due ? String(due) : "";
    part("open-menu").classList.toggle("due", due > 0);
    part("rooms-title").hidden = !rooms.length;
    const looks = rooms.map(({ code, text, status }) => [code, text, status]);
    redraw(part("rooms"), looks, () => rooms.map((room) => this.#entry(room)));
  }

  /** @param {ListedRoom} room */
  #entry({ code, text, status, is_due, sketch: board, open, forget, forget_label }) {
    const button = gameButton(text, code, () => {
      this.#send(open);
      this.#dialog.close("done");
    });
    button.firstElementChild?.prepend(make("b", { class: is_due ? "due" : "" }, status), " ");
    button.prepend(sketch(board));
    const remove = make("button", { type: "button", "aria-label": forget_label }, ...icon("clear"));
    remove.onclick = () =>
      this.#ask(forget, () => {
        local.remove(KEYS.room + code);
        this.#draw();
      });
    return make("li", {}, button, remove);
  }
}

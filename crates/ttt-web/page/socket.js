// Keeps the one socket open that the session wants, and opens another whenever it is lost.

import { KEYS, local } from "./local.js";

/** @import { Page } from "./ttt_web.js" */
/** @import { Call } from "./types.js" */

const LOOK = JSON.stringify({ do: "look" });
/** A page cannot see pings, so after so long a silence it asks for the state. */
const QUIET_MILLISECONDS = 8000;
/** A connection that has not answered within this time is taken for dead. */
const PATIENCE_MILLISECONDS = 6000;
/** A clock runs again as soon as its server is back, so the waits stay short. */
const RETRY_MILLISECONDS = [200, 500, 1000, 1500];

/** For a browser that stores nothing. @type {string | undefined} */
let unstored;

/** What this browser's seats belong to. It is stored before a server sees it. */
function secret() {
  const hex = (/** @type {number} */ byte) => byte.toString(16).padStart(2, "0");
  const own =
    local.get(KEYS.secret) ?? (unstored ??= Array.from(crypto.getRandomValues(new Uint8Array(16)), hex).join(""));
  local.set(KEYS.secret, own);
  return own;
}

export class Socket {
  #page;
  #receive;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {number | undefined} */
  #serial;
  #failures = 0;
  #awaitsAnswer = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Page} page
   * @param {(message?: string) => void} receive Gets no message when the socket has closed.
   */
  constructor(page, receive) {
    this.#page = page;
    this.#receive = receive;
    // A phone that has slept cannot tell whether its connection has survived, or what the clocks say.
    const wake = () => !document.hidden && (this.#socket ? this.#send(LOOK) : this.#connect());
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    // The other player sees at once that this one has gone, and the page may be cached.
    addEventListener("pagehide", () => this.#socket && this.#lose());
  }

  /** Call it after each change. */
  follow() {
    const serial = this.#call()?.serial;
    if (serial !== this.#serial) {
      this.#close();
      [this.#serial, this.#failures] = [serial, 0];
      this.#connect();
    }
    for (const request of this.#page.requests().split("\n")) if (request) this.#send(request);
  }

  /** @returns {Call | null} */
  #call(secret = "") {
    return JSON.parse(this.#page.call(secret));
  }

  #connect() {
    const path = this.#call()?.path;
    if (!path) return;
    const socket = (this.#socket = new WebSocket(new URL(path, location.href).href.replace(/^http/, "ws")));
    socket.onopen = () => socket.send(this.#call(secret())?.hello ?? "");
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => {
      if (data.startsWith('{"state"')) this.#failures = 0;
      this.#awaitsAnswer = false;
      this.#after(QUIET_MILLISECONDS, () => this.#send(LOOK));
      this.#receive(data);
    };
    this.#expectAnswer();
  }

  /** @param {string} message */
  #send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(message);
    if (!this.#awaitsAnswer) this.#expectAnswer();
  }

  #expectAnswer() {
    this.#awaitsAnswer = true;
    this.#after(PATIENCE_MILLISECONDS, () => this.#lose());
  }

  #lose() {
    this.#close();
    const wait = RETRY_MILLISECONDS[Math.min(this.#failures++, RETRY_MILLISECONDS.length - 1)];
    // Or a whole class would come back at the same moment.
    this.#after(wait * (0.75 + Math.random() / 2), () => this.#connect());
    this.#receive();
  }

  #close() {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
    this.#socket = undefined;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} task
   */
  #after(milliseconds, task) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(task, milliseconds);
  }
}

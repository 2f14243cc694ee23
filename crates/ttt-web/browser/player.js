// A player's way of using the page in any browser. It asks less of the driver than a Visitor does.

import assert from "node:assert/strict";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { BROWSER, until } from "./support.js";

/** @import { Page } from "playwright-core" */

/** Someone's tab. */
export class Player {
  #clicked = [Infinity, Infinity];

  /** @param {Pick<Page, "goto" | "reload" | "close" | "evaluate" | "screenshot" | "mouse">} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * Waits until `check`, which runs in the page, gives something.
   * @template T, U
   * @param {string} what
   * @param {(value: T) => U} check
   * @param {T} [value]
   */
  async wait(what, check, value) {
    try {
      return await until(what, () => this.page.evaluate(check, value));
    } catch (cause) {
      const shown = await this.text("#strip, #panel, #bar").catch(String);
      throw new Error(`the page shows: ${shown.replaceAll(/\s+/g, " ")}`, { cause });
    }
  }

  /** Loads the page afresh, even if only the part after the # differs. @param {string} url */
  async open(url) {
    await this.page.goto("about:blank");
    await this.page.goto(url);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return this.wait("a board", () => Boolean(document.querySelector("body.ready [role=grid]:not([aria-busy])")));
  }

  /** Waits until the site's own service worker is in charge. */
  stored() {
    return this.wait("the service worker", () => {
      const worker = navigator.serviceWorker.controller;
      return worker?.scriptURL === new URL("service-worker.js", location.href).href && worker.state === "activated";
    });
  }

  /** Looks for a new build now, as a browser does by itself in time, and waits until it is taken or refused. */
  async update() {
    await this.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await this.wait("the end of the update", async () => {
      const { installing, waiting, active } = await navigator.serviceWorker.ready;
      return !installing && !waiting && active.state === "activated";
    });
  }

  /** Waits for the end of a search, and fails as soon as the page reports that the worker has died. */
  async settled() {
    const end = await this.wait("the end of the search", () => {
      const warning = document.getElementById("banner-text").textContent;
      return warning.startsWith("The computer") ? warning : !document.body.classList.contains("busy");
    });
    assert.equal(end, true);
  }

  /** @param {string} selector */
  text(selector) {
    return this.page.evaluate((selector) => {
      const shown = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
      return shown.map((element) => element.innerText).join("\n");
    }, selector);
  }

  /** @param {string} text */
  see(text) {
    const isShown = (text) =>
      [...document.querySelectorAll("main > :not(#news), dialog[open]")].some(
        (element) => element.checkVisibility() && element.innerText.includes(text),
      );
    return this.wait(`"${text}"`, isShown, text);
  }

  /**
   * Clicks with the mouse, once the element is where the mouse can reach it.
   * @param {string} selector
   * @param {string} [label]
   */
  async click(selector, label) {
    const middle = ({ selector, label }) => {
      for (const element of document.querySelectorAll(selector)) {
        if (label && element.textContent !== label) continue;
        element.scrollIntoView({ block: "nearest" });
        const { left, top, width, height } = element.getBoundingClientRect();
        const point = [left + width / 2, top + height / 2].map(Math.round);
        if (element.contains(document.elementFromPoint(...point))) return point;
      }
    };
    const point = await this.wait(label ?? selector, middle, { selector, label });
    // The page takes two quick clicks in one place for a double tap.
    if (Math.hypot(point[0] - this.#clicked[0], point[1] - this.#clicked[1]) < 40) await sleep(600);
    this.#clicked = point;
    await this.page.mouse.click(...point);
  }

  /** @param {string} label */
  press(label) {
    return this.click("button", label);
  }

  /** Plays a cell, and waits for any answer. @param {string} name */
  async play(name) {
    await this.click(`[aria-label^="${name}, empty"]`);
    await this.wait(`a mark on ${name}`, (name) => !document.querySelector(`[aria-label^="${name}, empty"]`), name);
    await this.settled();
  }

  /** A hint shows that the worker can be loaded and run. */
  async hint() {
    await this.press("Hint");
    if (await this.text("#confirm")) await this.press("Yes");
    await this.see("Hint:");
  }

  async moves() {
    return (await this.text("#moves li")).match(/[a-z]\d+/g) ?? [];
  }

  /** The name of the build that the page is from. */
  build() {
    return this.page.evaluate(() => document.querySelector("script").getAttribute("src").split("/")[0]);
  }

  /** Saves a picture in the folder PICTURES, if that is set. @param {string} name */
  async picture(name) {
    const { PICTURES } = process.env;
    if (!PICTURES) return;
    // Marks are drawn stroke by stroke, and WebKit gives the last frame that it has painted.
    await sleep(1500);
    await this.page.screenshot({ path: path.join(PICTURES, `${BROWSER}-${name}.png`) });
  }
}

// Where things are, Chromium, and a player's way of using the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

/** @import { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core" */

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const TARGET = process.env.CARGO_TARGET_DIR ?? path.join(ROOT, "target");
export const SITE = path.join(TARGET, "site");
export const BROWSER = process.env.TTT_BROWSER ?? "chromium";
export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PATIENCE = Number(process.env.PATIENCE ?? 60_000);

/**
 * Tries until `check` gives something. An error counts as "not yet", since a page may be loading.
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} check
 */
export async function until(what, check) {
  let cause;
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(50)) {
    const found = await check().catch((error) => void (cause = error));
    if (found) return found;
  }
  throw new Error(`waited in vain for ${what}`, { cause });
}

/**
 * Finds a program by an environment variable, or else by any of its names.
 * @param {string} variable
 * @param {string[]} names
 */
export function program(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found =
    process.env[variable] ?? names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  assert(found, `install ${names[0]}, or give its path in ${variable}`);
  return found;
}

export function launch() {
  const executablePath = program("CHROMIUM", "chromium", "chromium-browser", "google-chrome");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Runs the terminal program, which `cargo build` must have made.
 * @param {string[]} words
 * @param {{ input?: string, cwd?: string, profile?: string }} [options]
 */
export const terminal = (words, { profile = "debug", ...options } = {}) =>
  execFileSync(path.join(TARGET, profile, "ttt-cli"), words, { ...options, encoding: "utf8" });

/**
 * An SGF file of short games, in which X is "No 1", "No 2" and so on.
 * @param {number} games
 */
export const database = (games) =>
  Array.from({ length: games }, (_, index) => `(;GM[4]PB[No ${index + 1}];B[hh];W[ih])\n`).join("");

/** Runs in the page, which then takes no two of a test's hurried clicks for a double tap. */
export function slowFingers() {
  let time = 0;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => (time += 1000) });
}

/** Someone with one tab open. */
export class Visitor {
  /**
   * @param {BrowserContext} context
   * @param {string} url
   * @param {string[]} faults Gets every uncaught error and breach of the security policy.
   */
  static async arrive(context, url, faults = []) {
    const visitor = Object.assign(new Visitor(), { page: await context.newPage(), context, faults });
    visitor.page.setDefaultTimeout(PATIENCE);
    visitor.page.on("pageerror", (error) => faults.push(String(error)));
    visitor.page.on("console", (line) => /Security Policy/.test(line.text()) && faults.push(line.text()));
    await visitor.page.goto(url);
    await visitor.ready();
    return visitor;
  }

  /** @type {Page} */
  page;
  /** @type {BrowserContext} */
  context;
  /** @type {string[]} */
  faults;

  ready() {
    return this.page.locator("body.ready [role=grid]:not([aria-busy])").waitFor({ state: "attached" });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** @param {string} name */
  cell(name) {
    return this.page.locator(`[role=gridcell][aria-label^="${name},"]`);
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {string[]} names */
  async press(...names) {
    for (const name of names) {
      // It may be in a closed menu.
      const folded = this.page.locator("[popover] button", { has: this.page.getByText(name, { exact: true }) });
      const own = folded.or(this.page.locator("[popover] button").and(this.page.getByText(name, { exact: true })));
      await this.button(name).or(own).first().waitFor({ state: "attached" });
      if (!(await this.button(name).count())) {
        const menu = await own.first().evaluate((button) => button.closest("[popover]").id);
        await this.page.locator(`[popovertarget=${menu}]`).click();
      }
      await this.button(name).click();
    }
  }

  /** Picks one of a form's cards. @param {string} name */
  pick(name) {
    return this.page.getByRole("radio", { name }).first().check();
  }

  /** @param {string | RegExp} text */
  see(text) {
    return this.page
      .locator("main > :not(#news), dialog[open]")
      .filter({ hasText: text, visible: true })
      .first()
      .waitFor();
  }

  settled() {
    return this.page.locator("body:not(.busy)").waitFor({ state: "attached" });
  }

  /** @param {string} cells */
  async play(cells) {
    for (const name of cells.split(" ")) {
      await this.cell(name).click();
      await this.settled();
    }
  }

  async moves() {
    return (await this.page.locator("#moves li").allTextContents()).map((text) => text.split(" ")[1]).join(" ");
  }

  /** @param {string} text */
  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  async link() {
    await this.press("Share");
    const link = await this.page.locator("#link").inputValue();
    await this.press("Done");
    return link;
  }

  /**
   * The path of the file that a button saves.
   * @param {string} label
   */
  async download(label) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(label)]);
    return download.path();
  }

  /**
   * Imports a file, with the dialog of the scores open.
   * @param {string | Buffer} contents
   */
  async import(contents) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Import")]);
    await chooser.setFiles({ name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  /** The rules of axe-core that the screen breaks. */
  async violations() {
    await this.page.evaluate(await readFile(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
    const { violations } = await this.page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })");
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  }
}

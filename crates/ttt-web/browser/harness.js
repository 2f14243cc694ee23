// Gives each test a fresh browser profile and a host of its own.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { host } from "./host.js";
import { DESKTOP, launch, slowFingers, Visitor } from "./support.js";

/** @import { BrowserContextOptions } from "playwright-core" */
/** @typedef {(hash?: string, options?: BrowserContextOptions & { hasQuickFingers?: boolean }, script?: () => void) => Promise<Visitor>} Visit */

const browser = await launch();
after(() => browser.close());

/**
 * Each `visit` is another person, and `script` runs before their page does. An uncaught error fails the test.
 * @template {{ url: string, close: () => unknown }} Site
 * @param {string} name
 * @param {(visit: Visit, site: Site) => Promise<void>} body
 * @param {() => Promise<Site>} [start] Starts the host, which is a static one unless this is given.
 */
export function scenario(name, body, start = host) {
  test(name, async () => {
    const [site, faults] = [await start(), []];
    let visits = 0;
    /** @type {Visit} */
    const visit = async (hash = "", { hasQuickFingers = false, ...options } = DESKTOP, script = undefined) => {
      const context = await browser.newContext(options);
      // A page draws its seed at random, and a test must meet the same coin tosses and puzzles in every run.
      await context.addInitScript((seed) => (crypto.getRandomValues = (numbers) => numbers.fill(seed)), ++visits);
      if (!hasQuickFingers) await context.addInitScript(slowFingers);
      if (script) await context.addInitScript(script);
      return Visitor.arrive(context, new URL(hash, site.url).href, faults);
    };
    try {
      await body(visit, site);
      assert.deepEqual(faults, []);
    } finally {
      await Promise.all(browser.contexts().map((context) => context.close()));
      await site.close();
    }
  });
}

// Tests that run in the browser that TTT_BROWSER names: chromium, firefox or webkit.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launchFirefox } from "./firefox.js";
import { host } from "./host.js";
import { Player } from "./player.js";
import { BROWSER, DESKTOP, launch } from "./support.js";
import { launchWebKit } from "./webkit.js";

/** @import { Host } from "./host.js" */

const LAUNCHERS = { chromium: launch, firefox: launchFirefox, webkit: launchWebKit };
assert(BROWSER in LAUNCHERS, `TTT_BROWSER must be one of ${Object.keys(LAUNCHERS).join(", ")}`);
const browser = await LAUNCHERS[BROWSER]();
after(() => browser.close());

/**
 * Gives a test a host of its own, and a tab in a fresh profile. `newTab` opens another in that profile.
 * @param {string} name
 * @param {(me: Player, site: Host, newTab: () => Promise<Player>) => Promise<void>} body
 */
export function anywhere(name, body) {
  test(`${BROWSER}: ${name}`, async (t) => {
    const site = await host();
    t.after(() => site.close());
    const context = await browser.newContext(DESKTOP);
    t.after(() => context.close());
    const newTab = async () => new Player(await context.newPage());
    await body(await newTab(), site, newTab);
  });
}

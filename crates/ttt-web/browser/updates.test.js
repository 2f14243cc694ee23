// A new build replaces an old one whole or not at all, and harms no open tab.

import assert from "node:assert/strict";
import { copyFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { anywhere } from "./anywhere.js";
import { build, release } from "./builds.js";
import { BROWSER, until } from "./support.js";

/** @import { Host } from "./host.js" */

const GAME = "#board=7&moves=d4c3";

anywhere("a browser that the first release has locked out recovers, with its game", async (me, site) => {
  Object.assign(site, { redirects: true, folder: await release() });
  await me.open(site.url + GAME);
  await me.stored();
  const visit = async () => {
    // Some drivers report a page that cannot be opened, and some only show it.
    await me.page.goto(site.url).catch(() => {});
    // A browser looks for a new worker a moment after a visit.
    await sleep(3000);
    return me.build().catch(() => "no page");
  };
  // Firefox turns to the host when a service worker fails, so it is locked out only offline.
  site.isDown = BROWSER === "firefox";
  assert.equal(await visit(), "no page");

  Object.assign(site, { folder: await build("next"), isDown: false });
  await until("the new build", async () => (await visit()) === "build-next");
  // Firefox may have had that page from the host, with the new build still on its way into the cache.
  await me.update();
  site.isDown = true;
  await me.open(site.url);
  assert.deepEqual([await me.build(), await me.moves()], ["build-next", ["d4", "c3"]]);
});

anywhere("a tab of the first release outlives three new builds, which go when no tab needs them", async (me, site) => {
  Object.assign(site, { redirects: true, fallsBack: true, folder: await release() });
  await me.open(site.url + GAME);
  await me.stored();
  for (const name of ["second", "third", "fourth"]) {
    site.folder = await build(name);
    await me.update();
  }
  // This tab's first search, so its worker is loaded only now.
  await me.hint();
  await me.play("e4");
  await me.see("A new version is ready");
  await me.press("Reload");
  await until("the new build", async () => (await me.build()) === "build-fourth");
  await me.ready();
  assert.deepEqual(await me.moves(), ["d4", "c3", "e4"]);

  site.folder = await build("fifth");
  await me.update();
  const kept = await me.page.evaluate(() => caches.keys());
  assert.deepEqual(kept.map((name) => name.split(" ").at(-1)).sort(), ["build-fifth", "build-fourth"]);
});

/** @type {Record<string, (site: Host, next: string) => unknown>} */
const MISHAPS = {
  "a script is missing": (site) => (site.broken = /\/worker\.js/),
  "the page comes in place of a script": (site) => Object.assign(site, { broken: /\/worker\.js/, fallsBack: true }),
  "the page comes in place of the WebAssembly": (site) => Object.assign(site, { broken: /wasm$/, fallsBack: true }),
  "the WebAssembly is cut short": (site) => (site.cut = /wasm$/),
  "the page is still the old one": (site, next) =>
    copyFile(path.join(site.folder, "index.html"), path.join(next, "index.html")),
};

for (const [name, spoil] of Object.entries(MISHAPS)) {
  anywhere(`a new build is not stored while ${name}`, async (me, site) => {
    site.folder = await build("old");
    await me.open(site.url + GAME);
    await me.stored();
    const next = await build("next");
    await spoil(site, next);
    site.folder = next;
    await me.update();
    assert.equal((await me.page.evaluate(() => caches.keys())).length, 1);
    await me.open(site.url);
    assert.equal(await me.build(), "build-old");

    Object.assign(site, { folder: await build("next"), broken: /^$/, cut: /^$/ });
    await until("the whole build", () => me.update().then(() => me.text("#banner")));
    site.isDown = true;
    await me.open(site.url);
    assert.equal(await me.build(), "build-next");
    await me.hint();
  });
}

// In WebKit, a worker that gives up in the middle of its downloads crashes the tab about one time in six.
anywhere("a tab lives through many refusals of a broken build", async (me, site) => {
  await me.open(site.url + GAME);
  await me.stored();
  Object.assign(site, { folder: await build("next"), broken: /\/worker\.js/, fallsBack: true });
  for (let round = 0; round < 20; round++) await me.update();
  await me.hint();
});

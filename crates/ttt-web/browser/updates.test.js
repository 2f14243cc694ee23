// A new build replaces an old one whole or not at all, and harms no open tab.

import assert from "node:assert/strict";
import { copyFile } from "node:fs/promises";
import path from "node:path";

import { anywhere } from "./anywhere.js";
import { build, release } from "./builds.js";
import { BROWSER, until } from "./support.js";

/** @import { Host } from "./host.js" */

const GAME = "#board=7&moves=d4c3";

anywhere("a browser that the first release has locked out recovers, with its game", async (me, site, newTab) => {
  Object.assign(site, { redirects: true, folder: await release() });
  await me.open(site.url + GAME);
  await me.stored();
  await me.page.close();
  const opens = async () => {
    const tab = await newTab();
    // Some drivers report a page that cannot be opened, and some only show it.
    const name = await tab.page
      .goto(site.url)
      .then(() => tab.build())
      .catch(() => false);
    await tab.page.close();
    return name;
  };
  // Firefox turns to the host when a service worker fails, so it is locked out only offline.
  site.isDown = BROWSER === "firefox";
  assert.equal(await opens(), false);

  Object.assign(site, { folder: await build("next"), isDown: false });
  await opens();
  await until("that one visit to fetch the new build", async () => site.asked.has("build-next/main.js"));
  assert.equal(await until("the site to open", opens), "build-next");
  site.isDown = true;
  const later = await newTab();
  await later.open(site.url);
  assert.deepEqual(await later.moves(), ["d4", "c3"]);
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

// The site opens on every visit, online and offline, whatever the habits of its host.

import assert from "node:assert/strict";

import { anywhere } from "./anywhere.js";
import { build } from "./builds.js";

for (const [name, ending] of Object.entries({
  "its folder": "/",
  "its folder without the last slash": "",
  "index.html": "/index.html",
  "an address with a query": "/?from=a/friend",
  "index.html with a query": "/index.html?from=a/friend",
})) {
  anywhere(`a host that redirects: ${name} opens again, with its link`, async (me, site) => {
    site.redirects = true;
    const address = site.url.slice(0, -1) + ending;
    await me.open(address);
    await me.stored();
    await me.open(`${address}#board=7&moves=d4`);
    assert.deepEqual(await me.moves(), ["d4"]);

    site.isDown = true;
    // Without the slash, an address is outside what a service worker may answer.
    await me.open(ending ? address : site.url);
    assert.deepEqual(await me.moves(), ["d4"]);
    await me.hint();
  });
}

anywhere("WebAssembly of the wrong media type runs, online and offline", async (me, site) => {
  site.types[".wasm"] = "text/html";
  await me.open(site.url);
  await me.stored();
  site.isDown = true;
  await me.open(site.url);
  await me.hint();
});

anywhere("a copy inside another's folder is no new version of it, and each keeps its files", async (me, site) => {
  const inner = new URL("beta/", site.url);
  site.copies[inner.pathname] = await build("beta");
  site.folder = await build("first");
  await me.open(site.url);
  await me.stored();
  await me.open(inner.href);
  await me.stored();
  assert.equal(await me.text("#banner"), "");

  for (const name of ["second", "third", "fourth"]) {
    await me.open(site.url);
    site.folder = await build(name);
    await me.update();
  }
  site.isDown = true;
  for (const [url, name] of [
    [inner.href, "build-beta"],
    [site.url, "build-fourth"],
  ]) {
    await me.open(url);
    assert.equal(await me.build(), name);
  }
});

anywhere("the site is stored again after something has emptied the caches", async (me, site) => {
  await me.open(site.url);
  await me.stored();
  await me.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await me.open(site.url);
  await me.wait("the page in a cache", async () => Boolean(await caches.match("index.html")));
  site.isDown = true;
  await me.open(site.url);
  await me.hint();
});

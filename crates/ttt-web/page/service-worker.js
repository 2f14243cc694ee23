// Keeps the site for use offline. The build fills in the two names between @ signs.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");
const PAGE = "index.html";
// Copies of the site on one origin share the list of caches.
const PREFIX = `ttt ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;
/** In the cache of an older build: the tabs that were open when it was replaced. */
const TABS = "tabs.json";

/**
 * A host may answer "200 OK" with its index page, a login page, or a part of an upload.
 * @param {string} file
 * @param {Blob} body
 */
async function isGenuine(file, body) {
  if (file.endsWith(".wasm")) return WebAssembly.validate(await body.arrayBuffer());
  const text = await body.text();
  return file === PAGE ? text.includes(`${BUILD}/`) : !/^\s*<(!doctype html|html)/i.test(text);
}

/** @param {string} file */
async function download(file) {
  const response = await fetch(file, { cache: "no-cache" });
  const body = await response.blob();
  if (!response.ok || !(await isGenuine(file, body))) throw new Error(`the host has no ${file} of ${BUILD}`);
  // A new response, since a browser refuses to open a page from one that was redirected.
  return new Response(body, { headers: response.headers });
}

/**
 * Of the languages, it stores the browser's and any that an older build had. Another is stored when it is first used.
 * @param {string} file
 */
async function isWanted(file) {
  const tag = file.match(/\/(.+)\.ftl$/)?.[1];
  if (!tag || worker.navigator.languages.some((own) => own.split("-")[0] === tag.split("-")[0])) return true;
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const stored = await Promise.all(older.map(async (name) => (await caches.open(name)).keys()));
  return stored.flat().some(({ url }) => url.endsWith(`/${tag}.ftl`));
}

/** Stores nothing unless every file has come. The page goes in last, so it shows that the rest is there. */
async function store() {
  const wanted = await Promise.all(FILES.map(isWanted));
  const files = [...FILES.filter((file, index) => wanted[index] && file !== PAGE), PAGE];
  const downloads = files.map(download);
  // WebKit can crash the tab if this worker gives up while some are under way.
  await Promise.allSettled(downloads);
  const responses = await Promise.all(downloads);
  const cache = await caches.open(CACHE);
  for (const [index, file] of files.entries()) await cache.put(file, responses[index]);
}

/** An older build stays while a tab may be showing it, since that tab starts its workers from it. */
async function dropOlderBuilds() {
  const open = (await worker.clients.matchAll({ includeUncontrolled: true })).map(({ id }) => id);
  for (const name of (await caches.keys()).filter((name) => name.startsWith(PREFIX))) {
    const cache = await caches.open(name);
    /** @type {string[] | undefined} */
    const tabs = await (await cache.match(TABS))?.json();
    // This build may be an older one that has been published again.
    if (name === CACHE) await cache.delete(TABS);
    else if (!tabs) await cache.put(TABS, Response.json(open));
    else if (!tabs.some((id) => open.includes(id))) await caches.delete(name);
  }
}

/** @param {FetchEvent} event */
async function findStored(event) {
  const address = event.request.url.split(/[?#]/)[0];
  const isPage = [worker.registration.scope, worker.registration.scope + PAGE].includes(address);
  const own = await caches.match(isPage ? PAGE : address, { cacheName: CACHE });
  // Another site on this origin may have emptied the caches.
  if (isPage && !own) event.waitUntil(store());
  // An older build's cache serves that build's tabs, and never opens a page.
  return own ?? (event.request.mode === "navigate" ? undefined : caches.match(address));
}

/** @param {FetchEvent} event */
async function respond(event) {
  const stored = await findStored(event).catch(() => undefined);
  const language = FILES.find((file) => file.endsWith(".ftl") && event.request.url.endsWith(file));
  if (stored || !language) return stored ?? fetch(event.request);
  const response = await download(language);
  await (await caches.open(CACHE)).put(language, response.clone()).catch(() => {});
  return response;
}

// It takes over unasked, since a browser that cannot open the site has no page to ask.
worker.addEventListener("install", (event) => event.waitUntil(store().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) =>
  event.waitUntil(dropOlderBuilds().finally(() => worker.clients.claim())),
);
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event));
});

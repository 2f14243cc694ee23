// The database, and what the first release stored.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { scenario } from "./harness.js";
import { database, DESKTOP, Visitor } from "./support.js";

const fixture = async (name) => JSON.parse(await readFile(new URL(`../tests/fixtures/${name}.json`, import.meta.url)));

const NAMES = { easy: "Easy", "skill-2": "Beginner", "skill-3": "Learner" };
/** The scores as that release showed them, but with the levels' plain names. */
const summary = (shown) =>
  Object.entries(NAMES).reduce((text, names) => text.replaceAll(...names), shown.summary.flat(2).join(""));

/** @type {(me: Visitor, prefix: string) => Promise<unknown>} */
const untilNoKeys = (me, prefix) =>
  me.page.waitForFunction((prefix) => !Object.keys(localStorage).some((key) => key.startsWith(prefix)), prefix);

/** While `window.isFull` is not false, the database gives up every write as a full disk makes it do. */
function fullDisk() {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...record) {
    if (window.isFull === false) return put.apply(this, record);
    Object.defineProperty(this.transaction, "error", { value: new DOMException("", "QuotaExceededError") });
    this.transaction.abort();
  };
}

function refusal() {
  for (const name of ["localStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    });
  }
}

/** Puts a release's storage in place, from a page that does not run the game. */
async function plant(me, site, storage) {
  await me.page.goto(`${site.url}icon.svg`);
  await me.page.evaluate((storage) => {
    localStorage.clear();
    Object.assign(localStorage, storage);
  }, storage);
  await me.page.goto(site.url);
  await me.ready();
}

scenario("a move is kept though its tab closes before the database has it", async (visit, site) => {
  const me = await visit("#board=7");
  await me.play("d4");
  await untilNoKeys(me, "ttt.2.pending.");
  // A transaction that never ends holds up all later ones, until the tab is gone.
  await me.page.evaluate(async () => {
    const request = indexedDB.open("ttt");
    await new Promise((opened) => (request.onsuccess = opened));
    const store = request.result.transaction("shelves", "readwrite").objectStore("shelves");
    const busy = () => (store.count().onsuccess = busy);
    busy();
  });
  await me.play("c3");
  await me.page.close();
  const later = await Visitor.arrive(me.context, site.url, me.faults);
  assert.equal(await later.moves(), "d4 c3");
  await untilNoKeys(later, "ttt.2.pending.");
  await later.reload();
  assert.equal(await later.moves(), "d4 c3");
});

scenario("a change that was left over does not undo a later one", async (visit) => {
  const me = await visit("#board=7", DESKTOP, fullDisk);
  await me.play("d4");
  const stale = await me.page.evaluate(() => ({ ...localStorage }));
  await me.page.evaluate(() => (window.isFull = false));
  await me.play("c3");
  await untilNoKeys(me, "ttt.2.pending.");
  await me.page.evaluate((stale) => void Object.assign(localStorage, stale), stale);
  await me.reload();
  assert.equal(await me.moves(), "d4 c3");
});

scenario("where storage is full or refused there is one warning, and play goes on", async (visit) => {
  for (const [script, cause] of [
    [fullDisk, "storage is full"],
    [refusal, "refuses to store"],
  ]) {
    const me = await visit("#board=3", DESKTOP, script);
    await me.play("a1");
    await me.see(cause);
    await me.press("Dismiss");
    await me.play("a2 b1 b2 c1");
    await me.press("Your games");
    await me.see("1 won");
    await me.import(database(3));
    await me.see("No games were imported");
    await me.see("1 to 1 of 1");
    assert(await me.page.locator("#banner").isHidden());
  }
});

scenario("a database of a newer version is left as it is", async (visit) => {
  const me = await visit("#board=3");
  const version = (wanted) =>
    me.page.evaluate(async (wanted) => {
      const request = indexedDB.open("ttt", wanted);
      await new Promise((opened) => (request.onsuccess = opened));
      request.result.close();
      return request.result.version;
    }, wanted);
  await version(3);
  await me.play("b2");
  await me.see("a newer version");
  assert.equal(await version(undefined), 3);
});

scenario("the browser is asked to keep the games once there is one", async (visit) => {
  const me = await visit("#board=3", DESKTOP, () => {
    window.asked = 0;
    navigator.storage.persist = async () => Boolean((window.asked += 1));
  });
  assert.equal(await me.page.evaluate("asked"), 0);
  await me.play("a1 a2");
  await untilNoKeys(me, "ttt.2.pending.");
  assert.equal(await me.page.evaluate("asked"), 1);
});

for (const name of ["release", "release-after-a-reset"]) {
  scenario(`${name}: what was stored opens whole, and moves to the database`, async (visit, site) => {
    const [{ shown, storage }, me] = [await fixture(name), await visit()];
    await plant(me, site, storage);
    await untilNoKeys(me, "ttt.1.");
    await me.page.goto("about:blank");
    await me.page.goto(site.url);
    await me.ready();
    assert.equal(await me.moves(), shown.moves);
    await me.press("Your games");
    assert.equal(await me.page.locator("#scores-body").textContent(), summary(shown));
  });
}

scenario("nothing of the release is removed while the database cannot take it", async (visit, site) => {
  const [{ shown, storage }, me] = [await fixture("release"), await visit("", DESKTOP, fullDisk)];
  await plant(me, site, storage);
  await me.see("storage is full");
  await me.reload();
  await me.see("storage is full");
  const kept = await me.page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith("ttt.1.")));
  assert.deepEqual(Object.fromEntries(kept), storage);
  await me.press("Your games");
  assert.equal(await me.page.locator("#scores-body").textContent(), summary(shown));
});

// Searches in workers: stopping, pondering, shares and failures.

import assert from "node:assert/strict";

import { scenario } from "./harness.js";
import { DESKTOP, until } from "./support.js";

/** @import { Visitor } from "./support.js" */

/** Runs in the page, which then has three cores and counts what its workers do. */
function watchWorkers() {
  const counts = (window.counts = { hired: 0, ended: 0, running: 0, stopped: 0 });
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
  window.Worker = class extends Worker {
    #isBusy = false;
    constructor(...given) {
      super(...given);
      counts.hired += 1;
      this.addEventListener("message", ({ data }) => {
        if (data.last) this.#setBusy(false);
        if (data.wasStopped) counts.stopped += 1;
      });
    }
    #setBusy(isBusy) {
      counts.running += isBusy - this.#isBusy;
      this.#isBusy = isBusy;
    }
    postMessage(order) {
      this.#setBusy(true);
      super.postMessage(window.tickets ? { ...order, ticket: order.ticket && window.tickets } : order);
    }
    terminate() {
      this.#setBusy(false);
      counts.ended += 1;
      super.terminate();
    }
  };
  // A busy machine must not be taken for a worker that does not stop.
  const wait = setTimeout;
  window.setTimeout = (task, time) => wait(task, time === 500 && !window.isImpatient ? 30_000 : time);
}

/** @param {Visitor} me @param {string} condition */
const reach = (me, condition) => until(condition, () => me.page.evaluate(condition));

const GOMOKU = "#board=15&level=minimax&first=x";

scenario("the top level ponders while its game is in sight, and stops without losing its worker", async (visit) => {
  const me = await visit(GOMOKU, DESKTOP, watchWorkers);
  await me.play("b2");
  await reach(me, "counts.running === 1");
  await me.press("New game");
  await reach(me, "counts.running === 0 && counts.stopped === 1");
  await me.page.keyboard.press("Escape");
  await reach(me, "counts.running === 1");
  await me.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await reach(me, "counts.running === 0 && counts.stopped === 2");
  await me.page.evaluate(() => delete document.hidden && document.dispatchEvent(new Event("visibilitychange")));
  await me.play("n14");
  assert.equal((await me.moves()).split(" ").length, 4);
  assert.deepEqual(await me.page.evaluate("[counts.hired, counts.ended]"), [1, 0]);
});

scenario("analysis and review use every core, and play gives the helpers up", async (visit) => {
  const me = await visit(
    "#view=analysis&board=15&moves=b2h8n2i9b14n14g5a8h5o8c9k3d12l12m6e11i5a1j5k5f5",
    DESKTOP,
    watchWorkers,
  );
  await me.page.locator("#tree button").nth(2).click();
  await me.see("est.");
  await me.press("Back");
  await reach(me, "counts.running === 3 && counts.stopped >= 3");
  await me.press("Review");
  await me.see("Black won by an open four");
  assert.deepEqual(await me.page.evaluate("[counts.hired, counts.ended]"), [3, 0]);
  await me.paste(new URL("#board=3&level=easy&first=x", me.page.url()).href);
  await me.see("Your turn");
  await me.play("b2");
  assert.equal(await me.page.evaluate("counts.ended"), 2);
});

scenario("a worker that does not stop is ended, and nothing runs while the page waits", async (visit) => {
  const me = await visit("#board=26&level=minimax&first=x&nodes=999999999999", DESKTOP, watchWorkers);
  await me.page.evaluate("window.isImpatient = true; window.tickets = URL.createObjectURL(new Blob([' ']))");
  await me.cell("m13").click();
  await me.see("is thinking");
  await me.press("Undo", "Yes");
  await me.see("Your turn");
  await reach(me, "counts.ended === 1 && counts.running === 0");
  assert.equal(await me.moves(), "");
  await me.page.waitForFunction(() => document.getAnimations().length === 0);
});

scenario("a move that was cut short by an unreadable ticket is searched again", async (visit) => {
  const me = await visit(GOMOKU, DESKTOP, watchWorkers);
  await reach(me, "counts.running === 0");
  await me.page.evaluate("window.tickets = `blob:${location.origin}/none`");
  await me.play("b2");
  assert.deepEqual([await me.page.evaluate("counts.stopped"), (await me.moves()).split(" ").length], [1, 2]);
});

scenario("a worker that fails is reported and started again", async (visit, site) => {
  site.broken = /\/worker\.js/;
  const me = await visit("", { serviceWorkers: "block" });
  await me.cell("b2").click();
  await me.see("cannot think just now");
  site.broken = /^$/;
  await me.press("Try again");
  await me.see("Your turn");
  assert.equal((await me.moves()).split(" ").length, 2);
});

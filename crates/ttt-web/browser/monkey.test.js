// A seeded monkey taps, double-taps, reloads, goes Back and turns the phone. `STEPS` and `SEED` give other runs.

import assert from "node:assert/strict";

import { scenario } from "./harness.js";
import { PHONE, until } from "./support.js";

const [STEPS, SEED] = [Number(process.env.STEPS ?? 120), Number(process.env.SEED ?? 1)];
const STARTS = [
  "board=3&level=easy",
  "board=15&level=skill-2&start=swap2&clock=10",
  "view=review&board=7&moves=d4a1d3a7d5g1d2",
  "view=analysis&board=15&moves=h8i9",
  "view=puzzles&board=7",
];

/** Runs in the page. Gives the middle of a control that a finger could reach, by two numbers from 0 to 1. */
function target([kind, which]) {
  const selector = kind < 0.35 ? "[role=gridcell]" : "button:not(#import, #send), summary, fieldset label";
  const reachable = (selector) =>
    [...document.querySelectorAll(selector)].flatMap((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const point = [left + width / 2, top + height / 2];
      return element.contains(document.elementFromPoint(...point)) ? [point] : [];
    });
  const points = [reachable(selector), reachable("button")].find(({ length }) => length);
  return points[Math.floor(which * points.length)];
}

/** Runs in the page, once it is ready. Gives the board's place on the page and what that may depend on, if a game is on show. */
function boardsPlace() {
  const board = document.getElementById("board");
  if (!document.querySelector("body.ready [role=grid]:not([aria-busy])")) return undefined;
  if (document.getElementById("players").hidden) return [];
  const { left, top, width, height } = board.getBoundingClientRect();
  const kind = [innerWidth, board.className, board.style.cssText].join();
  return [kind, [left, top + scrollY, width, height].map(Math.round).join()];
}

for (const [index, link] of STARTS.entries()) {
  scenario(`the monkey meets no error and the board stays put, from ${link}`, async (visit, site) => {
    const me = await visit(`#${link}&nodes=3000`, { ...PHONE, hasQuickFingers: true });
    let [state, viewport] = [1000 * SEED + index, PHONE.viewport];
    const random = () => (state = (state * 48271 + 11) % 2147483647) / 2147483647;
    const places = new Map();
    for (let step = 0; step < STEPS; step++) {
      const [deed, ...dice] = [random(), random(), random()];
      if (deed < 0.08) {
        // A person's reload or Back never comes in the same instant as the page's own Back, after something was closed.
        await me.page.waitForTimeout(300);
        await (deed < 0.03 ? me.page.reload() : me.page.goBack());
      } else if (deed < 0.13) {
        await me.page.setViewportSize((viewport = { width: viewport.height, height: viewport.width }));
      } else {
        const point = await me.page.evaluate(target, dice);
        for (let taps = deed < 0.3 ? 2 : 1; taps > 0; taps--) await me.page.touchscreen.tap(...point);
      }
      const [kind, place] = await until(`a board after step ${step}`, async () => {
        if (!me.page.url().startsWith(site.url)) await me.page.goto(site.url);
        return me.page.evaluate(boardsPlace);
      });
      assert.equal(place, places.get(kind) ?? place, `the board has moved at step ${step}`);
      places.set(kind, place);
    }
  });
}

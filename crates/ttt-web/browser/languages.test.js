// The page in each language, in windows of every shape.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";

import { scenario } from "./harness.js";
import { DESKTOP, PHONE, ROOT } from "./support.js";

const TAGS = readdirSync(path.join(ROOT, "crates/ttt-play/locales")).map((name) => path.parse(name).name);
const WINDOWS = [
  [320, 568],
  [390, 844],
  [844, 340],
  [1024, 700],
  [1440, 900],
];
const IN_A_GAME = "[role=grid], .player, #status, #buttons button, #open-game";

/** A link, what must be in view there, and what to click first. */
const SCREENS = [
  ["board=3&level=medium&first=x", IN_A_GAME],
  ["board=15&level=ladder&clock=30&first=x", `${IN_A_GAME}, .clock`],
  ["board=15&level=skill-10&clock=30&first=x", "[role=grid], .clock, #status, #aim button", "[role=gridcell]"],
  ["board=15&start=swap2&clock=30", `${IN_A_GAME}, .clock`],
  ["board=15&level=ladder&side=o&moves=h8g7i8f7j8e7k8a1l8", "[role=grid], .player, #verdict, #buttons button"],
  ["view=review&board=15&moves=h8g7i8f8h9h6g10i5j7j4&nodes=1000", "[role=grid], #heading, #buttons button"],
  ["view=analysis&board=15&moves=h8i9&nodes=2000", "[role=grid], #heading, #status, #buttons button"],
  ["view=puzzles&kind=course", "[role=grid], #heading, #status, #buttons button"],
  ["board=15", "#setup [type=submit]", "#open-game"],
];

/** Runs in the page. Gives what is out of view or covered, and what has more text than room. */
function misfits(wanted) {
  const faults = [];
  for (const element of document.querySelectorAll(wanted)) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const isSeen = (y) => {
      const found = document.elementFromPoint((left + right) / 2, y);
      return found && (element.contains(found) || found.contains(element));
    };
    const isInside = left >= 0 && right <= innerWidth + 0.5 && right > left;
    if (!isInside || ![top + 3, bottom - 3].every(isSeen))
      faults.push(`out of view: ${element.id || element.textContent}`);
  }
  const holders = "nav, #heading, .name, .about, #bar button, #chips button, dialog[open] :is(fieldset label, .ends)";
  for (const element of document.querySelectorAll(holders)) {
    const isCut = element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 3;
    if (isCut && element.checkVisibility() && getComputedStyle(element).clipPath === "none")
      faults.push(`cut: ${element.textContent}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
  // That is how a message shows an argument that it does not have.
  if (document.body.textContent.includes("{")) faults.push("a message is broken");
  return faults;
}

for (const locale of TAGS) {
  scenario(
    `${locale}: the board, the turn, the clocks and the actions are in view, and no text is cut`,
    async (visit, site) => {
      const [me, faults] = [await visit("", { ...PHONE, isMobile: false, locale, reducedMotion: "reduce" }), []];
      assert.equal(await me.page.locator("html").getAttribute("lang"), locale);
      for (const [link, wanted, first] of SCREENS) {
        await me.page.goto("about:blank");
        await me.page.goto(`${site.url}#${link}`);
        await me.ready();
        await me.settled();
        if (first) await me.page.locator(first).first().tap();
        await me.page.locator(wanted).first().waitFor();
        for (const [width, height] of WINDOWS) {
          await me.page.setViewportSize({ width, height });
          faults.push(
            ...(await me.page.evaluate(misfits, wanted)).map((fault) => `${link} at ${width}x${height}: ${fault}`),
          );
          // axe is slow, and the English screens have a test of their own.
          const isSample = locale !== "en" && /board=3|review/.test(link) && width === 320;
          for (const colorScheme of isSample || process.env.THOROUGH ? ["dark", "light"] : []) {
            await me.page.emulateMedia({ colorScheme });
            faults.push(...(await me.violations()));
          }
        }
      }
      assert.deepEqual(faults, []);
    },
  );
}

scenario("a chosen language keeps the game, loads no other, and is there offline", async (visit, site) => {
  const me = await visit("#view=review&board=15&moves=h8g7i8f8h9h6g10i5j7j4&nodes=20000", { ...DESKTOP, locale: "de" });
  await me.see("open three");
  await me.page.waitForFunction(() => navigator.serviceWorker.controller);
  await me.press("Settings");
  await me.page.getByLabel("Language").selectOption("zh");
  await Promise.all([me.page.waitForEvent("load"), me.press("Save")]);
  await me.see("活三");
  assert.deepEqual(
    [...site.asked].filter((name) => name.endsWith(".ftl")).map((name) => path.basename(name)),
    ["zh.ftl"],
  );
  site.close();
  await me.reload();
  await me.see("活三");
});

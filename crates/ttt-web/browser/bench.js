// The site's size and speed against its budgets. It needs a release build of ttt-cli to compare with.

import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { host } from "./host.js";
import { launch, PHONE, SITE, slowFingers, terminal, Visitor } from "./support.js";

const SLOWDOWN = 4;
const RUNS = 5;
const GAMES = Number(process.env.GAMES ?? 10_000);
const NODES = 2_000_000;

const [browser, site] = [await launch(), await host()];
/** @param {number[]} figures */
const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];

/** A first visit on a slow phone, and then all that is heavy to draw. */
async function slowVisit() {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  await page.addInitScript(() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
      window.longest = Math.max(window.longest, ...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
    for (const [name, selector] of Object.entries({ shown: ".cell", ready: "body.ready" })) {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => (window[name] = performance.now())));
      }).observe(document, { attributes: true, childList: true, subtree: true });
    }
  });
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(site.url, { waitUntil: "commit" });
  // The driver's own scripts would be counted as the page's tasks, so it looks only now and then.
  const run = async (script) => {
    await page.evaluate(script);
    await page.waitForTimeout(1500);
    return page.evaluate("[longest, (longest = 0)][0]");
  };
  await page.waitForTimeout(2000);
  const press = (label) =>
    `[...document.querySelectorAll("button")].find((it) => it.textContent === "${label}").click()`;
  const tasks = {};
  for (const [name, script] of Object.entries({
    start: "0",
    move: "document.querySelector('.cell').click()",
    form: press("New game"),
    gomoku: "location.hash = 'board=15&moves=h8g7i8f8h9h6g10i5j7j4&nodes=20000'",
    review: press("Review"),
    values: press("Values of the cells"),
    largest: "location.hash = 'board=26&level=minimax&first=x'",
    "move on it": "document.querySelectorAll('.cell')[350].click()",
  })) {
    tasks[name] = await run(script);
  }
  const [shown, ready] = await page.evaluate("[shown, ready]");
  await context.close();
  return { shown, ready, tasks };
}

/** The browser's speed as a share of the terminal's, for the same search. */
async function speed() {
  const moves = "b5f3c6";
  const context = await browser.newContext();
  const me = await Visitor.arrive(context, `${site.url}#board=15&level=minimax&side=o&moves=${moves}&nodes=${NODES}`);
  await me.press("Hint");
  const start = performance.now();
  await me.page.waitForFunction(() => !document.body.classList.contains("busy"), null, { polling: 10 });
  const middle = performance.now();
  await context.close();
  const later = performance.now();
  // A hint leaves a tenth of its nodes for the line.
  terminal(["move", "--size", "15", "--moves", moves, "--nodes", String(0.9 * NODES)], { profile: "release" });
  return (performance.now() - later) / (middle - start);
}

/** The time from asking for the page until it has a board. */
async function startUp(page) {
  // The last tab takes a moment to go.
  await page.waitForTimeout(1000);
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.body?.classList.contains("ready")) window.shown ??= performance.now();
    }).observe(document, { attributes: true, subtree: true });
  });
  await page.goto(site.url, { waitUntil: "commit" });
  await page.waitForTimeout(1500);
  await page.locator("body.ready").waitFor();
  return page.evaluate("shown");
}

/** Imports a library of played games, and then times the start and a filtered list in each of some later visits. */
async function largeLibrary() {
  const context = await browser.newContext();
  await context.addInitScript(slowFingers);
  const me = await Visitor.arrive(context, `${site.url}#board=15&level=easy&first=x&seed=1`);
  await me.play("a1 o1 a15 o15");
  await me.press("Resign", "Yes", "Your games");
  const bare = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await context.newPage();
    bare.push(await startUp(page));
    await page.close();
  }
  const [header, entry] = readFileSync(await me.download("Export all"), "utf8").split(/(?=^#@ )|(?=^# end)/m);
  const copy = () => entry.replaceAll(entry.slice(3, 19), randomBytes(8).toString("hex"));
  const start = performance.now();
  await me.import(`${header}${Array.from({ length: GAMES }, copy).join("")}# end of the library\n`);
  await me.see(`Added ${GAMES} games`);
  const figures = { imported: performance.now() - start, bare, starts: [], lists: [] };
  await me.page.close();
  for (let run = 0; run < RUNS; run++) {
    const page = await context.newPage();
    figures.starts.push(await startUp(page));
    await page.click("#open-scores");
    const list = (form) => {
      const start = performance.now();
      Object.entries({ opponent: "easy", board: "15x15:5:freestyle", since: "2020-01-01" }).forEach(
        ([name, value]) => (form[name].value = value),
      );
      form.dispatchEvent(new Event("input"));
      return document.getElementById("games").offsetHeight && performance.now() - start;
    };
    figures.lists.push(await page.locator("#filter").evaluate(list));
    await page.close();
  }
  await context.close();
  return figures;
}

const library = await largeLibrary();
console.log(`${GAMES} games, imported and stored: ${Math.round(library.imported)} ms`);
console.log(`1 game, start-up: ${Math.round(median(library.bare))} ms`);
console.log(`${GAMES} games, start-up: ${Math.round(median(library.starts))} ms (budget 200)`);
console.log(`${GAMES} games, a filtered list: ${Math.round(median(library.lists))} ms (budget 200)`);

const [visits, shares] = [[], []];
for (let run = 0; run < RUNS; run++) {
  visits.push(await slowVisit());
  shares.push(await speed());
}
const files = readdirSync(SITE, { recursive: true }).map((name) => path.join(SITE, name));
const whole = files.reduce((sum, file) => sum + (statSync(file).isFile() ? statSync(file).size : 0), 0);
const loaded = [...site.asked].reduce((sum, name) => sum + gzipSync(readFileSync(path.join(SITE, name))).length, 0);
console.log(`all that is loaded, gzipped: ${Math.round(loaded / 1e3)} kB (budget 1000)`);
const languages = files.filter((file) => file.endsWith(".ftl")).map((file) => gzipSync(readFileSync(file)).length);
console.log(`another language adds at most: ${Math.round(Math.max(...languages) / 1e3)} kB`);
console.log(`the whole site: ${Math.round(whole / 1e3)} kB (budget 3000)`);
console.log(`a board to tap: ${Math.round(median(visits.map(({ shown }) => shown)))} ms (budget 1000)`);
console.log(`the whole game: ${Math.round(median(visits.map(({ ready }) => ready)))} ms`);
for (const name of Object.keys(visits[0].tasks)) {
  const longest = median(visits.map(({ tasks }) => tasks[name]));
  console.log(`longest task, ${name}: ${longest || "under 50"} ms (budget 100)`);
}
console.log(`nodes a second: ${Math.round(100 * median(shares))}% of native (at least 70%)`);
await browser.close();
site.close();

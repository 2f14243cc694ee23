// Other rules, fair starts, the clock, the editor and other programs' files.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { scenario } from "./harness.js";

scenario("a forbidden cell is marked, and refused with its reason", async (visit) => {
  const me = await visit("#board=15x15:5:renju&moves=f8a1g8a15h6o1h7o15");
  assert.match((await me.cell("h8").getAttribute("aria-label")) ?? "", /forbidden: two open threes/);
  await me.play("h8");
  await me.see("Cell h8 is forbidden");
  assert.match(await me.link(), /renju/);
  assert.deepEqual(await me.violations(), []);
});

scenario("swap2 with a clock and rows that count up survives a reload", async (visit) => {
  const me = await visit();
  await me.press("Settings");
  await me.page.getByLabel("Row 1 is").selectOption("Up");
  await me.press("Save", "New game");
  await me.pick("Gomoku");
  await me.pick("A friend");
  await me.page.getByText("More options").click();
  for (const [name, value] of Object.entries({ rule: "exact", start: "swap2" })) {
    await me.page.locator(`select[name=${name}]`).selectOption(value);
  }
  await me.page.getByRole("radio", { name: "Other", exact: true }).check();
  await me.page.getByLabel("Minutes, plus").fill("5+30");
  await me.press("Start");
  await me.see("to place 3 stones");
  await me.play("h8 a1 h9");
  await me.reload();
  assert.equal(await me.page.locator(".rows span").first().textContent(), "15");
  assert.match(await me.page.locator("[data-side=x] .clock").innerText(), /^[56]:/);
  assert.deepEqual(await me.violations(), []);
  await me.press("Take Black");
  await me.see("Player 1 (White) to move");
  assert.equal(await me.moves(), "h8 a1 h9");
  assert.match(await me.link(), /exact&.*&started=o&moves=h8a15h7$/);
});

scenario("the flag falls by itself", async (visit) => {
  const me = await visit("#board=3&clock=0.02");
  await me.see("Player 1 (X) has run out of time");
});

scenario("a position is set up, analysed and played from", async (visit) => {
  const me = await visit("#view=analysis&board=3");
  await me.press("Set up a position");
  await me.play("a1 b1 c3 c3");
  await me.press("Done");
  await me.settled();
  const friend = await visit(new URL(await me.link()).hash);
  await friend.press("Play from here");
  await friend.play("c1");
  await friend.see("wins, with a1 b1 c1");
});

scenario("other programs' games are opened, and SGF is saved", async (visit) => {
  const me = await visit();
  await me.paste("https://www.gomocalc.com/#/h8i9");
  await me.see("freestyle is assumed");
  assert.equal(await me.moves(), "h8 i7");
  await me.paste("(;RU[renju];B[hh](;W[ih])(;W[ig]))");
  await me.page.locator("#tree .variation").getByText("2. i7").waitFor();
  await me.press("Share");
  const [download] = await Promise.all([me.page.waitForEvent("download"), me.press("Save as .sgf")]);
  assert.match(await readFile(await download.path(), "utf8"), /RU\[renju\].*;B\[hh\]\s*\(;W\[ih\]\)\s*\(;W\[ig\]\)/s);
});

// Ultimate, the cube, gravity and misère.

import assert from "node:assert/strict";

import { scenario } from "./harness.js";

scenario("ultimate shows where to play and who has won a small board, after a reload too", async (visit) => {
  const me = await visit();
  await me.press("New game");
  await me.pick("Ultimate");
  await me.pick("A friend");
  await me.press("Start");
  await me.play("e5 a1");
  await me.see("Cell a1 is not in the small board around e5");
  await me.play("e4 e2 d4 b2 f4");
  await me.reload();
  assert.equal(await me.moves(), "e5 e4 e2 d4 b2 f4");
  assert.equal(await me.page.locator(".board .block.target").count(), 1);
  assert.equal(await me.page.locator(".board .owner.o").count(), 1);
  assert.deepEqual(await me.violations(), []);
});

scenario("under gravity a tap anywhere in a column drops a mark", async (visit) => {
  const me = await visit("#board=7x6:4:gravity");
  await me.play("d1 d1 e3 e6 f2 f1 g1");
  await me.see("Player 1 (X) wins");
  assert.equal(await me.moves(), "d6 d5 e6 e5 f6 f5 g6");
  assert.match(await me.link(), /gravity/);
  assert.deepEqual(await me.violations(), []);
});

scenario("a line through the layers of the cube wins", async (visit) => {
  const me = await visit("#board=8x8:4:cube&moves=a1b1f2c1c7d1");
  await me.play("h8");
  await me.see("Player 1 (X) wins");
  assert.deepEqual(await me.page.locator(".board .layer").allTextContents(), ["1", "2", "3", "4"]);
  assert.deepEqual(await me.violations(), []);
});

scenario("in misère a line loses", async (visit) => {
  const me = await visit("#board=3x3:3:misere&moves=a1c2b1b3");
  await me.play("c1");
  await me.see("Player 2 (O) wins");
});

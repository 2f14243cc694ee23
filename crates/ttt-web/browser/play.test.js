// Whole games, by mouse, finger and keyboard.

import assert from "node:assert/strict";

import { scenario } from "./harness.js";
import { PHONE } from "./support.js";

scenario("the first screen is a board, and the computer answers a click", async (visit) => {
  const me = await visit();
  await me.play("b2");
  assert.equal((await me.moves()).split(" ").length, 2);
  await me.play("b2");
  assert.equal((await me.moves()).split(" ").length, 2);
  await me.press("Undo", "Yes");
  assert.equal(await me.moves(), "");
  await me.press("Redo", "Resign", "Yes");
  await me.see("Computer (O) wins");
  await me.press("Rematch");
  await me.settled();
  assert(await me.button("Undo").isDisabled());
});

scenario("a form starts any board, and refuses one that cannot be won", async (visit) => {
  const me = await visit();
  await me.press("New game");
  await me.pick("Gomoku");
  assert(await me.page.getByRole("radio", { name: "Your level" }).isChecked());
  await me.pick("Your own");
  await me.page.getByLabel("Size").fill("7x6");
  await me.page.getByLabel("In a row", { exact: true }).fill("9");
  await me.press("Start");
  await me.see("2 to 7, not 9");
  await me.page.getByLabel("In a row", { exact: true }).fill("４");
  await me.pick("A friend");
  await me.page.getByRole("textbox", { name: "First player" }).fill("<img src=x onerror=alert(1)>");
  await me.press("Start");
  await me.see("7x6, 4 in a row");
  await me.play("g1 a1 f2 c1 e3 e1 d4");
  await me.see("<img src=x onerror=alert(1)> (X) wins");
});

scenario("every cell of a long line is marked, and no line wraps round the edge", async (visit) => {
  const me = await visit("#board=7&moves=a1a7b1c7d1e7e1g7");
  await me.play("c1");
  assert.equal(await me.page.locator("[aria-label*='winning line']").count(), 5);
  await me.paste("f1 a7 g1 c7 a2 e7 b2");
  await me.see("Player 2 (O) to move");
});

scenario("a whole game and its review need only the keyboard, and are announced", async (visit) => {
  const me = await visit("#board=3");
  const keys = async (names) => {
    for (const name of names.split(" ")) await me.page.keyboard.press(name);
  };
  await keys("Tab Tab Tab Tab Tab Tab Tab Tab Tab");
  assert.equal(await me.page.locator(":focus").getAttribute("aria-label"), "b2, empty");
  await keys("Enter");
  assert.match(await me.page.locator("#news").textContent(), /Player 1 \(X\) plays b2\. Player 2 \(O\) to move/);
  await keys("ArrowUp Enter Home Space End PageDown Enter Home Enter ArrowUp Enter End ArrowUp Enter");
  await me.see("Player 1 (X) wins");
  await keys("w");
  await me.see("O lost the game at move 2");
  await keys("ArrowRight");
  await me.see("Move 3 of 7");
  await keys("Escape n");
  await me.see("Game 2");
});

scenario("a finger plays at once on 3x3, and aims first on gomoku", async (visit) => {
  const me = await visit("#board=3", PHONE);
  for (const name of "a1 b1 c1 a2 b2 c2 b3 a3 c3".split(" ")) await me.cell(name).tap();
  await me.see("Player 1 (X) wins");

  const other = await visit("#board=15", PHONE);
  await other.cell("g8").tap();
  await other.cell("g8").tap();
  assert.equal(await other.moves(), "");
  await other.button("Aim right").tap();
  await other.button("Play h8").tap();
  for (const name of "a1 i8 a2 j8 a3 k8 a4 l8".split(" ")) {
    await other.cell(name).tap();
    await other.button(`Play ${name}`).tap();
  }
  await other.see("Player 1 (Black) wins");
});

scenario("minimax meets a fork, wins at once, and blocks though it is lost", async (visit) => {
  for (const [moves, side, answers] of [
    ["c3b2a1", "x", "b1 a2 c2 b3"],
    ["a1a2b2a3", "o", "c3"],
    ["a1b1b2", "x", "c3"],
  ]) {
    const me = await visit(`#board=3&level=minimax&side=${side}&moves=${moves}`);
    await me.settled();
    assert(answers.includes((await me.moves()).slice(-2)), moves);
  }
});

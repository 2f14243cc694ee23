// Hints, values, reviews, analysis and puzzles.

import assert from "node:assert/strict";

import { scenario } from "./harness.js";

scenario("a hint comes in steps, and values are spoken as well as shown", async (visit) => {
  const me = await visit("#board=7&moves=d4d3e4c4e2e3");
  await me.press("Hint");
  await me.see("Ask again for where");
  await me.press("Hint", "Hint");
  await me.see("Hint: try");
  await me.press("Values of the cells");
  await me.page.locator("[aria-label^='g4, empty, win in 4']").filter({ hasText: "W4" }).waitFor();
});

scenario("a review explains, steps through its lines and sets the errors as puzzles", async (visit) => {
  const me = await visit("#board=15&moves=h8a1i8a15j8o1k8o15l8&nodes=20000");
  await me.press("Review");
  await me.see("move 6, which ignores Black's open three");
  await me.page.locator("#moves button").nth(1).click();
  await me.see("too far from the play");
  await me.page.locator("#moves button").nth(5).click();
  assert.match(await me.cell("i8").getAttribute("aria-label"), /pointed out/);
  await me.button("open three").first().click();
  await me.see("One more stone would make an open four");
  await me.press("Done");
  await me.press("Show why", "Forward", "Forward");
  await me.see("completes a line");
  await me.press("Leave the line", "Better line");
  await me.see("In place of move 6");
  await me.paste(`${me.page.url()}#view=review&board=3&moves=b2b1a1c3a3a2c1`);
  await me.see("O lost the game at move 2");
  await me.press("Practise");
  await me.see("from your own game");
  await me.press("Close", "Play from here");
  await me.see("Back to move 2");
});

scenario("the analysis board takes a pasted game, and finds it again after a side line", async (visit) => {
  const me = await visit("#view=analysis&board=3&nodes=50000");
  await me.paste("1. h8 i9 2. j10 h9 3. g9");
  await me.see("est.");
  await me.press("Back");
  await me.play("a1");
  await me.see("a side line");
  await me.press("Next line");
  assert.equal(await me.moves(), "h8 i9 j10 h9 g9");
  await me.press("Close");
  await me.see("Game 1 against medium");
});

/** The link to a puzzle. @param {string} card */
const puzzle = (card) => `#view=puzzles&board=3&kind=defence&puzzle=${encodeURIComponent(card)}`;

scenario("a puzzle tells a slower win from a wrong move, and counts the streak", async (visit) => {
  const me = await visit(puzzle("win 1 xx./o../.o. x 3"));
  await me.see("X to win in 1");
  await me.play("b2");
  await me.see("wins too, but more slowly");
  await me.play("c1");
  await me.see("Streak: 1");

  await me.paste(new URL(puzzle("defend 3 o../.../... x 3"), me.page.url()).href);
  await me.see("the only defence");
  await me.play("b1");
  await me.see("Not that one");
  await me.press("Try again", "Solution");
  await me.see("Streak: 0 (best 1)");
  await me.press("Step through");
  await me.see("step 1 of");
  assert.match(await me.cell("b2").getAttribute("aria-label"), /^b2, X/);
});

// The main journeys, under a sub-path of a host that redirects.

import assert from "node:assert/strict";

import { anywhere } from "./anywhere.js";

const CELLS = "b2 a1 c3 a3 c1 b1 a2 c2 b3".split(" ");

anywhere(
  "a first game is played to its end and kept, and there is a second visit, and one offline",
  async (me, site) => {
    site.redirects = true;
    await me.open(site.url);
    await me.see("Your turn");
    await me.picture("first");
    await me.play("b2");
    const opening = await me.moves();
    assert.equal(opening.length, 2);
    await me.stored();
    await me.reload();
    assert.deepEqual(await me.moves(), opening);

    while (!(await me.text("button")).includes("Rematch")) {
      const taken = await me.moves();
      await me.play(CELLS.find((cell) => !taken.includes(cell)));
    }
    const [game, result] = [await me.moves(), await me.text("#status")];
    assert.match(result, /wins|draw/i);
    await me.picture("over");
    await me.reload();
    assert.deepEqual([await me.moves(), await me.text("#status")], [game, result]);

    await me.open(site.url);
    assert.deepEqual([await me.moves(), await me.text("#status")], [game, result]);
    await me.press("Rematch");
    await me.see("Game 2");
    await me.press("Your games");
    await me.see("Medium on 3x3");
    await me.picture("scores");

    site.isDown = true;
    await me.open(`${site.url}#board=7&level=minimax&first=x&nodes=1000`);
    await me.play("d4");
    assert.equal((await me.moves()).length, 2);
  },
);

anywhere("a gomoku link opens, gives a hint, and is won and reviewed", async (me, site) => {
  site.redirects = true;
  await me.open(`${site.url}index.html#board=15&moves=h8a1i8a15j8o1k8o15&nodes=20000`);
  await me.hint();
  await me.picture("hint");
  await me.play("l8");
  await me.see("Player 1 (Black) wins");
  await me.picture("won");
  await me.press("Review");
  await me.see("move 6, which ignores Black's open three");
  await me.settled();
  await me.picture("review");
  await me.click("#moves li:nth-child(2) button");
  await me.see("too far from the play");
  await me.press("Close");
  await me.see("Player 1 wins!");
});

anywhere("a position is analysed, and its best move played", async (me, site) => {
  site.redirects = true;
  await me.open(`${site.url}#view=analysis&board=15&moves=h8i9j10h9g9&nodes=50000`);
  await me.see("est.");
  await me.settled();
  await me.picture("analysis");
  await me.click("#top button");
  await me.see("6. ");
});

anywhere("a puzzle is asked for by the form, and one from a link is solved", async (me, site) => {
  site.redirects = true;
  await me.open(site.url);
  await me.press("Puzzles");
  await me.see("Kind");
  await me.picture("form");
  await me.press("Start");
  await me.see("Solution");

  await me.open(`${site.url}#view=puzzles&board=3&puzzle=${encodeURIComponent("defend 3 o../.../... x 3")}`);
  await me.see("the only defence");
  await me.play("b2");
  await me.see("Streak: 1");
  await me.picture("puzzle");
});

anywhere("a question is no taller than its words and buttons need", async (me, site) => {
  await me.open(`${site.url}#board=3&moves=b2`);
  await me.press("Resign");
  const height = await me.wait("the question", () => document.getElementById("confirm").offsetHeight);
  assert(height < 200, `it is ${height} pixels tall`);
});

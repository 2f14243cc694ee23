// The list of games, imports and exports, names, and the analysis board's tree.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

import { scenario } from "./harness.js";
import { database, DESKTOP, terminal, until, Visitor } from "./support.js";

/** @type {(me: Visitor, name: RegExp) => Promise<void>} */
const choose = (me, name) => me.page.getByRole("button", { name }).click();

scenario("games are imported, paged, filtered, deleted and opened, and another tab follows", async (visit, site) => {
  const me = await visit("#board=3&x=Ann&o=Bob");
  await me.play("a1 a2 b1 b2 c1");
  const other = await Visitor.arrive(me.context, site.url, me.faults);
  await other.press("Your games");
  await me.press("Your games");
  await me.import(database(205));
  await me.see("Added 205 games");
  await me.reload();
  await other.see("1 to 20 of 206");
  await me.press("Your games", "Oldest");
  await me.see("201 to 206 of 206");
  await me.page.getByText("Name and dates").click();
  await me.page.getByRole("searchbox").fill("bob");
  await me.see("1 to 1 of 1");
  await me.page.getByRole("searchbox").fill("no 137");
  await choose(me, /^Delete: No 137/);
  await me.press("No");
  await choose(me, /^Delete: No 137/);
  await me.press("Yes");
  await me.see("No game fits that");
  await other.see("1 to 20 of 205");
  await me.import(database(205));
  await me.see("204 were here already");
  await choose(me, /^No 137/);
  await until("the chosen game", async () => (await me.moves()) === "h8 i8");
});

scenario("the library has a chart of progress, small boards, and filters to choose from", async (visit) => {
  const me = await visit("#board=15&level=ladder&first=x");
  for (const cell of ["h8", "a1", "c3"]) {
    await me.play(cell);
    await me.press("Resign", "Yes", "Rematch");
  }
  await me.paste(`${me.page.url()}#board=3&x=Ann&moves=b2`);
  await me.see("Ann");
  await me.press("Your games");
  assert.deepEqual(await me.page.locator("#progress-chart span").allInnerTexts(), ["Learner", "Newcomer"]);
  const counts = ["#progress-chart .loss", "#games .wooden circle"].map((it) => me.page.locator(it).count());
  assert.deepEqual(await Promise.all(counts), [3, 6]);
  await me.page.locator("#filter [name=board]").selectOption({ label: "15x15, 5 in a row" });
  await me.see("1 to 4 of 4");
  await me.page.locator("#filter [name=opponent]").selectOption({ label: "Beginner" });
  await me.see("1 to 1 of 1");
});

scenario("a day is the player's own, not UTC's", async (visit) => {
  const me = await visit("#board=3", { ...DESKTOP, timezoneId: "Pacific/Auckland" }, () => {
    const now = Date.now;
    const shift = Date.UTC(2027, 0, 15, 18) - now();
    Date.now = () => now() + shift;
  });
  await me.play("b2");
  await me.press("Your games");
  assert.equal(await me.page.locator("#games small").textContent(), "2027-01-16");
});

scenario("one file carries the scores to the terminal, and from there to another browser", async (visit) => {
  const me = await visit("#board=7&level=ladder&first=x");
  await me.play("d4");
  await me.press("Resign", "Yes", "Your games");
  const folder = await mkdtemp(path.join(tmpdir(), "ttt-"));
  const [file, env] = [path.join(folder, "all.ttt"), { ...process.env, TTT_DATA_DIR: path.join(folder, "data") }];
  terminal(["games", "import", await me.download("Export all")], { env });
  assert.equal(JSON.parse(terminal(["progress", "--json"], { env })).losses, 1);
  terminal(["games", "export", file], { env });

  const elsewhere = await visit();
  await elsewhere.press("Share");
  await elsewhere.page.locator("#file").setInputFiles(file);
  await elsewhere.see("is a library, with its scores");
  await elsewhere.press("Import all");
  await elsewhere.see("The ladder is at Beginner");
  await elsewhere.press("Start afresh", "Yes");
  await elsewhere.see("There are no games yet");
  await elsewhere.reload();
  await elsewhere.press("Your games", "Undo the reset");
  await elsewhere.see("Against Learner: 0 won, 0 drawn, 1 lost.");
  await rm(folder, { recursive: true });
});

scenario("a name follows its player through the form", async (visit) => {
  const me = await visit("#board=3&x=Ann&o=Bob");
  await me.press("New game");
  await me.pick("Hard");
  await me.page.getByRole("radio", { name: "O", exact: true }).check();
  await me.press("Start");
  await me.see("against Hard");
  await me.reload();
  const names = () => Promise.all(["x", "o"].map((side) => me.page.locator(`[data-side=${side}] .name`).innerText()));
  assert.deepEqual(await names(), ["Hard", "Ann"]);
  await me.press("New game");
  await me.pick("A friend");
  await me.press("Start");
  await me.see("Player 2");
  assert.deepEqual(await names(), ["Ann", "Player 2"]);
});

scenario("a stray paste is asked about, and a link among words opens", async (visit) => {
  const me = await visit("#board=7&moves=d4");
  await me.paste("42");
  await me.press("No");
  assert.equal(await me.moves(), "d4");
  await me.paste("42");
  await me.press("Yes");
  await me.see("1. g6");
  const friend = await visit("#board=3&moves=b2a1");
  await me.paste(`Your move: ${(await friend.link()).replace("http://", "")}. Good luck!`);
  await me.see("2. a1");
});

scenario("against the computer the clock stands behind a dialog", async (visit) => {
  const me = await visit("#board=3&level=easy&first=x&clock=5");
  await me.press("Rules");
  const time = () => me.page.locator("[data-side=x] .clock").textContent();
  const before = await time();
  await me.page.waitForTimeout(1500);
  assert.equal(await time(), before);
  await me.press("Done");
  await me.page.locator("[data-side=x] .clock").filter({ hasNotText: before }).waitFor();
});

scenario("a tree is picked from a file, walked, commented on, changed and saved", async (visit) => {
  const me = await visit("#board=15&rule=renju&nodes=2000");
  await me.paste("(;GM[1]SZ[15];B[hh](;W[ig];B[ii])(;W[hg]C[Direct.]))(;GM[5]SZ[15];B[hh])");
  await choose(me, /^1\. /);
  await me.press("2. h7");
  const comment = me.page.getByLabel("Comment on move 2");
  assert.deepEqual(
    [await comment.inputValue(), await me.page.locator("#study-rule").inputValue()],
    ["Direct.", "renju"],
  );
  // These letters are also keys of the page.
  await comment.fill("");
  await comment.pressSequentially("<i>spam</i> v");
  await me.reload();
  assert.deepEqual([await comment.inputValue(), await me.moves()], ["<i>spam</i> v", "h8 h7"]);

  await me.press("Make it the main line");
  await me.page.locator("#study-rule").selectOption("exact");
  await me.press("Share");
  assert.match(await readFile(await me.download("Save a file"), "utf8"), /exact.*moves: h8 h7\n.*spam.*line 2: i7 i9/s);
  await me.download("Save as .psq");
  await me.see("cannot hold these");
  await me.press("Done", "2. i7", "Delete from here", "Yes");
  await me.reload();
  assert.equal(await me.moves(), "h8 h7");
  assert.equal(await me.page.locator("#tree .variation").count(), 0);
});

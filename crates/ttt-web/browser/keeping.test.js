// Links, files, storage, the browser's own buttons, and life offline.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";

import { build } from "./builds.js";
import { scenario } from "./harness.js";
import { terminal, Visitor } from "./support.js";

const folder = await mkdtemp(path.join(tmpdir(), "ttt-"));
after(() => rm(folder, { recursive: true }));

scenario("two friends play by links, and a bad link leaves the game as it is", async (visit, site) => {
  const ann = await visit("#board=7");
  await ann.play("d4");
  const bob = await visit(new URL(await ann.link()).hash);
  await bob.play("c3");
  await ann.page.goto(await bob.link());
  await ann.play("e4");
  await ann.reload();
  assert.equal(await ann.moves(), "d4 c3 e4");

  for (const [hash, cause] of [
    ["board=7&moves=d4d4", "d4 is taken"],
    ["board=99", "2 to 26"],
    ["position=%3Cscript%3E%ff", "none of the formats"],
    ["nonsense", "no part of a link"],
    ["level=easy", "holds no game"],
    [new URL(await ann.link()).hash.slice(1, -2), "cut short"],
  ]) {
    await ann.page.goto(`${site.url}#${hash}`);
    await ann.see(cause);
    assert.equal(await ann.moves(), "d4 c3 e4");
  }
});

scenario("Back closes what is open, Forward opens it again, and Reload keeps it", async (visit) => {
  const me = await visit("#board=3&moves=b2b1a1c3a3a2c1");
  await me.press("Rules");
  await me.page.goBack();
  await me.page.locator("dialog[open]").waitFor({ state: "detached" });
  await me.press("Review");
  await me.see("lost the game at move");
  await me.reload();
  await me.see("lost the game at move");
  await me.page.goBack();
  await me.see("Player 1 (X) wins");
  await me.page.goForward();
  await me.see("lost the game at move");
  await me.press("Close");
  await me.page.waitForFunction(() => !history.state.isOver);
  await me.page.goBack();
  assert.equal(me.page.url(), "about:blank");
});

scenario("Back returns from practice to the review that it came from", async (visit) => {
  const me = await visit("#board=3&moves=b2b1a1c3a3a2c1");
  await me.press("Review");
  await me.see("lost the game at move 2");
  await me.press("Play from here");
  await me.see("practice");
  await me.play("a1");
  await me.page.goBack();
  await me.see("Move 2 of 7");
  await me.press("Close");
  await me.see("practice");
  assert.equal(await me.moves(), "b2 a1");
});

scenario("the same seed and nodes give the terminal's game, and each opens the other's files", async (visit) => {
  for (const [size, level, name] of [
    ["15", "minimax", "Champion"],
    ["7", "minimax", "Champion"],
    ["15", "skill-6", "Skilled"],
  ]) {
    const me = await visit(`#board=${size}&level=${level}&first=o&seed=5&nodes=30000`);
    await me.settled();
    await me.play("a1 g1 a7");
    const file = path.join(folder, `${size}${level}.ttt`);
    const options = `--size ${size} --level ${level} --first o --seed 5 --nodes 30000`.split(" ");
    const played = terminal(options, { input: `a1\ng1\na7\nsave ${file}\n` }).matchAll(/ plays (\w+)/g);
    const moves = [...played].map((found) => found[1]).join(" ");
    assert.equal(await me.moves(), moves);

    for (const label of ["Save a file", "Save as .psq"]) {
      await me.press("Share");
      const [download] = await Promise.all([me.page.waitForEvent("download"), me.press(label)]);
      await me.press("Done");
      const review = JSON.parse(terminal(["review", "--json", "--nodes", "1", await download.path()]));
      assert.equal(review.moves.map(({ move }) => move).join(" "), moves);
    }
    const other = await visit();
    await other.press("Share");
    await other.page.locator("#file").setInputFiles(file);
    await other.see(`against ${name}`);
    assert.equal(await other.moves(), moves);
  }
});

scenario("a file can be dropped and a position pasted, and a bad one changes nothing", async (visit) => {
  const me = await visit("#board=3");
  const drop = (bytes) =>
    me.page.evaluate((bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "my.psq"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, bytes);
  await drop([...Buffer.from("\ufeffPiskvorky 20x20, 11:11, 0\r\n10,10,0\r\n11,11,0\r\n", "utf16le")]);
  await me.see("20x20");
  await drop([0x89, 0x50, 0x4e, 0x47, 0, 0xff]);
  await me.see("my.psq cannot be opened. This is none of the formats");
  await drop(5_000_000);
  await me.see("larger than 1 MiB");
  assert.equal(await me.moves(), "j10 k11");
  await me.paste("[['X','O',''],['','X',None],['','','']]");
  await me.cell("b2").and(me.page.locator(".x")).waitFor();
});

scenario("games and scores survive a closed tab, and two tabs follow each other", async (visit, site) => {
  const first = await visit("#board=7&level=ladder&first=x");
  await first.play("d4");
  const second = await Visitor.arrive(first.context, site.url, first.faults);
  assert.equal(await second.moves(), await first.moves());
  await second.press("Resign", "Yes");
  await first.see("Player (X) resigns");
  await Promise.all([first.page.close(), second.page.close()]);

  const later = await Visitor.arrive(first.context, site.url, first.faults);
  await later.see("Player (X) resigns");
  await later.press("Rematch");
  await later.see("Game 2 against Beginner");
  await later.press("Your games");
  await later.see("Against Learner: 0 won, 0 drawn, 1 lost.");
  await later.page.getByRole("button", { name: /^Player lost to Learner/ }).click();
  await later.see("of 2");
  await later.press("Close");
  await later.see("Game 2 against Beginner");
  await later.press("Your games", "Start afresh", "Yes");
  assert.doesNotMatch(await later.page.locator("#scores-body").textContent(), /lost/);
});

scenario("two tabs follow each other in a game with a clock", async (visit, site) => {
  const first = await visit("#board=3&x=Ann&o=Bob&clock=30");
  await first.play("a3");
  const second = await Visitor.arrive(first.context, site.url, first.faults);
  await second.play("b2");
  await first.see("2. b2");
  await first.play("c3");
  await second.see("3. c3");
});

scenario("it can be installed, takes a new version without losing the game, and works offline", async (visit, site) => {
  const me = await visit();
  await me.play("b2");
  const game = await me.moves();
  await me.page.waitForFunction(() => navigator.serviceWorker.controller);
  const { installabilityErrors } = await (await me.context.newCDPSession(me.page)).send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  site.folder = await build("next");
  await me.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await me.see("A new version is ready");
  site.close();
  await Promise.all([me.page.waitForEvent("load"), me.press("Reload")]);
  await me.ready();
  assert.match(await me.page.locator("script").getAttribute("src"), /^build-next/);
  assert.equal(await me.moves(), game);
  await me.press("Hint", "Yes");
  await me.see("Hint:");
});

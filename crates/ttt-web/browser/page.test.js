// What fingers, forms and small windows do to the page.

import assert from "node:assert/strict";

import { scenario } from "./harness.js";
import { DESKTOP, PHONE } from "./support.js";

/** @import { Visitor } from "./support.js" */

const QUICK = { ...PHONE, hasQuickFingers: true };

/** Two taps on the middle of an element, and then a pause, so that the next is a tap of its own. */
async function doubleTap(me, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  // The page goes by the taps' own times, and a busy machine must not part them.
  const [session, timestamp] = [await me.context.newCDPSession(me.page), Date.now() / 1000];
  for (const [index, type] of ["mousePressed", "mouseReleased", "mousePressed", "mouseReleased"].entries()) {
    const place = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
    await session.send("Input.dispatchMouseEvent", { type, ...place, timestamp: timestamp + 0.05 * index });
  }
  await me.settled();
  await me.page.waitForTimeout(700);
}

/** @type {(me: Visitor) => Promise<unknown>} */
const place = (me) => me.page.locator("#board").boundingBox();
/** @type {(me: Visitor, selector: string) => Promise<string>} */
const shown = async (me, selector) =>
  (await me.page.locator(selector).filter({ visible: true }).allInnerTexts()).join();

scenario("a double tap on Play, Rematch, Next puzzle or Start does one thing", async (visit) => {
  const me = await visit("#board=15&level=easy&first=x", QUICK);
  await me.cell("h8").tap();
  await doubleTap(me, me.button("Play h8"));
  assert.deepEqual([(await me.moves()).split(" ").length, await shown(me, "dialog, [popover]")], [2, ""]);

  const won = await visit("#board=3&moves=a1a2b1b2c1", QUICK);
  await doubleTap(won, won.button("Rematch"));
  await won.see("Game 2");
  assert.doesNotMatch(await shown(won, "#panel, dialog"), /help|Hint|give this game up/);
  await won.press("New game");
  await doubleTap(won, won.button("Start"));
  assert.deepEqual([await won.moves(), await shown(won, "dialog, [popover]")], ["", ""]);

  const solver = await visit(`#view=puzzles&board=3&puzzle=${encodeURIComponent("win 1 xx./o../.o. x 3")}`, QUICK);
  await solver.see("X to win in 1");
  await solver.play("c1");
  await doubleTap(solver, solver.button("Next puzzle"));
  assert(await solver.button("Solution").isVisible());
  assert.doesNotMatch(await shown(solver, "#panel"), /Hint:/);
});

scenario("a tap beside a menu only closes it", async (visit) => {
  const me = await visit("#board=3", PHONE);
  for (const menu of ["Menu", "More"]) {
    await me.button(menu).tap();
    await me.cell("a1").tap();
    assert.deepEqual([await me.moves(), await shown(me, "[popover]")], ["", ""]);
  }
  await me.cell("a1").tap();
  await me.see("1. a1");
});

scenario("help that costs points asks first, and only once", async (visit) => {
  const me = await visit("#board=7&level=hard&first=x");
  await me.play("d4");
  for (const help of ["Hint", "Undo", "Values of the cells"]) {
    await me.press(help);
    await me.see("earns no points");
    await me.press("No");
  }
  assert.doesNotMatch(await shown(me, "#panel"), /with help/);
  await me.press("Hint", "Yes");
  await me.see("Ask again for where");
  await me.press("Hint");
  await me.see("Ask again for the move");
});

scenario("an aim does not outlast its board", async (visit) => {
  const me = await visit("#board=15", PHONE);
  await me.cell("o15").tap();
  await me.press("New game");
  const chosen = await me.page
    .locator("#setup label:has([type=radio]:checked) span")
    .filter({ visible: true })
    .allInnerTexts();
  assert.deepEqual(chosen, ["Gomoku", "A friend", "In turn", "None"]);
  await me.pick("Classic");
  await me.press("Start");
  await me.see("3x3, 3 in a row");
  assert.deepEqual([await shown(me, "#aim"), await me.page.locator(".aimed").count()], ["", 0]);
  await me.cell("b2").tap();
  await me.see("1. b2");
});

scenario("a clock is understood as people type it, and a fault is told beside its field", async (visit) => {
  const me = await visit("#board=3", PHONE);
  const start = async (clock, name = "") => {
    await me.page.getByRole("radio", { name: "Other", exact: true }).check();
    await me.page.getByLabel("Minutes, plus").fill(clock);
    await me.page.getByRole("textbox", { name: "First player" }).fill(name);
    await me.press("Start");
  };
  for (const [typed, time] of Object.entries({ "5 min": "5:00", "1:30": "1:30", "4|3": "4:00" })) {
    await me.press("New game");
    await start(typed);
    await me.page.locator("[data-side=o] .clock").getByText(time).waitFor();
  }
  await me.press("New game");
  for (const [clock, name, field, cause] of [
    ["soon", "", "time", /such as 5\+3/],
    ["5", "n".repeat(200), "own", /at most \d+ characters/],
  ]) {
    await start(clock, name);
    assert.match(await shown(me, "#fault"), cause);
    assert.equal(await me.page.locator("[aria-invalid=true]").getAttribute("name"), field);
    const isOnTop = (fault) => {
      const { left, top, height } = fault.getBoundingClientRect();
      return document.elementFromPoint(left + 5, top + height / 2) === fault;
    };
    assert(await me.page.locator("#fault").evaluate(isOnTop));
  }
});

scenario("Play is in view on a wide touch screen, and is not offered for a taken cell", async (visit) => {
  for (const viewport of [
    { width: 844, height: 340 },
    { width: 1024, height: 700 },
  ]) {
    const me = await visit("#board=15&moves=h8", { ...PHONE, viewport });
    await me.cell("h8").tap();
    assert(await me.button("Play h8").isDisabled());
    await me.button("Aim right").tap();
    const { y, height } = await me.button("Play i8").boundingBox();
    assert(y + height <= viewport.height);
    await me.button("Play i8").tap();
    await me.see("2. i8");
  }
});

scenario("a long name, swap2, help and the end of a game leave the board where it is", async (visit) => {
  for (const device of [PHONE, DESKTOP]) {
    const me = await visit("#board=15", device);
    const first = await place(me);
    await me.paste(`${me.page.url()}#board=15&start=swap2&clock=5&nodes=2000&x=${"W".repeat(24)}`);
    await me.see("to place 3 stones");
    for (const step of ["h8 i9 j10", "Take Black", "Hint", "Resign", "Yes"]) {
      assert.deepEqual(await place(me), first);
      await (/\d/.test(step) ? me.play(step) : me.press(step));
      await me.settled();
    }
    await me.see("resigns");
    assert.deepEqual(await place(me), first);
  }
});

scenario("Cancel changes nothing, a form remembers its last choice, and renju brings its board", async (visit) => {
  const me = await visit("#board=3");
  await me.press("Settings");
  await me.page.getByLabel("Row 1 is").selectOption("Up");
  await me.press("Cancel");
  await me.reload();
  assert.equal(await me.page.locator(".rows span").first().textContent(), "1");

  for (const [form, board, rules] of [
    ["Puzzles", "Large", "7x7"],
    ["Analysis", "Gomoku", "15x15"],
  ]) {
    await me.press(form);
    await me.pick(board);
    if (form === "Puzzles") await me.pick("Find the only defence");
    await me.press("Start");
    await me.see(rules);
    await me.press("Close");
  }
  await me.reload();
  for (const [form, choices] of [
    ["Puzzles", ["Large", "Find the only defence"]],
    ["Analysis", ["Gomoku"]],
  ]) {
    await me.press(form);
    for (const name of choices) assert(await me.page.getByRole("radio", { name }).first().isChecked(), name);
    await me.press("Cancel");
  }

  await me.press("New game");
  await me.page.getByText("More options").click();
  await me.page.locator("select[name=rule]").selectOption("renju");
  await me.press("Start");
  await me.see("15x15, renju");
});

scenario("a banner covers no cell and goes with its cause, and the result outlasts a tap", async (visit) => {
  const me = await visit("#board=99", PHONE);
  await me.see("That link cannot be opened");
  const [board, banner] = [await place(me), await me.page.locator("#banner").boundingBox()];
  assert(banner.y >= board.y + board.height);
  await me.play("b2");
  assert.equal(await shown(me, "#banner"), "");

  await me.press("Resign", "Yes");
  await me.see("You lose");
  const [words, moves] = [await shown(me, "#panel"), await me.moves()];
  await me.page.locator("[aria-label$=empty]").first().tap();
  assert.equal(await shown(me, "#panel"), words);
  await me.press("Undo");
  await me.see("The resignation is taken back");
  assert.equal(await me.moves(), moves);
});

scenario("the signs on the board are explained, and a small chance is not green", async (visit) => {
  const me = await visit("#view=analysis&board=15x15:5:renju&moves=f8a1g8a15h6o1h7o15&nodes=30000");
  await me.see("Black may not play here");
  await me.paste(`${me.page.url()}#view=analysis&board=15&moves=h8i9j10h9g9&nodes=30000`);
  await me.see("chances, as an estimate");
  await me.settled();
  const notes = await me.page.locator(".cell.unknown .note").allInnerTexts();
  assert(notes.length > 0 && notes.every((note) => /^[1-9]\d?%$/.test(note)), notes.join());
  assert.equal(await me.page.locator(".cell.unknown.win").count(), 0);
  await me.paste(`${me.page.url()}#view=analysis&board=3&moves=b2b1a1`);
  await me.see("a sure loss; a number counts");
});

scenario("a best line is shown on the board while it is pointed at or pressed", async (visit) => {
  const me = await visit("#view=analysis&board=15&moves=h8i9j10h9g9&nodes=30000");
  await me.settled();
  const line = me.page.locator("#top .line").first();
  const moves = (await line.innerText()).split(" ");
  await line.click();
  await me.page.mouse.move(0, 0);
  assert.equal(await me.page.locator(".cell.ahead").count(), moves.length + 1);
  assert.equal(await me.cell(moves[0]).innerText(), "2");
  await me.page.keyboard.press("Escape");
  assert.deepEqual([await me.page.locator(".cell.ahead").count(), await line.isVisible()], [0, true]);
});

scenario("numbers, marks in place of stones, and the mute are remembered", async (visit) => {
  const me = await visit("#board=15&moves=h8i9", DESKTOP, () => {
    const start = OscillatorNode.prototype.start;
    window.notes = 0;
    OscillatorNode.prototype.start = function (time) {
      window.notes += 1;
      start.call(this, time);
    };
  });
  await me.play("j10");
  await me.page.waitForFunction(() => window.notes > 0);
  await me.press("Move numbers", "Sound", "Settings");
  await me.page.getByLabel("Pieces").selectOption("marks");
  await me.press("Save");
  await me.reload();
  await me.play("a1");
  await me.see("Player 1 (X) to move");
  await me.page.waitForTimeout(200);
  const counts = [await me.page.locator(".stone").count(), await me.page.evaluate("notes")];
  assert.deepEqual([await me.cell("j10").innerText(), counts], ["3", [0, 0]]);
});

scenario("a first visitor's tap counts, though the game has not loaded yet", async (visit, site) => {
  const me = await visit("", { ...PHONE, serviceWorkers: "block" });
  await me.page.evaluate(() => localStorage.clear());
  const held = new Promise((hold) => void me.page.route(/wasm$/, hold));
  await me.page.goto(`${site.url}?again`, { waitUntil: "commit" });
  await me.page.getByRole("gridcell", { name: "a3" }).tap();
  await me.page.locator(".cell.x").waitFor();
  await (await held).continue();
  await me.see("2. ");
  assert.match(await me.moves(), /^a3 /);
});

scenario("there are icons for Android and iOS, and a picture for a shared link", async (visit) => {
  const me = await visit();
  const sizes = await me.page.evaluate(async () => {
    const { icons } = await (await fetch("manifest.webmanifest")).json();
    const files = [
      document.querySelector("[rel=apple-touch-icon]").href,
      ...icons.map(({ src }) => src),
      document.querySelector("[property='og:image']").content,
    ];
    return Promise.all(files.map(async (file) => (await createImageBitmap(await (await fetch(file)).blob())).width));
  });
  assert.deepEqual(sizes, [180, 192, 512, 512, 1200]);
});

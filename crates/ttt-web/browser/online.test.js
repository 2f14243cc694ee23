// Games between two profiles through a real server, with a watcher.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";

import { scenario } from "./harness.js";
import { built, fullScreen, openRoom, Server, stop, takeTurns } from "./servers.js";
import { DESKTOP, PHONE, until, Visitor } from "./support.js";

/** @type {(name: string, body: (visit: import("./harness.js").Visit, server: Server) => Promise<void>) => void} */
const online = (name, body) => scenario(name, body, Server.start);

/** @param {Visitor} one */
const clocks = (one) =>
  Promise.all(["x", "o"].map((side) => one.page.locator(`[data-side=${side}] .clock`).innerText()));

/** @param {Visitor} one */
async function games(one) {
  await one.press("Your games");
  const listed = await one.page.locator("#games .game > span").allTextContents();
  await one.press("Done");
  return listed.map((text) => text.split(" on ")[0]);
}

scenario("a static host offers no online play, and says so of a room's link", async (visit) => {
  const me = await visit("#room=K7M-4Q9-XB2");
  await me.see("No server for online play");
  await me.press("New game");
  await me.pick("A friend");
  assert.equal(
    await me.page.getByText("online").filter({ visible: true }).filter({ hasNotText: "No server" }).count(),
    0,
  );
});

online("3x3 goes through reloads, refusals, a rematch and a restart of the server", async (visit, server) => {
  const ann = await visit();
  const link = await openRoom(ann, { name: "<b>Ann</b>" });
  assert.match(link, /^http:\/\/127.0.0.1:\d+\/#room=\w{3}-\w{3}-\w{3}$/);
  await until("the QR code", () => ann.page.locator("#room-qr").evaluate((image) => image.naturalWidth));
  assert.deepEqual(await ann.violations(), []);
  const again = await Visitor.arrive(ann.context, link);
  await again.see("Waiting for your friend");
  await again.page.close();

  const bo = await visit(link, PHONE);
  await bo.see("<b>Ann</b> (X) to move");
  await bo.press("Add your name");
  await bo.page.locator("#room-name").fill("Bo");
  await bo.press("Done");
  const cy = await visit();
  await cy.press("Play online");
  await cy.page.getByLabel("A friend's code").fill(link.split("=")[1].toLowerCase().replaceAll("-", " "));
  await cy.press("Join");
  await cy.see("Watching game 1");
  await ann.see("1 watching");
  const all = [ann, bo, cy];

  await takeTurns(all, "b2 a1");
  for (const one of all) await one.reload();
  for (const one of [bo, cy]) await one.cell("c3").click({ force: true });
  for (const name of ["Hint", "Values", "Analyse", "Review"])
    assert.equal(await ann.page.getByText(name, { exact: true }).count(), 0);
  await ann.press("Analysis", "Start");
  await ann.see("are off until");
  await ann.press("Cancel");
  for (const [answer, result] of [
    ["Decline", "declined the undo"],
    ["Accept", "Taken back: a1"],
  ]) {
    await bo.press("Undo");
    await ann.see("Bo (O) asks to take a move back");
    assert.deepEqual(await ann.violations(), []);
    await ann.press(answer);
    await bo.see(result);
  }
  await takeTurns(all, "a2 a1");
  await server.kill();
  await bo.see("Connecting");
  await server.restart();
  await ann.page.locator(".presence.here").nth(1).waitFor();
  await takeTurns(all, "b1 c3");
  await Promise.all([ann.see("You win"), bo.see("You lose"), cy.see("<b>Ann</b> wins")]);

  await bo.press("Rematch");
  await ann.press("Decline");
  await bo.see("declined the rematch");
  await bo.press("Rematch", "Review");
  await bo.see("Move ");
  await bo.reload();
  await bo.see("Move ");
  await ann.press("Accept");
  for (const one of all) await one.see(/game 2 in room/i);
  await takeTurns(all, "b2");
  await ann.press("Offer a draw");
  await bo.press("Accept");
  await ann.see("Draws: 1");
  await ann.reload();
  assert.deepEqual(
    await bo.page
      .locator(".wins")
      .allInnerTexts()
      .then((all) => all.map((it) => it.at(-1))),
    ["0", "1"],
  );
  const played = ["<b>Ann</b> drew with Bo", "<b>Ann</b> beat Bo"];
  assert.deepEqual([await games(ann), await games(bo), await games(cy)], [played, played, []]);
});

online("renju with swap2 and a clock goes through a connection that is cut", async (visit, server) => {
  const [ann, wire] = [await visit(), await server.wire()];
  const link = await openRoom(ann, { board: "Gomoku", clock: "5+3", rule: "renju", start: "swap2" });
  const bo = await visit(wire.url + new URL(link).hash);
  await bo.see("to place 3 stones");
  const all = [ann, bo, await visit(link)];
  await takeTurns(all, "f8 a1 g8");
  await bo.reload();
  await bo.press("Take Black");
  await ann.see("Your turn");
  await takeTurns(all, "a15 h6 o1 h7 o15");
  await bo.cell("h8").click({ force: true });
  await bo.see("Cell h8 is forbidden");

  wire.cut();
  await bo.cell("e8").click();
  await bo.see("Connecting");
  await ann.see("Player 2 is away");
  assert.match(await ann.moves(), /o15$/);
  wire.mend();
  await until("the move that was held up", async () => (await ann.moves()).endsWith("o15 e8"));
  await ann.press("Offer a draw");
  await bo.press("Decline");
  await ann.reload();
  await takeTurns(all, "a3 d8 a5 c8");
  await Promise.all([ann.see("You lose"), bo.see("You win")]);
  const [times, ...others] = await Promise.all(all.map(clocks));
  assert.deepEqual(others, [times, times]);
  assert.match(times[1], /^[45]:/);
  await ann.press("Rematch");
  await bo.press("Accept");
  await ann.see("to place 3 stones");
});

online("a game of ultimate waits in the list, which says whose turn it is", async (visit) => {
  const ann = await visit("", DESKTOP);
  const link = await openRoom(ann, { board: "Ultimate" });
  const bo = await visit(link);
  await bo.see("Ann (X) to move");
  const all = [ann, bo, await visit(link)];
  await takeTurns(all, "e5");
  await ann.press("Leave the room", "Play online");
  await ann.see("Player 2 to move");
  assert.deepEqual(await ann.violations(), []);
  await bo.see("Ann is away");
  await takeTurns([bo], "d4");
  await ann.reload();
  await ann.page.locator("#rooms-due", { hasText: "1" }).waitFor();
  await ann.page.locator("#open-online").click();
  await ann.page.locator("#rooms .game", { hasText: "Your turn" }).click();

  const isOver = () => bo.page.locator("[data-phase=Over]").count();
  for (let moves = 2; !(await isOver()); moves += 1) {
    const mover = all[moves % 2];
    await mover.page.locator("[data-phase=ToMove]").waitFor();
    const label = await mover.page.locator("[role=gridcell].open").first().getAttribute("aria-label");
    await takeTurns(all, label.split(",")[0]);
  }
  const results = await Promise.all(all.map((one) => one.page.locator("#status").innerText()));
  assert.equal(new Set(results).size, 1);
  await ann.press("Rematch");
  await bo.press("Accept");

  // A game that ends while one is away reaches the library all the same.
  await ann.press("Leave the room");
  await bo.press("Resign", "Yes");
  await bo.see("You lose");
  await ann.page.locator("#open-online").click();
  await ann.see("resigns");
  await ann.press("Done");
  assert.equal((await games(ann)).length, 2);
});

online("a question ends with its game, a wrong code is told, and a rematch finds one who has left", async (visit) => {
  const ann = await visit();
  const bo = await visit(await openRoom(ann));
  await takeTurns([ann, bo], "b2");
  await ann.press("Play online");
  await ann.page.getByLabel("A friend's code").fill("BBB-BBB-BBB");
  await ann.press("Join");
  await ann.page.locator("#online-error", { hasText: "no room with that code" }).waitFor();
  await ann.press("Done", "Resign");
  await bo.press("Resign", "Yes");
  await ann.page.locator("#confirm").waitFor({ state: "hidden" });
  await ann.press("Leave the room");
  await bo.press("Rematch");
  await bo.see("You have offered");
  await ann.reload();
  await ann.page.locator("#rooms-due", { hasText: "1" }).click();
  await ann.see("offers a rematch");
});

online("a browser plays ttt-tui", async (visit, server) => {
  const tui = fullScreen(server, [
    "--online",
    "--server",
    server.url,
    "--first",
    "x",
    "--name",
    "Tui",
    "--labels",
    "letters",
  ]);
  const me = await visit((await tui.see(/http\S+#room=\S+/))[0]);
  for (const [own, other] of [
    ["a1", "a2"],
    ["b1", "b2"],
    ["a3", "c2"],
  ]) {
    await tui.see(/Tui \(X\) to move/);
    tui.press(own, "Enter");
    await me.see("Your turn");
    await takeTurns([me], other);
    await tui.see(new RegExp(`plays ${other}`));
  }
  await me.see("You win");
  await tui.see(/Player 2 \(O\) wins/);
});

online("the example's bot joins a room and plays", async (visit, server) => {
  const me = await visit();
  const bot = spawn(built("examples/live_bot"), [await openRoom(me), "minimax"], { stdio: "inherit" });
  server.endings.push(() => stop(bot));
  await me.see("Bot (minimax) has joined");
  await me.cell("a1").click();
  await until("its answer", async () => (await me.moves()) === "a1 b2");
  await me.press("Offer a draw");
  await me.see("declined");
  await me.press("Resign", "Yes", "Rematch");
  await me.see("Game 2");
});

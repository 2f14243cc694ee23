// A real ttt-server, a wire to it that can be cut, and ttt-tui in tmux. `cargo build` must have made them.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";

import { SITE, TARGET, until } from "./support.js";

/** @import { ChildProcess } from "node:child_process" */
/** @import { Socket } from "node:net" */
/** @import { Visitor } from "./support.js" */

/** @param {string} name */
export const built = (name) => path.join(TARGET, "debug", name);

export const scratch = () => mkdtemp(path.join(tmpdir(), "ttt-"));

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** @param {ChildProcess} child */
export async function stop(child, signal = "SIGKILL") {
  if (child.kill(signal)) await once(child, "exit");
}

export class Server {
  url = "";
  folder = "";
  port = 0;
  /** What to do when it is closed. @type {(() => unknown)[]} */
  endings = [];
  /** @type {ChildProcess} */
  #child;

  static async start() {
    const server = Object.assign(new Server(), { folder: await scratch(), port: await freePort() });
    server.url = `http://127.0.0.1:${server.port}/`;
    await server.restart();
    return server;
  }

  async restart() {
    const options = ["--listen", String(this.port), "--data", this.folder, "--site", SITE];
    this.#child = spawn(built("ttt-server"), options, { stdio: ["ignore", "ignore", "inherit"] });
    await until("the server", async () => (await fetch(`${this.url}health`)).ok);
  }

  kill() {
    return stop(this.#child);
  }

  async close() {
    for (const end of this.endings) await end();
    await this.kill();
    await rm(this.folder, { recursive: true });
  }

  /** Another address for it. While that is cut, bytes are lost without a word, as when a phone leaves its network. */
  async wire() {
    /** @type {Set<Socket>} */
    const [sockets, dead] = [new Set(), new Set()];
    let isCut = false;
    const relay = createServer((near) => {
      const far = connect(this.port, "127.0.0.1");
      for (const [from, to] of [
        [near, far],
        [far, near],
      ]) {
        sockets.add(from);
        if (isCut) dead.add(from);
        from.on("data", (bytes) => dead.has(from) || to.write(bytes));
        from.on("close", () => dead.has(from) || to.end());
        from.on("error", () => {});
      }
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    this.endings.push(() => (relay.close(), sockets.forEach((socket) => socket.destroy())));
    return {
      url: `http://127.0.0.1:${relay.address().port}/`,
      cut: () => ((isCut = true), sockets.forEach((socket) => dead.add(socket))),
      mend: () => (isCut = false),
    };
  }
}

/**
 * Runs ttt-tui in a tmux of its own.
 * @param {{ folder: string, endings: (() => unknown)[] }} host
 * @param {string[]} words
 * @param {Record<string, string>} variables
 */
export function fullScreen({ folder, endings }, words, variables = {}) {
  const env = { ...process.env, TTT_DATA_DIR: path.join(folder, "tui"), LC_ALL: "C.UTF-8", LANGUAGE: "", ...variables };
  const tmux = (...words) =>
    execFileSync("tmux", ["-S", path.join(folder, "tmux"), ...words], { env, encoding: "utf8" });
  tmux("-f", "/dev/null", "new-session", "-d", "-x", "100", "-y", "30", built("ttt-tui"), ...words);
  endings.push(() => tmux("kill-server"));
  const text = () => tmux("capture-pane", "-p");
  return {
    /** @param {string[]} keys */
    press: (...keys) => tmux("send-keys", ...keys),
    /** @param {RegExp} pattern */
    see: (pattern) => until(String(pattern), async () => text().match(pattern) ?? Promise.reject(text())),
  };
}

/**
 * Opens a room through the form, and gives its link. The host starts.
 * @param {Visitor} me
 * @param {{ name?: string, board?: string, clock?: string, rule?: string, start?: string }} choices
 */
export async function openRoom(me, { name = "Ann", board = "Classic", clock, ...selects } = {}) {
  await me.press("Play online", "New online game");
  await me.pick(board);
  await me.page.locator("input[name=own]").fill(name);
  await me.page.locator("input[name=first][value=own]").check();
  if (clock) await me.pick(clock);
  if (Object.keys(selects).length) await me.page.getByText("More options").click();
  for (const [name, value] of Object.entries(selects))
    await me.page.locator(`select[name=${name}]`).selectOption(value);
  await me.press("Start");
  await me.page.locator("#invite[open]").waitFor();
  return me.page.locator("#room-link").inputValue();
}

/**
 * Whoever's turn it is plays each cell, and everyone sees it.
 * @param {Visitor[]} people
 * @param {string} cells
 */
export async function takeTurns(people, cells) {
  for (const name of cells.split(" ")) {
    const mover = await until("a turn", async () => {
      for (const one of people) if (await one.page.locator("[data-phase=ToMove]:has(.presence)").count()) return one;
    });
    await mover.cell(name).click();
    for (const one of people) await until(name, async () => (await one.moves()).endsWith(name));
  }
}

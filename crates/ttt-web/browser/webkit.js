// Drives WebKitGTK by WebDriver, with the few of Playwright's methods that a Player needs. It needs a display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:net";

import { DESKTOP, PATIENCE, program, until } from "./support.js";

/** @typedef {(route: string, body?: object, method?: string) => Promise<any>} Send */

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/**
 * @param {string} base
 * @returns {Send}
 */
const sender =
  (base) =>
  async (route, body, method = body ? "POST" : "GET") => {
    const response = await fetch(base + route, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.error}: ${value.message}`);
    return value;
  };

/** @param {Send} session */
async function newPage(session) {
  // A window is opened from another, and the last one used may have been closed.
  await session("/window", { handle: (await session("/window/handles"))[0] });
  const { handle } = await session("/window/new", { type: "window" });
  /** @type {Send} */
  const send = (...command) => session("/window", { handle }).then(() => session(...command));
  await send("/window/rect", DESKTOP.viewport);
  return {
    goto: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    close: () => send("/window", undefined, "DELETE"),
    evaluate: (run, value = null) => send("/execute/sync", { script: `return (${run})(...arguments)`, args: [value] }),
    screenshot: async ({ path }) => writeFile(path, await send("/screenshot"), "base64"),
    mouse: {
      click(x, y) {
        const actions = [
          { type: "pointerMove", x, y },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ];
        return send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      },
    },
  };
}

/** Each profile has a driver of its own, so one that hangs spoils no other test. */
async function newContext() {
  const port = await freePort();
  const driver = spawn(program("WEBKIT_DRIVER", "WebKitWebDriver"), [`--port=${port}`], { stdio: "ignore" });
  const send = sender(`http://127.0.0.1:${port}`);
  try {
    await until("WebKit's driver", () => send("/status"));
    const { sessionId } = await send("/session", { capabilities: {} });
    const session = sender(`http://127.0.0.1:${port}/session/${sessionId}`);
    return {
      newPage: () => newPage(session),
      close: () => session("", undefined, "DELETE").finally(() => driver.kill()),
    };
  } catch (error) {
    driver.kill();
    throw error;
  }
}

// On a busy machine the driver now and then never answers a request for a session.
export const launchWebKit = () => ({ newContext: () => newContext().catch(newContext), close() {} });

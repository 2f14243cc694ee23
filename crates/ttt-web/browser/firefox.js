// Drives an ordinary Firefox, which Playwright cannot. Puppeteer's pages have the methods that a Player needs.

import { launch } from "puppeteer-core";

import { DESKTOP, program } from "./support.js";

export async function launchFirefox() {
  const executablePath = program("FIREFOX", "firefox", "firefox-esr");
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport: DESKTOP.viewport });
  return { newContext: () => browser.createBrowserContext(), close: () => browser.close() };
}

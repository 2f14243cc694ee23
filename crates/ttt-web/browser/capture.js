// Makes the README's picture. Given a folder, it puts a picture of every screen there instead.

import path from "node:path";

import { host } from "./host.js";
import { SCREENS } from "./screens.js";
import { DESKTOP, launch, PHONE, ROOT, Visitor } from "./support.js";

const [browser, site, folder] = [await launch(), await host(), process.argv[2]];

/**
 * @param {string} name
 * @param {object} device
 * @param {Record<string, string>} files A file for each colour scheme.
 */
async function capture(name, device, files) {
  const [hash, reach] = SCREENS[name];
  const context = await browser.newContext({ ...device, reducedMotion: "reduce" });
  const me = await Visitor.arrive(context, site.url + hash);
  await reach(me);
  await me.settled();
  await me.page.mouse.move(0, 0);
  for (const [colorScheme, file] of Object.entries(files)) {
    await me.page.emulateMedia({ colorScheme });
    await me.page.screenshot({ path: file });
  }
  await context.close();
}

if (folder) {
  for (const name of Object.keys(SCREENS)) {
    for (const [size, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
      const [light, dark] = ["light", "dark"].map((scheme) => path.join(folder, `${size}-${scheme}-${name}.png`));
      await capture(name, device, { light, dark });
    }
  }
} else {
  const light = path.join(ROOT, "docs/images/web.png");
  await capture("review", { viewport: { width: 1100, height: 680 } }, { light });
}
await browser.close();
site.close();

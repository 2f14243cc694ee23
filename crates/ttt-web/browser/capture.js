// Makes the README's pictures, the icons and the picture for a shared link. Given a folder, it puts a picture of every screen there instead.

import { readFile } from "node:fs/promises";
import path from "node:path";

import { host } from "./host.js";
import { SCREENS } from "./screens.js";
import { DESKTOP, launch, PHONE, ROOT, slowFingers, Visitor } from "./support.js";

const [browser, site, folder] = [await launch(), await host(), process.argv[2]];

/**
 * @param {string} name
 * @param {object} device
 * @param {Record<string, string>} files A file for each colour scheme.
 */
async function capture(name, device, files) {
  const [hash, reach] = SCREENS[name];
  const context = await browser.newContext({ ...device, reducedMotion: "reduce" });
  await context.addInitScript(slowFingers);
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

/** Some screens side by side, as a phone shows them. */
async function phones(names, file) {
  let images = "";
  for (const name of names) {
    await capture(name, PHONE, { light: file });
    images += `<img style="border: 6px solid #22252d; border-radius: 22px" src="data:image/png;base64,${await readFile(file, "base64")}">`;
  }
  const page = await browser.newPage({ viewport: { width: 400 * names.length, height: 740 } });
  await page.setContent(
    `<body style="margin: 4px 0; display: flex; justify-content: space-around; overflow: hidden">${images}`,
  );
  await page.screenshot({ path: file, omitBackground: true });
}

/** A system cuts an icon to its own shape, so these fill their squares and keep the marks in the middle. */
async function icons(folder) {
  const drawing = await readFile(path.join(folder, "icon.svg"), "utf8");
  for (const size of [180, 192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<body style="margin: 8%; background: #22252d; overflow: hidden">${drawing}`);
    await page.screenshot({ path: path.join(folder, `icon-${size}.png`) });
  }
}

if (folder) {
  for (const name of Object.keys(SCREENS)) {
    for (const [size, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
      const [light, dark] = ["light", "dark"].map((scheme) => path.join(folder, `${size}-${scheme}-${name}.png`));
      await capture(name, device, { light, dark });
    }
  }
} else {
  const [docs, page] = ["docs/images", "crates/ttt-web/page"].map((folder) => path.join(ROOT, folder));
  await capture("review", { viewport: { width: 1100, height: 680 } }, { light: path.join(docs, "web.png") });
  await capture("review", { viewport: { width: 1200, height: 630 } }, { light: path.join(page, "preview.png") });
  await icons(page);
  await phones(["first", "choice", "lost"], path.join(docs, "phone.png"));
}
await browser.close();
site.close();

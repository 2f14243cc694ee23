// Earlier and later builds of the site, made by renaming this one.

import { cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";

import { SITE } from "./support.js";

const parent = await mkdtemp(path.join(tmpdir(), "ttt-"));
after(() => rm(parent, { recursive: true }));

/**
 * Returns the folder of a site whose files are in `build-<name>`.
 * @param {string} name
 */
export async function build(name) {
  const folder = await mkdtemp(path.join(parent, name));
  await cp(SITE, folder, { recursive: true });
  const own = (await readdir(SITE)).find((name) => name.startsWith("build-"));
  await rename(path.join(folder, own), path.join(folder, `build-${name}`));
  for (const file of ["index.html", "service-worker.js"].map((name) => path.join(folder, name))) {
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(own, `build-${name}`));
  }
  return folder;
}

/** The build `released`, with the first release's service worker, which stores whatever a host answers. */
export async function release() {
  const folder = await build("released");
  const files = (await readdir(folder, { recursive: true })).filter((name) => name.includes("."));
  const script = await readFile(new URL("fixtures/released-service-worker.js", import.meta.url), "utf8");
  const filled = script.replace("@BUILD@", "build-released").replace("@FILES@", files.join(" "));
  await writeFile(path.join(folder, "service-worker.js"), filled);
  return folder;
}

// Two servers behind nginx, with the commands and the configuration that the page on hosting gives.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFile, rm, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import path from "node:path";

import { scenario } from "./harness.js";
import { built, freePort, fullScreen, openRoom, scratch, stop, takeTurns } from "./servers.js";
import { DESKTOP, program, ROOT, SITE, until } from "./support.js";

async function start() {
  const [folder, [port, a, b]] = [await scratch(), [await freePort(), await freePort(), await freePort()]];
  const own = {
    "https://ttt.example.org/": `https://localhost:${port}/`,
    "/etc/letsencrypt/live/ttt.example.org": folder,
    "listen 443": `listen 127.0.0.1:${port}`,
    ":8081": `:${a}`,
    ":8082": `:${b}`,
    "/var/lib": folder,
    "/srv/ttt": SITE,
  };
  const written = await readFile(path.join(ROOT, "docs/guide/hosting.md"), "utf8");
  const page = written.replace(new RegExp(Object.keys(own).join("|"), "g"), (found) => own[found]);
  const [one, upstream, locations] = [...page.matchAll(/```nginx\n(.*?)```/gs)].map((found) => found[1]);
  const http = one.replace(/upstream.*?}/s, upstream).replace("location /", `${locations}location /`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  const main = `daemon off; master_process off; pid pid; events {} http { access_log off; ${temporary.join("")} ${http} }`;
  await writeFile(path.join(folder, "nginx.conf"), main);
  const certificate =
    "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=localhost " +
    "-addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });

  process.env.PATH += `${path.delimiter}/usr/sbin`;
  const commands = page
    .match(/^ttt-server .*--prefix.*/gm)
    .map((line) => [built("ttt-server"), line.split(" ").slice(1)]);
  commands.push([program("NGINX", "nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]]);
  const children = commands.map(([name, words]) => spawn(name, words, { stdio: ["ignore", "ignore", "inherit"] }));
  const listens = (port) =>
    new Promise((tell, fail) =>
      connect(port, "127.0.0.1", function () {
        tell(this.end());
      }).on("error", fail),
    );
  for (const one of [a, b, port]) await until(`port ${one}`, () => listens(one));
  const endings = children.map((child) => () => stop(child));
  const close = async () => {
    for (const end of endings.toReversed()) await end();
    await rm(folder, { recursive: true });
  };
  return { url: own["https://ttt.example.org/"], folder, endings, close };
}

scenario(
  "two servers behind nginx with TLS serve whole games, to browsers and to ttt-tui",
  async (visit, site) => {
    const options = { ...DESKTOP, ignoreHTTPSErrors: true, serviceWorkers: "block" };
    const [ann, bo] = [await visit("", options), await visit("", options)];
    const prefixes = new Set();
    for (let room = 0; room < 20 && prefixes.size < 2; room += 1) {
      const link = await openRoom(ann);
      prefixes.add(link.split("=")[1][0]);
      await bo.page.goto(link);
      await takeTurns([ann, bo], "a1 a2");
      await bo.reload();
      await takeTurns([ann, bo], "b1 b2 c1");
      await Promise.all([ann.see("You win"), bo.see("You lose")]);
      // A request more, or every new room might fall to the same server in turn.
      await ann.page.evaluate(
        (count) => Promise.all(Array.from({ length: count }, () => fetch("health"))).then(() => {}),
        room,
      );
    }
    assert.deepEqual([...prefixes].sort(), ["A", "B"]);

    const tui = fullScreen(site, ["--join", await openRoom(ann)], {
      SSL_CERT_FILE: path.join(site.folder, "fullchain.pem"),
    });
    await takeTurns([ann], "b2");
    await tui.see(/Ann \(X\) plays 5/);
    tui.press("x", "y");
    await ann.see("You win");
  },
  start,
);

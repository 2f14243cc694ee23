// A static host, with the habits of real ones.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

import { SITE } from "./support.js";

/** @import { IncomingMessage, ServerResponse } from "node:http" */

const SUB_PATH = "/some/where/";

/** Serves the site under a sub-path, with no special header. Tests may change any field at any time. */
export class Host {
  url = "";
  folder = SITE;
  /**
   * The folders of more copies of the site, by their paths.
   * @type {Record<string, string>}
   */
  copies = {};
  /** The files that are missing. */
  broken = /^$/;
  /** The files of which only the first half has been uploaded. */
  cut = /^$/;
  /** Whether `a/index.html` and `a` lead to `a/`, as on Cloudflare Pages. */
  redirects = false;
  /** Whether the page is the answer for a missing file. */
  fallsBack = false;
  isDown = false;
  /** @type {Record<string, string>} */
  types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
  };
  /** @type {Set<string>} */
  asked = new Set();
  #server = createServer((request, response) => this.#answer(request, response));

  async listen() {
    await new Promise((listening) => this.#server.listen(0, "127.0.0.1", listening));
    this.url = `http://127.0.0.1:${this.#server.address().port}${SUB_PATH}`;
    return this;
  }

  close() {
    this.#server.close().closeAllConnections();
  }

  /**
   * @param {IncomingMessage} request
   * @param {ServerResponse} response
   */
  async #answer(request, response) {
    if (this.isDown) return response.destroy();
    const { pathname, search } = new URL(request.url ?? "", this.url);
    const folders = { [SUB_PATH]: this.folder, ...this.copies };
    const top = Object.keys(folders)
      .sort()
      .findLast((top) => `${pathname}/`.startsWith(top));
    if (!top) return response.writeHead(404).end();
    if (this.redirects && [`${top}index.html`, top.slice(0, -1)].includes(pathname)) {
      return response.writeHead(308, { Location: top + search }).end();
    }

    const wanted = pathname.slice(top.length) || "index.html";
    for (const name of this.fallsBack ? [wanted, "index.html"] : [wanted]) {
      const bytes = !this.broken.test(name) && (await readFile(path.join(folders[top], name)).catch(() => undefined));
      if (!bytes) continue;
      this.asked.add(name);
      response.writeHead(200, { "Content-Type": this.types[path.extname(name)] ?? "text/plain" });
      return response.end(this.cut.test(name) ? bytes.subarray(0, bytes.length >> 1) : bytes);
    }
    response.writeHead(404).end();
  }
}

export const host = () => new Host().listen();

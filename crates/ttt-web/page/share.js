// The dialog that gives a link to what is on show, and saves it as a file.

import { find, part } from "./dom.js";
import { download } from "./files.js";
import { t } from "./words.js";

/** @import { Page } from "./ttt_web.js" */
/** @import { Room } from "./types.js" */

/**
 * Shows a link, and wires the buttons that copy and send it.
 * @param {string} url
 * @param {string[]} ids Those of its field and of the two buttons.
 * @param {HTMLElement} report
 */
export function offerLink(url, [field, copy, send], report) {
  const link = find(field, HTMLInputElement);
  [link.value, report.textContent] = [url, ""];
  part(copy).onclick = async () => {
    link.select();
    // A server on a home network has no HTTPS, and its pages then have only the older way.
    const written = navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    report.textContent = t((await (written ?? document.execCommand("copy"))) ? "Copied" : "NotCopied");
  };
  part(send).hidden = !navigator.share;
  // It fails if the player thinks better of it.
  part(send).onclick = () => navigator.share({ title: document.title, url }).catch(() => {});
}

/**
 * @param {Page} page
 * @param {Room | null} room One whose game is under way.
 */
export function prepareSharing(page, room) {
  const done = part("share-done");
  offerLink(room?.link ?? new URL(`#${page.share()}`, location.href).href, ["link", "copy", "send"], done);
  part("share-error").textContent = find("pasted", HTMLTextAreaElement).value = "";
  part("about-link").textContent =
    room?.about_link ?? t(document.body.dataset.phase === "Analysis" ? "OneLine" : "AboutLink");
  for (const button of part("share").querySelectorAll("button")) {
    const name = button.dataset.saves;
    if (!name) continue;
    button.onclick = () => {
      const { said, error } = download(name, () => page.save(name));
      done.textContent = error ?? said ?? "";
    };
  }
}

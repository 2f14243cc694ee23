// The dialog that gives a link to what is on show, and saves it as a file.

import { find, part } from "./dom.js";
import { download } from "./files.js";
import { t } from "./words.js";

/** @import { Page } from "./ttt_web.js" */

/** @param {Page} page */
export function prepareSharing(page) {
  const [link, done, fault] = [find("link", HTMLInputElement), part("share-done"), part("share-error")];
  link.value = new URL(`#${page.share()}`, location.href).href;
  done.textContent = fault.textContent = find("pasted", HTMLTextAreaElement).value = "";
  part("about-link").textContent = t(document.body.dataset.phase === "Analysis" ? "OneLine" : "AboutLink");
  part("copy").onclick = async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      done.textContent = t("Copied");
    } catch {
      done.textContent = t("NotCopied");
    }
  };
  part("send").hidden = !navigator.share;
  // It fails if the player thinks better of it.
  part("send").onclick = () => navigator.share({ title: document.title, url: link.value }).catch(() => {});
  for (const button of part("share").querySelectorAll("button")) {
    const name = button.dataset.saves;
    if (!name) continue;
    button.onclick = () => {
      const { said, error } = download(name, () => page.save(name));
      done.textContent = error ?? said ?? "";
    };
  }
}

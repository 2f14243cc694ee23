// The page's words. All come from the game's catalogue, of which only English is built in.

import { icon } from "./icons.js";
import { preferences } from "./preferences.js";
import { say as sayInRust, speak } from "./ttt_web.js";

/** @import { Language } from "./send.js" */
/** @import { Remark, Word } from "./types.js" */

/** @param {Remark} remark */
export const say = (remark) => sayInRust(JSON.stringify(remark)) ?? "";

/** @param {Word} word */
export const t = (word) => say({ word });

/**
 * The language that the player has chosen, or else the first of the browser's that there is.
 * @returns {Promise<Language>}
 */
export async function fetchLanguage() {
  const english = { tag: "en", text: "" };
  const known = ["en", ...(document.documentElement.dataset.languages ?? "").split(" ")];
  const wanted = [preferences.get("language"), ...navigator.languages].flatMap((tag) => [tag, tag.split("-")[0]]);
  const tag = wanted.find((tag) => tag && known.includes(tag));
  if (!tag || tag === "en") return english;
  const response = await fetch(new URL(`${tag}.ftl`, import.meta.url)).catch(() => undefined);
  const text = response?.ok ? await response.text() : "";
  // A host may answer with a page of its own.
  return text.startsWith("###") ? { tag, text } : english;
}

/** Fills in the words and the icons that the HTML asks for. @param {Language} language */
export function wordThePage({ tag, text }) {
  speak(tag, text);
  document.documentElement.lang = tag;
  /** @type {Record<string, (element: Element, name: Word) => void>} */
  const uses = {
    "data-t": (element, name) => (element.textContent = t(name)),
    "data-label": (element, name) => element.setAttribute("aria-label", t(name)),
    "data-placeholder": (element, name) => element.setAttribute("placeholder", t(name)),
    "data-icon": (element, name) => element.append(...icon(name)),
  };
  for (const [attribute, use] of Object.entries(uses)) {
    for (const element of document.querySelectorAll(`[${attribute}]`)) {
      use(element, /** @type {Word} */ (element.getAttribute(attribute)));
    }
  }
}

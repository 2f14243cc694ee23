// News that must not be missed. It stands beside the board, and never over it.

import { part } from "./dom.js";

let isPassing = false;

/**
 * @param {string} text
 * @param {{ label: string, run: () => void }} [action]
 */
export function showBanner(text, action) {
  const [banner, button] = [part("banner"), part("banner-action")];
  [banner.hidden, isPassing] = [false, false];
  part("banner-text").textContent = text;
  button.hidden = !action;
  button.textContent = action?.label ?? "";
  button.onclick = () => {
    banner.hidden = true;
    action?.run();
  };
  part("banner-close").onclick = () => (banner.hidden = true);
}

/** The same, for news that is stale once play goes on. @type {typeof showBanner} */
export function showInPassing(text, action) {
  showBanner(text, action);
  isPassing = true;
}

export function playHasGoneOn() {
  part("banner").hidden ||= isPassing;
}

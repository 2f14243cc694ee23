// Line drawings for buttons. Most are named for the command that they stand for.

import { shape } from "./dom.js";

const SPEAKER = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z";

/** @type {Record<string, string>} */
const PATHS = {
  back: "M6 6l12 12M18 6L6 18",
  clear: "M5 7h14M10 7V4.5h4V7M7 7l1 12.5h8L17 7",
  done: "M5 12.5l4.5 4.5L19 7.5",
  down: "M5 9l7 7 7-7",
  earlier: "M15 5l-7 7 7 7",
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3-2.5-3-6.5a5.5 5.5 0 0 1 11 0c0 4-3 4.5-3 6.5z",
  invite: "M10 14a4 4 0 0 0 5.7 0l3-3a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3a4 4 0 0 0 5.7 5.7l1-1",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  "offer-draw": "M6 9h12M6 15h12",
  later: "M9 5l7 7-7 7",
  "later-error": "M5 5v9M5 18.5v.5M11 12h9M16 8l4 4-4 4",
  look: "M8 5L4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H9",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 12h.5M11.75 12h.5M18.5 12h.5",
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  next: "M5 12h14M13 6l6 6-6 6",
  "play-on": "M8 5l11 7-11 7z",
  resign: "M6 21V4M6 5h12l-3 4 3 4H6",
  review: "M15.5 15.5L20 20M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0",
  sequel: "M4 18l5-7 5 4 6-9M15 6h5v5",
  sound: `${SPEAKER}M15.5 9.5a3.5 3.5 0 0 1 0 5M18 7a7 7 0 0 1 0 10`,
  undo: "M8 5L4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H9",
  up: "M5 15l7-7 7 7",
};

/**
 * The drawing, or nothing if there is none of that name.
 * @param {string} name
 */
export const icon = (name) =>
  Object.hasOwn(PATHS, name)
    ? [shape("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, shape("path", { d: PATHS[name] }))]
    : [];

// What the player has chosen about the page. Each choice has a key of its own, so that two tabs
// cannot undo each other's.

import { KEYS, local } from "./local.js";

const USUAL = {
  /** Empty for the browser's. */
  language: "",
  /** For online play. */
  name: "",
  stones: true,
  numbers: false,
  sound: true,
  lines: 3,
  seconds: 30,
  /** The forms as they were last sent. @type {Record<string, string>} */
  puzzles: {},
  /** @type {Record<string, string>} */
  analysis: {},
};

/** For a browser that stores nothing. @type {Record<string, string>} */
const unstored = {};

export const preferences = {
  /** @type {<K extends keyof typeof USUAL>(name: K) => (typeof USUAL)[K]} */
  get(name) {
    try {
      const value = JSON.parse(local.get(KEYS.preference + name) ?? unstored[name]);
      return typeof value === typeof USUAL[name] && value !== null ? value : USUAL[name];
    } catch {
      return USUAL[name];
    }
  },

  /** @type {<K extends keyof typeof USUAL>(name: K, value: (typeof USUAL)[K]) => void} */
  set(name, value) {
    local.set(KEYS.preference + name, (unstored[name] = JSON.stringify(value)));
  },
};

// The library's texts in memory, where the Rust can read and write them without waiting.

/**
 * A text with the time of its writing. A removed text leaves its stamp, so that no older copy comes back.
 * @typedef {[stamp: number, text: string | null]} Stamped
 */
/** @typedef {Map<string, Stamped>} Entries */

/**
 * Puts an entry in, unless one as late is there. So changes may come in any order, and twice.
 * @param {Entries} entries
 * @param {string} key
 * @param {Stamped} entry
 */
export function putLater(entries, key, entry) {
  const isLater = entry[0] > (entries.get(key)?.[0] ?? -1);
  if (isLater) entries.set(key, entry);
  return isLater;
}

export class Texts {
  /** @type {Entries} */
  entries = new Map();
  /** What has been set since the last flush. @type {Entries} */
  changes = new Map();
  /** The keys that the library has yet to hear of. @type {Set<string>} */
  news = new Set();
  /** Hears how many games an import has read. @type {(games: number) => void} */
  progress = () => {};

  /** @param {Entries} entries */
  takeIn(entries) {
    for (const [key, entry] of entries) if (putLater(this.entries, key, entry)) this.news.add(key);
  }

  /** A line for each key that has changed: the key and, unless it was removed, a tab and its text's first line. */
  takeNews() {
    const lines = [...this.news].map((key) => {
      const text = this.get(key);
      return text === undefined ? key : `${key}\t${text.split("\n", 1)[0]}`;
    });
    this.news.clear();
    // Bytes cross into WebAssembly much faster than a string does.
    return new TextEncoder().encode(lines.join("\n"));
  }

  /** @param {string} key */
  get(key) {
    return this.entries.get(key)?.[1] ?? undefined;
  }

  /**
   * @param {string} key
   * @param {string | undefined} text
   */
  set(key, text) {
    // Later than the text that it replaces, whatever the calendar says. The fraction parts two tabs' stamps.
    const stamp = Math.max(Date.now(), (this.entries.get(key)?.[0] ?? 0) + 1) + Math.random();
    /** @type {Stamped} */
    const entry = [stamp, text ?? null];
    this.entries.set(key, entry);
    this.changes.set(key, entry);
    this.news.add(key);
  }

  /** Ends a write. Texts that are only in memory have nothing to do. */
  flush() {}
}

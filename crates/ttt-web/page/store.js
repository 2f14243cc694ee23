// Keeps the library's texts in the database, and the same in every tab.
//
// The database takes a moment to write, and a tab may close sooner. So each change goes into localStorage first, and
// stays there until the database has it.

import { archiveRelease, cause, readShelves, writeEntries } from "./database.js";
import { KEYS, local } from "./local.js";
import { Texts } from "./texts.js";

/** @import { Entries, Stamped } from "./texts.js" */

/** localStorage has room for about five million characters. */
const MOST_PENDING_CHARACTERS = 1_000_000;

/**
 * @param {string | undefined} json
 * @returns {Stamped | undefined}
 */
function stamped(json) {
  try {
    const [stamp, text] = JSON.parse(json ?? "");
    return Number.isFinite(stamp) && (text === null || typeof text === "string") ? [stamp, text] : undefined;
  } catch {
    return undefined;
  }
}

/** What any tab has changed, and the database may not have yet. */
function pending() {
  /** @type {Entries} */
  const entries = new Map();
  for (const [key, json] of local.under(KEYS.pending)) {
    const entry = stamped(json);
    if (entry) entries.set(key.slice(KEYS.pending.length), entry);
  }
  return entries;
}

export class Store extends Texts {
  #tabs = new BroadcastChannel("ttt.2");
  /** What the database has not taken yet. It is offered again with each change. @type {Entries} */
  #unstored = new Map();
  /** @type {string | undefined} */
  #failure;
  #hasAskedToPersist = false;
  #changed = () => {};
  /** @type {(cause: string) => void} */
  #failed = (cause) => void (this.#failure = cause);

  /** Loads all that is stored. If that fails, the store begins empty. */
  static async open() {
    const store = new Store();
    store.#tabs.onmessage = ({ data }) => store.#hear(data);
    // A page that comes back from the browser's cache has heard nothing meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && store.#load().then(() => store.#changed()));
    await store.#load();
    return store;
  }

  /**
   * @param {() => void} changed Another tab or an import has changed the texts.
   * @param {(cause: string) => void} failed
   */
  listen(changed, failed) {
    [this.#changed, this.#failed] = [changed, failed];
    if (this.news.size) changed();
    if (this.#failure) failed(this.#failure);
  }

  flush() {
    const changes = this.changes;
    if (!changes.size) return;
    this.changes = new Map();
    const size = [...changes.values()].reduce((sum, [, text]) => sum + (text?.length ?? 0), 0);
    for (const [key, entry] of changes) {
      if (size <= MOST_PENDING_CHARACTERS) local.set(KEYS.pending + key, JSON.stringify(entry));
      this.#unstored.set(key, entry);
    }
    this.#tabs.postMessage(changes);
    void this.#save();
  }

  /**
   * Stores an import's changes, and only then shows them. If that fails, nothing has changed.
   * @param {Entries} changes
   */
  async commit(changes) {
    if (!changes.size) return;
    await writeEntries(changes);
    this.#tabs.postMessage(changes);
    this.#hear(changes);
    this.#askToPersist();
  }

  /**
   * Clears away what the first release stored, once the database has both the library's form of it and a copy.
   * @param {Record<string, string>} stored
   */
  async retire(stored) {
    if (!Object.keys(stored).length || !(await this.#save())) return;
    try {
      await archiveRelease(stored);
    } catch (error) {
      return this.#failed(cause(error));
    }
    // A tab of that release may still be open.
    for (const [key, text] of Object.entries(stored)) if (local.get(key) === text) local.remove(key);
  }

  async #load() {
    // In this order, since a change leaves localStorage only once it is in the database.
    const unstored = pending();
    await readShelves().then(
      (shelves) => shelves.forEach((shelf) => this.takeIn(shelf)),
      (error) => this.#failed(cause(error)),
    );
    this.takeIn(unstored);
    this.#unstored = new Map([...unstored, ...this.#unstored]);
    void this.#save();
  }

  /** @param {Entries} changes */
  #hear(changes) {
    this.takeIn(changes);
    this.#changed();
  }

  /** Whether the database has all that this tab has changed so far. */
  async #save() {
    const entries = new Map(this.#unstored);
    if (!entries.size) return true;
    try {
      await writeEntries(entries);
    } catch (error) {
      this.#failed(cause(error));
      return false;
    }
    for (const [key, entry] of entries) {
      if (this.#unstored.get(key) === entry) this.#unstored.delete(key);
      if ((stamped(local.get(KEYS.pending + key))?.[0] ?? Infinity) <= entry[0]) local.remove(KEYS.pending + key);
    }
    this.#askToPersist();
    return true;
  }

  /** Or the browser may clear the database when it is short of room, or after a week without a visit. */
  #askToPersist() {
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
  }
}

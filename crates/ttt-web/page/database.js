// The library in IndexedDB.
//
// Entries are on 256 shelves, by the first two digits of their keys, since a few large records load much faster than
// many small ones.

import { putLater } from "./texts.js";

/** @import { Entries } from "./texts.js" */

const NAME = "ttt";
const VERSION = 2;
const SHELVES = "shelves";
/** What the first release kept in localStorage, word for word. */
const RELEASE = "release";
/** Some browsers never answer. */
const PATIENCE_MILLISECONDS = 10_000;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    setTimeout(() => reject(new DOMException("", "TimeoutError")), PATIENCE_MILLISECONDS);
    request.onupgradeneeded = () => [SHELVES, RELEASE].forEach((name) => request.result.createObjectStore(name));
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // A tab with a newer version must not wait for this one.
      request.result.onversionchange = request.result.onclose = () => {
        request.result.close();
        connection = undefined;
      };
      resolve(request.result);
    };
  });
}

/**
 * Runs one transaction, and waits until it is on the disk.
 * @template T
 * @param {string} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} task
 * @returns {Promise<T>}
 */
async function transact(name, mode, task) {
  try {
    const transaction = (await (connection ??= connect())).transaction(name, mode, { durability: "strict" });
    const result = task(transaction.objectStore(name));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    void connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
    throw error;
  }
}

/** @returns {Promise<Entries[]>} */
export const readShelves = async () => (await transact(SHELVES, "readonly", (store) => store.getAll())).result;

/**
 * Stores all the entries, or none.
 * @param {Entries} entries
 */
export function writeEntries(entries) {
  const byShelf = Map.groupBy(entries, ([key]) => key.slice(0, 2));
  return transact(SHELVES, "readwrite", (store) => {
    for (const [name, changes] of byShelf) {
      const request = store.get(name);
      request.onsuccess = () => {
        const shelf = request.result ?? new Map();
        for (const [key, entry] of changes) putLater(shelf, key, entry);
        store.put(shelf, name);
      };
    }
  });
}

/** @param {Record<string, string>} stored */
export const archiveRelease = (stored) => transact(RELEASE, "readwrite", (store) => store.put(stored, Date.now()));

/** Why the database has failed, as a clause. @param {unknown} error */
export function cause(error) {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "QuotaExceededError") return "this browser's storage is full";
  if (name === "VersionError") return "they belong to a newer version of this site, so reload it";
  return "this browser refuses to store them";
}

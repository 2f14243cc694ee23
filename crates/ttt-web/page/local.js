// localStorage, which may be full or refused. Nothing here fails.

/**
 * @template T
 * @param {() => T} task
 */
function attempt(task) {
  try {
    return task();
  } catch {
    return undefined;
  }
}

export const local = {
  /** @type {(key: string) => string | undefined} */
  get: (key) => attempt(() => localStorage.getItem(key)) ?? undefined,
  /** @type {(key: string, text: string) => void} */
  set: (key, text) => attempt(() => localStorage.setItem(key, text)),
  /** @type {(key: string) => void} */
  remove: (key) => attempt(() => localStorage.removeItem(key)),
  /** @type {(prefix: string) => [key: string, text: string][]} */
  under: (prefix) => attempt(() => Object.entries(localStorage).filter(([key]) => key.startsWith(prefix))) ?? [],
};

/** The number is the version of the layout, here and in the database. */
export const KEYS = {
  pending: "ttt.2.pending.",
  latest: "ttt.2.latest",
  rows: "ttt.2.rows",
  preference: "ttt.2.prefers.",
  secret: "ttt.2.secret",
  room: "ttt.2.room.",
  release: "ttt.1.",
};

// Locks between tabs. A page that is not served securely has none, and saves without them.

const PREFIX = "block-puzzle ";
/** Another tab may have a lock just to see that it is free. */
const PATIENCE_MS = 300;

/** How to let go of each lock that this page has. @type {Map<string, () => void>} */
const held = new Map();
/** @type {Set<string>} */
const watched = new Set();

/**
 * @param {string} file
 * @param {LockOptions} options
 * @returns {Promise<boolean>} Whether the lock was granted. It is then kept until `unlock`.
 */
function request(file, options) {
  return new Promise((resolve, reject) => {
    /** @param {Lock | null} granted */
    const keep = (granted) => {
      resolve(granted !== null);
      return granted && new Promise((release) => held.set(file, () => release(undefined)));
    };
    navigator.locks.request(PREFIX + file, options, keep).catch(reject);
  });
}

/**
 * @param {string} file
 * @returns {Promise<boolean>} Whether the file is this page's now.
 */
export async function lock(file) {
  // This fails only where there are no locks to be had.
  const isOurs = await request(file, { ifAvailable: true }).catch(() => true);
  if (isOurs) {
    return true;
  }
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  return request(file, { signal: patience.signal }).catch(() => false);
}

/** @param {string} file */
export function unlock(file) {
  held.get(file)?.();
  held.delete(file);
}

export async function lockedElsewhere() {
  const snapshot = await navigator.locks?.query().catch(() => undefined);
  const locks = snapshot?.held?.filter(({ name, mode }) => mode === "exclusive" && name?.startsWith(PREFIX)) ?? [];
  return locks.map(({ name = "" }) => name.slice(PREFIX.length)).filter((file) => !held.has(file));
}

/**
 * Calls `listener` when another page lets go of a file, unless that is being waited for already.
 * @param {string} file
 * @param {() => void} listener
 */
export async function whenFree(file, listener) {
  if (!watched.has(file)) {
    watched.add(file);
    await navigator.locks.request(PREFIX + file, { mode: "shared" }, () => {});
    watched.delete(file);
    listener();
  }
}

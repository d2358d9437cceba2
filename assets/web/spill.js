// Changes that IndexedDB could not take, kept in localStorage until the next start. `docs/files.md` gives the layout.

import { lock, unlock } from "./locks.js";

/**
 * @typedef {object} Change
 * @property {"append" | "replace" | "remove"} edit
 * @property {string} file
 * @property {Uint8Array} bytes
 */

const SPILL = "block-puzzle spill ";
/** The keys of this page's changes sort in their order, and after those of an earlier page. */
const SPILT_SINCE = Date.now();
let spiltCount = 0;

export function hasSpilt() {
  return spiltCount > 0;
}

/** @param {Change} change */
export function spill({ edit, file, bytes }) {
  const key = `${SPILL}${SPILT_SINCE} ${String(spiltCount).padStart(9, "0")}`;
  localStorage.setItem(key, JSON.stringify({ edit, file, bytes: [...bytes] }));
  spiltCount++;
}

function spiltKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(SPILL));
  } catch {
    // Where it is forbidden, nothing has been spilt.
    return [];
  }
}

/** @param {(change: Change) => Promise<unknown>} store */
export async function takeUpSpilt(store) {
  if (spiltKeys().length === 0 || !(await lock("spill"))) {
    return;
  }
  try {
    for (const key of spiltKeys().sort()) {
      const { edit, file, bytes } = JSON.parse(localStorage[key]);
      await store({ edit, file, bytes: new Uint8Array(bytes) });
      localStorage.removeItem(key);
    }
  } finally {
    unlock("spill");
  }
}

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
/** An earlier page's changes are still waiting for the database. */
let hasLeftSome = false;

export function hasSpilt() {
  return spiltCount > 0 || hasLeftSome;
}

/** @param {Change} change */
export function spill({ edit, file, bytes }) {
  const key = `${SPILL}${SPILT_SINCE} ${String(spiltCount).padStart(9, "0")}`;
  localStorage.setItem(key, JSON.stringify({ edit, file, bytes: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) }));
  spiltCount++;
}

function spiltKeys() {
  return Object.keys(localStorage ?? {}).filter((key) => key.startsWith(SPILL));
}

/**
 * @param {string} key
 * @returns {Change}
 */
function readSpilt(key) {
  const { edit, file, bytes } = JSON.parse(localStorage[key]);
  return { edit, file, bytes: Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0)) };
}

/**
 * @param {(change: Change) => Promise<unknown>} store
 * @returns {Promise<Change[]>} What could not be stored. It stays where it is.
 */
export async function takeUpSpilt(store) {
  if (spiltKeys().length === 0 || !(await lock("spill"))) {
    return [];
  }
  try {
    for (const key of spiltKeys().sort()) {
      await store(readSpilt(key));
      localStorage.removeItem(key);
    }
  } catch {
    hasLeftSome = true;
  } finally {
    unlock("spill");
  }
  return hasLeftSome ? spiltKeys().sort().map(readSpilt) : [];
}

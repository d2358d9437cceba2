// Asks the browser not to wipe the game's files.

import { ring } from "./database.js";

/** A browser that puts the question to the player may never get an answer. */
const QUESTION_MS = 5000;

// Until the browser has answered, nothing is said against it.
let isPromised = true;
let hasAsked = false;

export function isPersistent() {
  return isPromised;
}

/** @param {boolean} answer */
function note(answer) {
  isPromised = answer;
  ring();
}

export async function askToPersist() {
  if (!hasAsked) {
    hasAsked = true;
    const timer = setTimeout(() => note(false), QUESTION_MS);
    note((await navigator.storage?.persist?.().catch(() => false)) === true);
    clearTimeout(timer);
  }
}

// The share sheet, vibration and the wake lock. Many browsers lack some of them, and plain HTTP has only vibration.

import { copyText } from "./clipboard.js";
import { isMadeForFingers } from "./system.js";

export function canShare() {
  // A page in another site's frame has the function, but may not use it.
  return typeof navigator.share === "function" && navigator.canShare?.({ text: document.title }) !== false;
}

/**
 * @param {string} text
 * @param {string} request Asks the player to copy the text by hand, if nothing else works.
 */
export async function share(text, request) {
  try {
    await navigator.share({ text });
  } catch (error) {
    // Closing the sheet is no failure.
    if (!(error instanceof DOMException && error.name === "AbortError")) {
      await copyText(text, request);
    }
  }
}

export function canVibrate() {
  // Desktop browsers have the function too.
  return typeof navigator.vibrate === "function" && isMadeForFingers();
}

/** @param {Uint32Array} patternMs */
export function vibrate(patternMs) {
  // Before the first touch, a browser refuses with an error in its console.
  if (canVibrate() && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate([...patternMs]);
  }
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** @param {boolean} isWanted */
export function keepScreenOn(isWanted) {
  if (isWanted) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

// A hidden page loses its lock, so the next frame of play must ask again.
document.addEventListener("visibilitychange", () => keepScreenOn(false));

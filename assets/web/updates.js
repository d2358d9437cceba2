// When the page may go away. A new version is fetched in the background, and put to use while the player is at rest.

/** The player must have been at rest for this long, which also gives the last changes time to be saved. */
const REST_MS = 1000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** A newer version has taken over the cache, perhaps at the word of another tab, or the storage has been lost. */
let wantsReload = false;
// A page that fails to start has nothing to interrupt.
let isAtRest = true;
let isUnsaved = false;
let restTimer = 0;

/** @param {boolean} now Whether the game is at its menu, with no match running. */
export function setAtRest(now) {
  if (now !== isAtRest) {
    isAtRest = now;
    updateAfterRest();
  }
}

/** @param {boolean} now Whether saving is failing. */
export function setUnsaved(now) {
  if (now !== isUnsaved) {
    isUnsaved = now;
    updateAfterRest();
  }
}

export function reloadAtRest() {
  wantsReload = true;
  updateAfterRest();
}

/** Reloads once the page is in view, unless that would lose something. */
export function reloadIfSaved() {
  if (document.hidden) {
    document.addEventListener("visibilitychange", reloadIfSaved, { once: true });
  } else if (!isUnsaved) {
    location.reload();
  }
}

function updateAfterRest() {
  clearTimeout(restTimer);
  restTimer = setTimeout(() => {
    if (!isAtRest || isUnsaved) {
      return;
    }
    if (wantsReload) {
      location.reload();
    } else {
      registration?.waiting?.postMessage("take over");
    }
  }, REST_MS);
}

let hasBegun = false;

export async function keepUpToDate() {
  if (hasBegun) {
    return;
  }
  hasBegun = true;
  try {
    const workers = navigator.serviceWorker;
    // A page that came from the network is the latest already, so its first worker is no news.
    let isFromCache = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      wantsReload ||= isFromCache;
      isFromCache = true;
      updateAfterRest();
    });
    registration = await workers.register("service-worker.js");
  } catch (error) {
    console.warn("The game will not work offline:", error);
    return;
  }
  const followNewWorker = () => registration?.installing?.addEventListener("statechange", updateAfterRest);
  registration.addEventListener("updatefound", followNewWorker);
  followNewWorker();
  updateAfterRest();
  // An installed game may stay open for weeks. Offline, the check fails, and is made again next time.
  document.addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));
}

// iOS never asks, so this is no more than a courtesy.
addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());

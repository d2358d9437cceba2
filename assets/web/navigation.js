// The address and the Back button. The browser's history has an entry for each step between the menu and the screen.

const LINK = "#play=";
/** The game gets this long to answer a Back. An entry that was put back too early would be skipped by the browser. */
const ANSWER_MS = 250;

/** The game's steps from the menu. */
let wanted = 0;
let wantedHash = "";
/** The page itself is going back, and the game is not to hear of it. */
let isUnwinding = false;
let isAnswerDue = false;
let goBack = () => {};

/** @returns {number} */
function depth() {
  return history.state?.depth ?? 0;
}

export function isAtTheMenu() {
  return wanted === 0;
}

/**
 * @param {number} steps
 * @param {string | undefined} challenge One that is on screen stays in the address, so that a reload shows it again.
 */
export function setPlace(steps, challenge) {
  wanted = steps;
  wantedHash = challenge ? LINK + challenge : "";
  followTheGame();
}

function followTheGame() {
  if (isUnwinding || isAnswerDue) {
    return;
  }
  // No entry is left behind with a link in it.
  setHash(depth() === wanted ? wantedHash : "");
  while (depth() < wanted) {
    history.pushState({ depth: depth() + 1 }, "");
  }
  if (depth() > wanted) {
    isUnwinding = true;
    history.go(wanted - depth());
  } else {
    setHash(wantedHash);
  }
}

/** @param {string} hash */
function setHash(hash) {
  if (location.hash !== hash) {
    history.replaceState(history.state, "", location.pathname + location.search + hash);
  }
}

/** @param {() => void} listener */
export function onBack(listener) {
  goBack = listener;
}

/** What a link to the game begins with. */
export function siteAddress() {
  return location.origin + location.pathname;
}

/** The code or challenge in the address, if any. */
export function linkedCode() {
  return location.hash.startsWith(LINK) ? location.hash.slice(LINK.length) : undefined;
}

addEventListener("popstate", () => {
  if (location.hash.startsWith(LINK)) {
    // A link has been opened in this tab. A match that is running is saved, and will be on offer.
    location.reload();
  } else if (isUnwinding || depth() >= wanted) {
    isUnwinding = false;
    followTheGame();
  } else {
    isAnswerDue = true;
    goBack();
    setTimeout(() => {
      isAnswerDue = false;
      followTheGame();
    }, ANSWER_MS);
  }
});

// The address and the Back button. The browser's history has an entry for each step between the menu and the screen.

const LINK = "#play=";
/** The game gets this long to answer a Back. An entry that was put back too early would be skipped by the browser. */
const ANSWER_MS = 250;

/** The game's steps from the menu. */
let wanted = 0;
/** The page itself is going back, and the game is not to hear of it. */
let isUnwinding = false;
let isAnswerDue = false;
let goBack = () => {};

/** @returns {number} */
function depth() {
  return history.state?.depth ?? 0;
}

/** @param {number} steps */
export function setDepth(steps) {
  wanted = steps;
  if (isUnwinding || isAnswerDue) {
    return;
  }
  while (depth() < wanted) {
    history.pushState({ depth: depth() + 1 }, "");
  }
  if (depth() > wanted) {
    isUnwinding = true;
    history.go(wanted - depth());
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

/** The code or challenge in the address, if any. It is taken out, so that a reload does not start the match again. */
export function takeLinkedCode() {
  if (!location.hash.startsWith(LINK)) {
    return undefined;
  }
  const code = new URLSearchParams(location.hash.slice(1)).get("play") ?? "";
  history.replaceState(null, "", location.pathname + location.search);
  return code;
}

addEventListener("popstate", () => {
  if (location.hash.startsWith(LINK)) {
    // A link has been opened in this tab. A match that is running is saved, and will be on offer.
    location.reload();
  } else if (isUnwinding || depth() >= wanted) {
    isUnwinding = false;
    setDepth(wanted);
  } else {
    isAnswerDue = true;
    goBack();
    setTimeout(() => {
      isAnswerDue = false;
      setDepth(wanted);
    }, ANSWER_MS);
  }
});

// Which events are the game's and which the browser's, where eframe would decide otherwise.

import { isAtTheMenu } from "./navigation.js";
import { canvas } from "./page.js";

const MOUSE_BACK = 3;

/** Whether the game's focus is on its first control, and on its last. */
let focusEnds = { isFirst: false, isLast: false };
/** @type {(isBackwards: boolean) => void} */
let tellOfTabOut = () => {};

/**
 * @param {boolean} isFirst
 * @param {boolean} isLast
 * @param {boolean} takesDigits
 */
export function setFocus(isFirst, isLast, takesDigits) {
  focusEnds = { isFirst, isLast };
  // eframe types through this unseen field.
  const field = /** @type {HTMLInputElement} */ (canvas().nextElementSibling);
  field.tabIndex = -1;
  field.inputMode = takesDigits ? "numeric" : "text";
}

/** @param {(isBackwards: boolean) => void} listener */
export function onTabOut(listener) {
  tellOfTabOut = listener;
}

/** @param {KeyboardEvent} event */
function tabsOut(event) {
  const leaves = event.key === "Tab" && (event.shiftKey ? focusEnds.isFirst : focusEnds.isLast);
  if (leaves) {
    tellOfTabOut(event.shiftKey);
  }
  return leaves;
}

/**
 * Keeps eframe from hearing of some events.
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => boolean} isUnwanted
 */
function hideFromGame(type, isUnwanted) {
  addEventListener(type, (event) => isUnwanted(event) && event.stopPropagation(), { capture: true });
}

// eframe takes each touch twice, the first time as a mouse. The game needs the releases, since only in that event does
// a phone let a page open its keyboard, a file dialog or the clipboard.
hideFromGame("pointerdown", (event) => event.pointerType === "touch");
// The browser goes back by itself for these, and tells the game if that was a step within it.
hideFromGame("pointerdown", (event) => event.button === MOUSE_BACK);
hideFromGame("pointerup", (event) => event.button === MOUSE_BACK);
hideFromGame("keydown", (event) => event.altKey && event.key === "ArrowLeft" && isAtTheMenu());
// It also fills the screen by itself.
hideFromGame("keydown", (event) => event.key === "F11");
hideFromGame("keydown", tabsOut);

// eframe takes itself to be focused while its canvas is the active element, even in a window that is not.
addEventListener("blur", () => canvas().blur());
addEventListener("focus", () => document.activeElement === document.body && canvas().focus({ preventScroll: true }));

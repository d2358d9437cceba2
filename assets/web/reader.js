// What a screen reader has in place of the canvas: announcements, and an unseen outline of the screen.

import { find } from "./page.js";

/**
 * @typedef {object} Item
 * @property {string} id
 * @property {string} role Empty for plain text.
 * @property {string} name
 * @property {string | null} description
 * @property {boolean | null} checked
 * @property {boolean} disabled
 * @property {[number, number, number, number]} place Left, top, width and height.
 */

/** The outline is rebuilt no more often than this, however fast the screen moves. */
const PAUSE_MS = 100;
const ANNOUNCEMENTS_KEPT = 5;

/** @param {string} text */
export function announce(text) {
  const log = find("#announcements");
  log.appendChild(document.createElement("p")).textContent = text;
  while (log.children.length > ANNOUNCEMENTS_KEPT) {
    log.firstElementChild?.remove();
  }
}

/** @type {string | undefined} */
let pending;
/** An element is kept for as long as its item is, so that a reader keeps its place. @type {Map<string, HTMLElement>} */
let elements = new Map();

/** @param {string} json A list of items. */
export function setOutline(json) {
  if (pending === undefined) {
    setTimeout(rebuild, PAUSE_MS);
  }
  pending = json;
}

function rebuild() {
  /** @type {Item[]} */
  const items = JSON.parse(pending ?? "[]");
  pending = undefined;
  const old = elements;
  elements = new Map(items.map((item) => [item.id, describe(old.get(item.id) ?? document.createElement("div"), item)]));
  for (const [id, element] of old) {
    if (!elements.has(id)) {
      element.remove();
    }
  }
  const outline = find("#outline");
  for (const [index, element] of [...elements.values()].entries()) {
    if (outline.children[index] !== element) {
      outline.insertBefore(element, outline.children[index] ?? null);
    }
  }
}

/**
 * @param {HTMLElement} element
 * @param {Item} item
 */
function describe(element, item) {
  const [left, top, width, height] = item.place;
  element.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  element.dataset.id = item.id;
  if (element.textContent !== item.name) {
    element.textContent = item.name;
  }
  element.role = item.role || null;
  element.ariaLabel = item.role ? item.name : null;
  element.ariaDescription = item.description;
  element.ariaDisabled = item.disabled ? "true" : null;
  element[item.role === "radio" ? "ariaChecked" : "ariaPressed"] = item.checked?.toString() ?? null;
  return element;
}

/** @param {(id: bigint) => void} listener */
export function onPress(listener) {
  // The canvas covers the outline, so only a screen reader can click it.
  find("#outline").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.id) {
      listener(BigInt(target.dataset.id));
    }
  });
}

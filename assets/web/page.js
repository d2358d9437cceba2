// The page around the canvas: the cover that shows until the game does, and what eframe needs help with.

import { keepUpToDate, reloadIfSaved } from "./updates.js";

/** Storing the site for offline use, and offering to install it, would slow the first frames. They wait this long. */
const SETTLING_MS = 1000;

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @returns {T}
 */
export function find(selector) {
  const element = document.querySelector(selector);
  if (!element) {
    throw new Error(`the page has no ${selector}`);
  }
  return /** @type {T} */ (element);
}

/** @returns {HTMLCanvasElement} */
export function canvas() {
  return find("canvas");
}

/** @param {number} bytes */
export function showProgress(bytes) {
  /** @type {HTMLProgressElement} */ (find("progress")).value = bytes;
}

/** @param {"no-webgl" | "no-webassembly" | "not-loaded" | "stopped"} id */
export function showMessage(id) {
  find("progress").hidden = true;
  for (const selector of ["#cover", `#${id}`, "#cover button"]) {
    find(selector).hidden = false;
  }
  keepUpToDate();
}

/** @param {unknown} error Why eframe could not start. */
export function showFailure(error) {
  console.error(error);
  showMessage("stopped");
}

/**
 * Returns whether there is WebGL. eframe gets the context that is made here, and would have asked for a far costlier
 * one: egui smooths its own edges, and has no use for depth.
 */
export function startGraphics() {
  const options = { antialias: false, depth: false, alpha: false };
  return (canvas().getContext("webgl2", options) ?? canvas().getContext("webgl", options)) !== null;
}

export function showGame() {
  find("#cover").hidden = true;
  setTimeout(() => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
    keepUpToDate();
  }, SETTLING_MS);
}

/**
 * Colours the browser's bars, and the strips beside a notch.
 * @param {number} red
 * @param {number} green
 * @param {number} blue
 */
export function setBackdrop(red, green, blue) {
  const colour = `rgb(${red}, ${green}, ${blue})`;
  document.documentElement.style.setProperty("--backdrop", colour);
  find("meta[name=theme-color]").setAttribute("content", colour);
}

export function canFillScreen() {
  return document.fullscreenEnabled === true;
}

export function toggleFullscreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(console.warn);
}

/**
 * Tells `listener` what each key types, by its code. Only Chromium knows.
 * @param {(code: string, typed: string) => void} listener
 */
export function reportLayout(listener) {
  /** @typedef {{ getLayoutMap(): Promise<Map<string, string>> }} Keyboard */
  const { keyboard } = /** @type {{ keyboard?: Keyboard }} */ (navigator);
  keyboard
    ?.getLayoutMap()
    .then((layout) => layout.forEach((typed, code) => listener(code, typed)))
    .catch(() => {});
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

// eframe takes each touch twice, the first time as a mouse. It keeps the first finger's release, since only in that
// event does a phone let a page open its keyboard, a file dialog or the clipboard.
hideFromGame("pointerdown", (event) => event.pointerType === "touch");
hideFromGame("pointerup", (event) => event.pointerType === "touch" && !event.isPrimary);
// The browser fills the screen by itself.
hideFromGame("keydown", (event) => event.key === "F11");

// eframe takes itself to be focused while its canvas is the active element, even in a window that is not.
addEventListener("blur", () => canvas().blur());
addEventListener("focus", () => document.activeElement === document.body && canvas().focus({ preventScroll: true }));

// A phone takes the graphics away from a page that is out of sight, and eframe cannot start them again.
canvas().addEventListener("webglcontextlost", () => {
  showMessage("stopped");
  reloadIfSaved();
});
// A panic in the game arrives as this error.
addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && showMessage("stopped"));
find("#cover button").addEventListener("click", () => location.reload());

// The page around the canvas: its colours, its graphics, and when the cover comes and goes.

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

/** @param {"no-webgl" | "not-loaded" | "stopped"} id */
export function showMessage(id) {
  cover.show(id);
  keepUpToDate();
}

/** @param {string} tag */
export function setLanguage(tag) {
  cover.setLanguage(tag);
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

// A phone takes the graphics away from a page that is out of sight, and eframe cannot start them again.
canvas().addEventListener("webglcontextlost", () => {
  showMessage("stopped");
  reloadIfSaved();
});
// A panic in the game arrives as this error.
addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && showMessage("stopped"));

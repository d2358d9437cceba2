// What the device and its browser are, and ask for.

/** What the built-in browsers of chat and social apps add to their names. `wv` is any app's on Android. */
const APP_MARKS = /Instagram|FBAN|FBAV|Telegram|musical_ly|Snapchat|Line\/|MicroMessenger|; wv\)/;

/** The tags of the languages that the player reads, best first. */
export function browserLocales() {
  return [...navigator.languages];
}

export function isMadeForFingers() {
  return matchMedia("(pointer: coarse)").matches;
}

export function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;
}

export function isInsideAnApp() {
  // Telegram's goes by Safari's name on iOS.
  return APP_MARKS.test(navigator.userAgent) || "TelegramWebviewProxy" in window;
}

/** @param {(isAskedFor: boolean) => void} listener Is told now, and at every change. */
export function reportReducedMotion(listener) {
  const query = matchMedia("(prefers-reduced-motion: reduce)");
  query.addEventListener("change", () => listener(query.matches));
  listener(query.matches);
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

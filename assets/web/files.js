// The player's own files.

/** A download has begun by then. */
const KEPT_MS = 60_000;

/**
 * @param {string} accept The kinds of file to offer; empty for all.
 * @returns {Promise<File | undefined>} Nothing if the player cancels.
 */
export function pick(accept) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, hidden: true });
  // Safari may drop the answer of a field that is not in the page.
  document.body.append(input);
  const picked = new Promise((resolve) => {
    input.addEventListener("change", () => resolve(input.files?.[0]));
    input.addEventListener("cancel", () => resolve(undefined));
  });
  input.click();
  return picked.finally(() => input.remove());
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

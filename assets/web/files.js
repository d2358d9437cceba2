// The player's own files.

/** A download has begun by then. */
const KEPT_MS = 60_000;
/** Twice what the game keeps of a picture. */
const LARGEST_SIDE = 512;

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

/**
 * The middle square of a picture, as a PNG of a modest size. The browser knows more formats than the game, and it
 * decodes a photo without holding up a frame. A file that it cannot read is returned, for the game to refuse.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
export async function asSmallPng(file) {
  try {
    const picture = await createImageBitmap(file);
    const square = Math.min(picture.width, picture.height);
    const side = Math.min(square, LARGEST_SIDE);
    const canvas = new OffscreenCanvas(side, side);
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.imageSmoothingQuality = "high";
    const [left, top] = [picture.width, picture.height].map((length) => Math.floor((length - square) / 2));
    context.drawImage(picture, left, top, square, square, 0, 0, side, side);
    picture.close();
    return await canvas.convertToBlob();
  } catch {
    return file;
  }
}

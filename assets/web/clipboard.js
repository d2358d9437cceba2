// Copying and pasting. On plain HTTP a page has no `navigator.clipboard`, and anywhere the player may forbid it.

/**
 * @param {string} text
 * @param {string} request Asks the player to copy the text by hand, if nothing else works.
 */
export async function copyText(text, request) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyTheOldWay(text)) {
      prompt(request, text.replaceAll("\n", " "));
    }
  }
}

/** @param {string} text */
function copyTheOldWay(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    // The game would take it for Ctrl+C.
    event.stopPropagation();
  };
  addEventListener("copy", fill, { capture: true });
  const hasCopied = document.execCommand("copy");
  removeEventListener("copy", fill, { capture: true });
  return hasCopied;
}

/**
 * @param {string} request Asks the player to paste into the browser's own field, if the clipboard cannot be read.
 * @returns {Promise<string>} Empty if there is nothing.
 */
export async function pastedText(request) {
  // iOS reads a copied link as empty text.
  const text = await navigator.clipboard?.readText?.().catch(() => "");
  return text || (prompt(request) ?? "");
}

// Loads the game, which starts itself.

import init from "./game.js";
import { showMessage, showProgress, startGraphics } from "./page.js";

/**
 * The module, counted as it arrives. The response is made anew, since not every host knows its content type.
 * @param {Promise<Response>} download
 */
async function counted(download) {
  const response = await download;
  if (!response.ok || !response.body) {
    throw new Error(`the game's module gave status ${response.status}`);
  }
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      bytes += chunk.length;
      showProgress(bytes);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

if (cover.download && !startGraphics()) {
  showMessage("no-webgl");
} else if (cover.download) {
  init({ module_or_path: counted(cover.download) }).catch((error) => {
    console.error(error);
    showMessage("not-loaded");
  });
}

// Loads the game, which starts itself.

import init from "./game.js";
import { showMessage, showProgress, startGraphics } from "./page.js";
import { followBrowserLanguage } from "./words.js";

/** The module, counted as it arrives. The response is made anew, since not every host knows its content type. */
async function fetchModule() {
  const response = await fetch(new URL("game_bg.wasm", import.meta.url));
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

followBrowserLanguage();
if (!("WebAssembly" in window)) {
  showMessage("no-webassembly");
} else if (!startGraphics()) {
  showMessage("no-webgl");
} else {
  init({ module_or_path: fetchModule() }).catch((error) => {
    console.error(error);
    showMessage("not-loaded");
  });
}

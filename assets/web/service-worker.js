// Keeps one whole version of the site, so that it works offline. The build fills in the two names in braces.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const VERSION = "{version}";
const FILES = "{files}".split(" ").map((file) => `${VERSION}/${file}`);
// Caches belong to the whole host, which may serve other sites from other folders.
const OURS = `block-puzzle ${worker.registration.scope} `;
const CACHE = OURS + VERSION;

async function fill() {
  const page = await fetch(".", { cache: "reload" });
  // A host that is halfway through an upload is tried again later.
  if (!(await page.clone().text()).includes(VERSION)) {
    throw new Error("the page is of another version");
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(["manifest.json", ...FILES]);
  await cache.put(".", page);
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== CACHE) {
      await caches.delete(name);
    }
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const address = request.url.replace(/index\.html(?=$|[?#])/, "");
  return (await cache.match(address, { ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
// A page sends a message when its player is at rest.
worker.addEventListener("message", () => worker.skipWaiting());

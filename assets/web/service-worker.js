// Keeps one whole version of the site, so that it works offline. The build fills in the two names in braces.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const VERSION = "{version}";
const FILES = "{files}".split(" ").map((file) => `${VERSION}/${file}`);
// Caches belong to the whole host, which may serve other sites from other folders.
const OURS = `block-puzzle ${worker.registration.scope} `;
const CACHE = OURS + VERSION;
const PAGE = "index.html";
const WHOLE_SITE = [PAGE, "manifest.json", ...FILES].map((file) => worker.registration.scope + file);

async function fill() {
  // Not every host answers for a folder.
  const page = await (await fetch(PAGE, { cache: "reload" })).text();
  // A host that is halfway through an upload is tried again later.
  if (!page.includes(VERSION)) {
    throw new Error("the page is of another version");
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(WHOLE_SITE.slice(1));
  // The response is made anew, since a browser refuses a page that a host has redirected.
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** @type {Promise<void> | undefined} */
let refilling;

/** A browser, or another site of this host, may delete the cache at any time. */
function refill() {
  return (refilling ??= fill()
    .catch(console.warn)
    .finally(() => (refilling = undefined)));
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== CACHE) {
      await caches.delete(name);
    }
  }
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function answer(event) {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/$/, `/${PAGE}`);
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (!kept && WHOLE_SITE.includes(address)) {
    event.waitUntil(refill());
  }
  return kept ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));
// A page sends a message when its player is at rest.
worker.addEventListener("message", () => worker.skipWaiting());

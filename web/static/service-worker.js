// Keeps the page's code for use offline. The network always comes first, so nobody is left on an
// old version. Tables are not handled here: the page keeps them under their checksums.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
// Several copies of the site may share one origin.
const CACHE = `morris-code-v1 ${ROOT}`;
const NAMED = ["worker.js", "manifest.webmanifest", "assets/icons/icon.svg"].map((name) => ROOT + name);
/** The code has its hash in its name, and so never changes. */
const HASHED = /morris-web-[0-9a-f]+(?:_bg\.wasm|\.js)/g;

/**
 * Makes `page` the version to use offline, but only once all of its code is kept too.
 * @param {Response} page
 * @returns {Promise<void>}
 */
async function keep(page) {
  const cache = await caches.open(CACHE);
  const code = [...new Set((await page.clone().text()).match(HASHED))].map((name) => ROOT + name);
  if (code.length === 0) return;
  const kept = (await cache.keys()).map((request) => request.url);
  const missing = code.filter((url) => !kept.includes(url));
  if (missing.length > 0) {
    await cache.addAll([
      ...missing.map((url) => new Request(url, { cache: "force-cache" })),
      ...NAMED.map((url) => new Request(url, { cache: "no-cache" })),
    ]);
  }
  await cache.put(ROOT, page);
  const old = kept.filter((url) => ![ROOT, ...code, ...NAMED].includes(url));
  await Promise.all(old.map((url) => cache.delete(url)));
}

/**
 * @param {string} url
 * @returns {Promise<Response | undefined>}
 */
function kept(url) {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true });
}

/**
 * @param {string} url
 * @param {(response: Response) => void} [onFresh]
 * @returns {Promise<Response>}
 */
async function networkFirst(url, onFresh) {
  const fresh = await fetch(url, { cache: "no-cache" }).catch(() => Response.error());
  if (!fresh.ok) return (await kept(url)) ?? fresh;
  onFresh?.(fresh.clone());
  return fresh;
}

worker.addEventListener("install", (event) => {
  event.waitUntil(fetch(ROOT, { cache: "no-cache" }).then(keep).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (event.request.mode === "navigate" && [ROOT, `${ROOT}index.html`].includes(url)) {
    event.respondWith(networkFirst(ROOT, (page) => event.waitUntil(keep(page))));
  } else if (NAMED.includes(url)) {
    event.respondWith(networkFirst(url));
  } else if (url.match(HASHED)) {
    event.respondWith(kept(url).then((code) => code ?? fetch(event.request)));
  }
});

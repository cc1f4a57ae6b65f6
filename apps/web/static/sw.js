/**
 * @file The service worker: keeps one whole version of the app, so that it starts with no network.
 *
 * A new version is fetched in the background, and waits until no page of the old one is open, or
 * the only one reloads. So a running game never meets a file of another version.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const FILES = "{{files}}".split(" ");
/** Copies of the app under other paths of this origin have caches of their own. */
const FAMILY = `surefoot ${worker.registration.scope} `;
const CACHE = `${FAMILY}{{version}}`;

worker.addEventListener("install", (event) => {
  const requests = ["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderVersions().then(() => worker.clients.claim()));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

async function dropOlderVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const opening = request.mode === "navigate";
  const { waiting } = worker.registration;
  if (opening && waiting && (await worker.clients.matchAll()).length < 2) {
    waiting.postMessage("take over");
    return new Response("", { headers: { "Content-Type": "text/html", Refresh: "0" } });
  }
  // Some hosts redirect index.html to its folder, and a redirected copy may not open a page.
  const url = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(url, options)) ?? fetch(request);
}

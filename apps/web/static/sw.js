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
  event.waitUntil(wantedFiles().then(keepFiles));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderVersions().then(() => worker.clients.claim()));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  else event.waitUntil(keepFiles(FILES.filter((file) => event.data.keep.includes(file))));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET") event.respondWith(answer(request));
  else if (request.url === `${worker.registration.scope}share`) event.respondWith(keep(request));
});

/** Every file, but of the catalogues only those that have been used here, or else the English. */
async function wantedFiles() {
  const catalogues = FILES.filter((file) => file.endsWith(".ftl"));
  const isUsed = await Promise.all(catalogues.map((file) => caches.match(file)));
  const used = catalogues.filter((_, nth) => isUsed[nth]);
  const wanted = used.length > 0 ? used : catalogues.filter((file) => file.endsWith("-en.ftl"));
  return ["./", ...FILES.filter((file) => !catalogues.includes(file)), ...wanted];
}

/** @param {string[]} files */
async function keepFiles(files) {
  const cache = await caches.open(CACHE);
  const isKept = await Promise.all(files.map((file) => cache.match(file)));
  const missing = files.filter((_, nth) => !isKept[nth]);
  await cache.addAll(missing.map((file) => new Request(file, { cache: "no-cache" })));
}

/**
 * Leaves a file or a text that was shared with the app where arrivals.js finds it.
 * @param {Request} request
 */
async function keep(request) {
  const form = await request.formData();
  const file = form.get("file");
  const text = [form.get("text"), form.get("url")].join(" ");
  const cache = await caches.open("surefoot shared");
  await cache.put("shared", new Response(file instanceof File && file.size > 0 ? file : text));
  return Response.redirect("./?shared", 303);
}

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

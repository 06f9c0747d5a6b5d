// Keeps one whole version of the game for playing offline.
//
// A new version takes over as soon as all of it is here. That changes only what the next launch gets:
// a running game has everything in memory, and each version's files have a folder of their own.

/**
 * The build fills this in. `files` has each file's digest, in the form that `integrity` takes.
 * @type {{ folder: string, files: Record<string, string> }}
 */
const BUILD = JSON.parse("{{build}}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Another copy of the game may have another path on this origin.
const PREFIX = `needledrop ${scope} `;
const CACHE = PREFIX + BUILD.folder;
const PAGE = "index.html";

/**
 * Fails on a folder that is half uploaded, so that the old version stays.
 * @param {string} name
 * @returns {Promise<[string, Response]>}
 */
async function download(name) {
  // Some hosts add to pages and squeeze icons, so only the version's own folder has to match to the bit.
  const isOwn = name.startsWith(BUILD.folder);
  const response = await fetch(name, isOwn ? { integrity: BUILD.files[name] } : { cache: "no-cache" });
  const contents = await response.blob();
  if (!response.ok || (name === PAGE && !(await contents.text()).includes(BUILD.folder))) {
    throw new Error(`${name} is missing, or of another version`);
  }
  const type = name.endsWith(".wasm") ? "application/wasm" : (response.headers.get("content-type") ?? "");
  // A new response, since one that was redirected cannot answer a navigation.
  return [name, new Response(contents, { headers: { "content-type": type } })];
}

async function install() {
  const files = await Promise.all(Object.keys(BUILD.files).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // The last one stays, for a page that is loading from it just now.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  const own = await caches.match(path, { cacheName: CACHE });
  return own ?? (await caches.match(path)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) {
    event.respondWith(answer(event.request));
  }
});

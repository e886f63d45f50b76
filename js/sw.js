// Keeps one whole version of the site for offline play.
// Every file but the page has its hash in its name, so versions share what has not changed.

/** @import { Release } from "./types" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `game2048:${worker.registration.scope}`;
const KEPT = "kept.json";

/** @param {string} path */
const absolute = (path) => new URL(path, worker.registration.scope).href;

/** @param {Release} release */
const pageOf = (release) => `index.html?${release.version}`;

/** @param {Release} release @param {string} path */
async function keep(release, path) {
  const cache = await caches.open(CACHE);
  if (await cache.match(path)) return;
  /** @param {RequestCache} mode */
  const request = (mode) => new Request(path, { integrity: release.hashes[path], cache: mode });
  await cache.add(request("default")).catch(() => cache.add(request("reload")));
}

// The page is stored last. If anything fails, the version already installed stays as it is.
/** @param {Release} release */
async function install(release) {
  await Promise.all(release.essential.map((path) => keep(release, path)));
  const page = await fetch("./", { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(release.version)) throw new Error("The site changed during the update");
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await (await caches.open(CACHE)).put(pageOf(release), new Response(html, { headers }));
  await worker.skipWaiting();
}

// The files of the version before stay too, for a tab that still runs it.
/** @param {Release} release */
async function activate(release) {
  const cache = await caches.open(CACHE);
  const current = [pageOf(release), ...Object.keys(release.hashes)];
  const previous = (await (await cache.match(KEPT))?.json()) ?? [];
  const wanted = new Set([...current, ...previous].map(absolute));
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
  await cache.put(KEPT, new Response(JSON.stringify(current)));
  await worker.clients.claim();
}

/** @param {Release} release @param {FetchEvent} event */
async function answer(release, event) {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  const isPage = request.mode === "navigate" && [absolute("./"), absolute("index.html")].includes(address);
  const kept = await caches.match(isPage ? pageOf(release) : address, { cacheName: CACHE, ignoreVary: true });
  if (isPage && !kept) event.waitUntil(install(release).catch(() => {})); // something cleared the cache
  return kept ?? fetch(request);
}

/** @param {Release} release */
export default function serve(release) {
  worker.addEventListener("install", (event) => event.waitUntil(install(release)));
  worker.addEventListener("activate", (event) => event.waitUntil(activate(release)));
  worker.addEventListener("message", (event) => {
    if (event.data in release.hashes) event.waitUntil(keep(release, event.data));
  });
  worker.addEventListener("fetch", (event) => {
    if (event.request.method === "GET") event.respondWith(answer(release, event));
  });
}

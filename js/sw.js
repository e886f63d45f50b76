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

// A player who has used a network of the coach, or the workshop, keeps this version's.
/** @param {Release} release */
async function keepUsed(release) {
  const kept = await (await caches.open(CACHE)).keys();
  for (const path of release.onFirstUse) {
    const inAnyVersion = absolute(`${path.split(".")[0]}.`);
    if (kept.some(({ url }) => url.startsWith(inAnyVersion))) await keep(release, path);
  }
}

// Gives null if the site plainly no longer has the game. It throws if that cannot be told, as
// when offline. Some hosts answer to only one of the two addresses. A refusal of both, as by a
// login, is an outage.
/** @param {Release} release */
async function fetchPage(release) {
  let isRefused = true;
  for (const path of ["index.html", "./"]) {
    const response = await fetch(path, { cache: "no-cache", redirect: "manual" });
    if (response.status >= 500 || [408, 429].includes(response.status))
      throw new Error("The site is busy");
    const html = await response.text();
    if (response.ok && html.includes(release.mark)) return html;
    isRefused &&= response.status >= 400 && ![404, 410].includes(response.status);
  }
  if (isRefused) throw new Error("The site refused");
  return null;
}

// The owner has moved or removed the game, so its tabs go to whatever is there now. Saves stay.
async function retire() {
  const tabs = await worker.clients.matchAll({ type: "window" });
  await worker.registration.unregister();
  await caches.delete(CACHE);
  await Promise.allSettled(tabs.map((tab) => tab.navigate(tab.url.split("#")[0])));
}

// The page is stored last. If anything fails, the version already installed stays as it is.
/** @param {Release} release */
async function install(release) {
  const html = await fetchPage(release);
  if (html === null) return worker.skipWaiting(); // to retire, which only the active worker can
  if (!html.includes(release.version)) throw new Error("The site changed during the update");
  await Promise.all(release.essential.map((path) => keep(release, path)));
  await keepUsed(release).catch(() => {});
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await (await caches.open(CACHE)).put(pageOf(release), new Response(html, { headers }));
  await worker.skipWaiting();
}

// A page asks for this when it opens, and when it has kept a file.
/** @param {Release} release */
async function checkSite(release) {
  await ((await fetchPage(release)) === null ? retire() : keepUsed(release));
}

// The files of the version before stay too, for a tab that still runs it. Its snapshot does not.
/** @param {Release} release */
async function activate(release) {
  const cache = await caches.open(CACHE);
  const current = [pageOf(release), ...Object.keys(release.hashes)];
  const previous = (await (await cache.match(KEPT))?.json()) ?? [];
  const wanted = new Set([...current, ...previous].map(absolute));
  const { path, release: wantedRelease } = release.snapshot;
  if ((await cache.match(path))?.headers.get("Release") === wantedRelease)
    wanted.add(absolute(path));
  for (const request of await cache.keys())
    if (!wanted.has(request.url)) await cache.delete(request);
  await cache.put(KEPT, new Response(JSON.stringify(current)));
  await worker.clients.claim();
  // Not awaited: a reloaded tab would wait for this worker to finish activating.
  if (!(await cache.match(pageOf(release)))) retire();
}

/** @param {Release} release @param {FetchEvent} event */
async function answer(release, event) {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  const isPage =
    request.mode === "navigate" && [absolute("./"), absolute("index.html")].includes(address);
  const kept = await caches.match(isPage ? pageOf(release) : address, {
    cacheName: CACHE,
    ignoreVary: true,
  });
  // Something has cleared the cache.
  if (isPage && !kept) event.waitUntil(install(release).catch(() => {}));
  return kept ?? fetch(request);
}

/** @param {Release} release */
export default function serve(release) {
  worker.addEventListener("install", (event) => event.waitUntil(install(release)));
  worker.addEventListener("activate", (event) => event.waitUntil(activate(release)));
  worker.addEventListener("message", (event) =>
    event.waitUntil(checkSite(release).catch(() => {})),
  );
  worker.addEventListener("fetch", (event) => {
    if (event.request.method === "GET") event.respondWith(answer(release, event));
  });
}

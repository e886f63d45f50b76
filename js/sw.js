// Keeps one whole version of the site for offline play. The build puts RELEASE ahead of this.
// Every file but the page has its hash in its name, so versions share what has not changed.

const CACHE = `game2048:${registration.scope}`;
const PAGE = `index.html?${RELEASE.version}`;
const KEPT = "kept.json";
const absolute = (path) => new URL(path, registration.scope).href;

async function keep(path) {
  const cache = await caches.open(CACHE);
  if (await cache.match(path)) return;
  const request = (cache) => new Request(path, { integrity: RELEASE.hashes[path], cache });
  await cache.add(request("default")).catch(() => cache.add(request("reload")));
}

// The page is stored last. If anything fails, the version already installed stays as it is.
async function install() {
  await Promise.all(RELEASE.essential.map(keep));
  const page = await fetch("./", { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(RELEASE.version)) throw new Error("The site changed during the update");
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await (await caches.open(CACHE)).put(PAGE, new Response(html, { headers }));
  await skipWaiting();
}

// The files of the version before stay too, for a tab that still runs it.
async function activate() {
  const cache = await caches.open(CACHE);
  const current = [PAGE, ...Object.keys(RELEASE.hashes)];
  const previous = (await (await cache.match(KEPT))?.json()) ?? [];
  const wanted = new Set([...current, ...previous].map(absolute));
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
  await cache.put(KEPT, new Response(JSON.stringify(current)));
  await clients.claim();
}

async function answer(event) {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  const isPage = request.mode === "navigate" && [absolute("./"), absolute("index.html")].includes(address);
  const kept = await caches.match(isPage ? PAGE : address, { cacheName: CACHE, ignoreVary: true });
  if (isPage && !kept) event.waitUntil(install().catch(() => {})); // something cleared the cache
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.data in RELEASE.hashes && event.waitUntil(keep(event.data)));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event)));

// Adds a file that is fetched on first use to the offline copy.

/** @import { Site } from "./types" */

// The page has the bytes already, so it fills the cache of sw.js itself. The newest worker is
// told, as its version may need another file.
/** @param {Site} site @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
async function keep(site, name, bytes) {
  const workers = navigator.serviceWorker.ready;
  const cache = await caches.open(site.storagePrefix + new URL("./", location.href));
  await cache.put(site.files[name].path, new Response(bytes));
  const { installing, waiting, active } = await workers;
  (installing ?? waiting ?? active)?.postMessage("check");
}

/** @param {Site} site @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export default function keepOffline(site, name, bytes) {
  if (!site.isSingleFile) keep(site, name, bytes).catch(() => {}); // there may be no offline copy
}

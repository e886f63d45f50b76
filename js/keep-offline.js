// Adds a file that is fetched on first use to the offline copy.

/** @import { Site } from "./types" */

// The page has the bytes already, so it fills the cache of sw.js itself. The newest worker is
// told, as its version may need another file. It throws where there can be no offline copy.
/** @param {Site} site @param {string} path @param {Uint8Array<ArrayBuffer>} bytes */
export default async function keepOffline(site, path, bytes) {
  const workers = navigator.serviceWorker.ready;
  const file = new Response(bytes);
  const digest = new DataView(await crypto.subtle.digest("SHA-256", bytes));
  // A file's name holds the start of its hash, so a damaged one is not kept.
  if (!path.includes(`.${digest.getUint32(0).toString(16).padStart(8, "0")}`)) return;
  const cache = await caches.open(site.storagePrefix + new URL("./", location.href));
  await cache.put(path, file);
  const { installing, waiting, active } = await workers;
  (installing ?? waiting ?? active)?.postMessage("check");
}

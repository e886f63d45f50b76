// Keeps a snapshot of Python's memory, with the game imported, for the next visit to start from.
// It is only a cache: whatever goes wrong here ends in an ordinary start.

/** @import { Site, SnapshotOrder, Snapshots } from "./types" */

const SLOWEST_ANSWER_MS = 3000; // some browsers' storage never answers
const ROOM_TO_SPARE = 50e6; // bytes; the snapshot must not take the room that saves need

// Pyodide fits itself to the browser as it starts, so a snapshot is for one version of that too.
/** @param {Site} site @param {ArrayBuffer} bytes */
async function stamp(site, bytes) {
  const digest = new Uint32Array(await crypto.subtle.digest("SHA-256", bytes));
  return `${site.snapshot.release} ${digest.join(".")} ${encodeURI(navigator.userAgent)}`;
}

/** @param {Site} site @param {string} cacheName */
async function find(site, cacheName) {
  const kept = await Promise.race([
    caches.match(site.snapshot.path, { cacheName }),
    new Promise((_, reject) => setTimeout(reject, SLOWEST_ANSWER_MS)),
  ]);
  const expected = kept?.headers.get("Stamp");
  if (!expected?.startsWith(site.snapshot.release)) return null;
  // Python may run on a damaged snapshot, and go wrong only later.
  const bytes = await kept.arrayBuffer();
  return (await stamp(site, bytes)) === expected ? new Uint8Array(bytes) : null;
}

/** @param {ArrayBuffer} script @param {SnapshotOrder} order @returns {Promise<ArrayBuffer>} */
function askWorker(script, order) {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(url, { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (typeof data === "string" ? reject(data) : resolve(data));
    worker.onerror = worker.onmessageerror = reject;
    worker.postMessage(order);
  }).finally(() => worker.terminate());
}

/** @param {Site} site @returns {Snapshots} */
export default function openSnapshots(site) {
  const cacheName = site.storagePrefix + new URL("./", location.href); // as in sw.js
  // The search begins at once. Its result is let go once it is taken, as it is large.
  const found = site.isSingleFile ? [] : [find(site, cacheName).catch(() => null)];
  return {
    take: async () => found.pop() ?? null,
    async discard() {
      await (await caches.open(cacheName)).delete(site.snapshot.path);
    },
    async make(file) {
      const cache = await caches.open(cacheName);
      await cache.delete(site.snapshot.path);
      const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
      if (quota - usage < ROOM_TO_SPARE) return;
      const bytes = await askWorker(await file("snapshot-worker"), {
        files: {
          wasm: await file("wasm"),
          core: await file("core"),
          loader: await file("loader"),
          stdlib: await file("stdlib"),
        },
        parts: await Promise.all(site.parts.map((name) => file(name))),
        lockFileContents: site.lock,
      });
      const headers = { Stamp: await stamp(site, bytes) };
      await cache.put(site.snapshot.path, new Response(bytes, { headers }));
    },
  };
}

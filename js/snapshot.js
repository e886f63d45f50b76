// Keeps a snapshot of Python's memory, with the game imported, for the next visit to start from.
// It is only a cache: whatever goes wrong here ends in an ordinary start.

/** @import { Downloads, Site, SnapshotOrder, Snapshots } from "./types" */

import offThread from "./off-thread.js";

const SLOWEST_ANSWER_MS = 5000; // some browsers' storage never answers
const ROOM_TO_SPARE = 50e6; // bytes; the snapshot must not take the room that saves need

/** @template Answer @param {Promise<Answer>} answer @returns {Promise<Answer>} */
function inTime(answer) {
  return new Promise((resolve, reject) => {
    answer.then(resolve, reject);
    setTimeout(reject, SLOWEST_ANSWER_MS, "The snapshot was too slow to read");
  });
}

// This runs in a worker.
/** @param {Blob} snapshot */
async function readWithChecksum(snapshot) {
  const bytes = await snapshot.arrayBuffer();
  return { bytes, checksum: new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join() };
}

// Python may run on a damaged snapshot, and go wrong only later.
/** @param {Response} kept */
async function checkedBytes(kept) {
  const { bytes, checksum } = await offThread(readWithChecksum, await kept.blob());
  if (checksum !== kept.headers.get("Checksum")) throw new Error("The snapshot is damaged");
  return new Uint8Array(bytes);
}

/** @param {Site} site @param {Downloads["file"]} file @returns {Promise<Blob>} */
async function makeOffThread(site, file) {
  /** @type {SnapshotOrder} */
  const order = {
    wasm: await file("wasm"),
    core: await file("core"),
    loader: await file("loader"),
    stdlib: await file("stdlib"),
    parts: await Promise.all(site.parts.map((name) => file(name))),
    lock: site.lock,
  };
  return offThread(new TextDecoder().decode(await file("snapshot-maker")), order);
}

/** @param {Site} site @returns {Snapshots} */
export default function openSnapshots(site) {
  const { path, release } = site.snapshot;
  const cacheName = site.storagePrefix + new URL("./", location.href); // as in sw.js
  // Pyodide fits itself to the browser as it starts, so a snapshot is for one version of that too.
  const madeFor = { Release: release, Browser: encodeURI(navigator.userAgent) };

  async function find() {
    const kept = await inTime(caches.match(path, { cacheName }));
    if (!kept || Object.entries(madeFor).some(([name, it]) => kept.headers.get(name) !== it))
      return null;
    const bytes = inTime(checkedBytes(kept));
    bytes.catch(() => {}); // whoever waits for them starts afresh
    return { bytes };
  }

  let found = site.isSingleFile ? null : find().catch(() => null);
  return {
    async take() {
      const taken = found;
      found = null; // it is large
      return taken;
    },
    async discard() {
      await (await caches.open(cacheName)).delete(path);
    },
    async make(file) {
      const cache = await caches.open(cacheName);
      await cache.delete(path);
      const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
      if (quota - usage < ROOM_TO_SPARE) return;
      const snapshot = await makeOffThread(site, file);
      const { checksum } = await offThread(readWithChecksum, snapshot);
      const headers = { ...madeFor, Checksum: checksum };
      await cache.put(path, new Response(snapshot, { headers }));
    },
  };
}

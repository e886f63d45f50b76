// Python here has no event loop, so what a browser offers only as a promise comes as callbacks.
// py/game2048/web/host.py describes each method.

/** @import { Downloads, Failed, Parts, Site } from "./types" */

// The page has the bytes already, so it fills the cache of sw.js itself. The newest worker is
// told, as its version may need another file.
/** @param {Site} site @param {string} name @param {Response} file */
async function keepOffline(site, name, file) {
  const workers = navigator.serviceWorker.ready;
  const cache = await caches.open(site.storagePrefix + new URL("./", location.href));
  await cache.put(site.files[name].path, file);
  const { installing, waiting, active } = await workers;
  (installing ?? waiting ?? active)?.postMessage("check");
}

async function updateOfflineCopy() {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.update();
  const worker = registration?.installing ?? registration?.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => (worker.onstatechange = changed));
  }
}

/**
 * @param {Site} site @param {Downloads} downloads @param {Parts} parts
 * @param {() => Event[]} takeEarlyInput
 */
export default function hostFor(site, downloads, parts, takeEarlyInput) {
  /** @param {Failed} failed @returns {(error: unknown) => void} */
  const telling = (failed) => (error) => {
    const { code, file, detail } = downloads.causeOf(error);
    failed(code, file, detail);
  };
  return {
    takeEarlyInput,
    hasPart: parts.has,
    /** @param {string} name @param {(...cause: string[]) => void} done */
    loadPart(name, done) {
      parts.load(name).then(() => done(), telling(done));
    },
    /** @type {(owner: any, method: string, argument: unknown, done: (error: string, result: unknown) => void) => void} */
    callAsync(owner, method, argument, done) {
      const call = async () => owner[method](argument);
      call().then(
        (result) => done("", result),
        (error) => done(error.name, undefined),
      );
    },
    /**
     * @param {string} name @param {RequestCache} cache
     * @param {(share: number) => void} progress
     * @param {(data: ArrayBuffer) => void} done
     * @param {Failed} failed
     */
    download(name, cache, progress, done, failed) {
      let received = 0;
      /** @param {number} bytes */
      const count = (bytes) => progress((received += bytes) / site.files[name].size);
      downloads.download(name, count, { cache }).then(done, telling(failed));
    },
    /** @param {string} name @param {Uint8Array<ArrayBuffer>} data */
    keepOffline(name, data) {
      if (!site.isSingleFile) keepOffline(site, name, new Response(data)).catch(() => {});
    },
    async reload() {
      await updateOfflineCopy().catch(() => {}); // there may be none
      location.reload();
    },
  };
}

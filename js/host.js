// Python here has no event loop, so what a browser offers only as a promise comes as callbacks.
// py/game2048/web/host.py describes each method.

/** @import { Downloads, Failed, Parts, Site } from "./types" */

import importBytes from "./import-bytes.js";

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
    isSingleFile: site.isSingleFile,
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
    /** @param {string} name @param {(tools: unknown, ...cause: string[]) => void} done */
    loadTools(name, done) {
      importBytes(downloads.file(name))
        .then((module) => module.default(site, downloads))
        .then(
          done,
          telling((...cause) => done(undefined, ...cause)),
        );
    },
    async reload() {
      await updateOfflineCopy().catch(() => {}); // there may be none
      location.reload();
    },
  };
}

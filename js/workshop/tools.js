// The workshop's JavaScript, which the build bundles and the page fetches on first use.
// py/game2048/web/workshop/tools.py describes what Python gets.

/** @import { Downloads, Failed, SandboxScripts, Site } from "../types" */

import makeEditor from "./editor.js";
import makeSandbox from "./sandbox.js";

const PIECE = 1 << 20; // bytes

// A blob can be handed to each frame without a copy. Making one does copy, so it is done in turns.
/** @param {ArrayBuffer} data */
async function blobOf(data) {
  const pieces = [];
  for (let at = 0; at < data.byteLength; at += PIECE) {
    await new Promise((resume) => setTimeout(resume));
    pieces.push(new Blob([data.slice(at, at + PIECE)]));
  }
  return new Blob(pieces);
}

/** @param {SandboxScripts} scripts @param {Site} site @param {Downloads} downloads */
export default function toolsFor(scripts, site, downloads) {
  /** @type {Map<string, Promise<Blob>>} */
  const files = new Map();
  /** @type {Map<string, number>} the bytes that have arrived */
  const received = new Map();

  /** @param {string} name */
  function file(name) {
    let blob = files.get(name);
    if (!blob) {
      // A bad copy may be in the browser's cache, so a second try passes over that.
      const cache = received.has(name) ? "reload" : "default";
      let bytes = 0;
      received.set(name, bytes);
      blob = downloads
        .download(name, (count) => received.set(name, (bytes += count)), { cache })
        .then(blobOf);
      blob.catch(() => files.delete(name));
      files.set(name, blob);
    }
    return blob;
  }

  return {
    makeEditor,
    /** @param {string[]} names */
    shareFetched(names) {
      const sum = (/** @type {(name: string) => number} */ count) =>
        names.reduce((total, name) => total + count(name), 0);
      return sum((name) => received.get(name) ?? 0) / sum((name) => site.files[name].size);
    },
    /** @param {string[]} names @param {(text: string) => void} hear @param {Failed} failed */
    makeSandbox(names, hear, failed) {
      const fetched = Promise.all(names.map(async (name) => [name, await file(name)]));
      const kit = fetched.then((pairs) => ({ files: Object.fromEntries(pairs), lock: site.lock }));
      return makeSandbox(scripts, kit, hear, (error) => {
        const cause = downloads.causeOf(error);
        failed(cause.code, cause.file, cause.detail);
      });
    },
  };
}

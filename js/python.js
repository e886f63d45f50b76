// A Python with the game's files, for the page, for a bot, or for making the snapshot.

/** @import { LoadEngine, Python, Soon } from "./types" */

import boot from "./boot.js";
import importBytes from "./import-bytes.js";

const FOLDER = "/app";
// Offsets in the header that a zip archive has before each file's name and bytes.
const ZIP = { signature: 0x04034b50, size: 18, nameLength: 26, name: 30 };

/** @param {Soon<ArrayBuffer>} file */
const urlOf = async (file) => URL.createObjectURL(new Blob([await file]));

// The game reads its catalogues as plain files, so its archives are unpacked. They are not
// compressed, and Python's own zipfile would be slow to import.
/** @param {ArrayBuffer} archive @param {Python["pyodide"]["FS"]} FS */
function unzip(archive, FS) {
  const view = new DataView(archive);
  const bytes = new Uint8Array(archive);
  const decoder = new TextDecoder();
  for (let header = 0; view.getUint32(header, true) === ZIP.signature;) {
    const start = header + ZIP.name + view.getUint16(header + ZIP.nameLength, true);
    const end = start + view.getUint32(header + ZIP.size, true);
    const path = `${FOLDER}/${decoder.decode(bytes.subarray(header + ZIP.name, start))}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(start, end));
    header = end;
  }
}

/** @type {LoadEngine} */
export default function loadEngine({ wasm, core, loader }, lockFileContents) {
  const modules = Promise.all([importBytes(loader), importBytes(core)]);
  modules.catch(() => {}); // reported by whoever starts it
  return async ({ stdlib, ...options }) => {
    const [[{ loadPyodide }, { default: createPyodideModule }], stdLibURL] = await Promise.all([
      modules,
      stdlib && urlOf(stdlib),
    ]);
    const booted = await boot(
      { wasm, loadPyodide, createPyodideModule },
      { ...options, lockFileContents, ...(stdLibURL && { stdLibURL }) },
    );
    const { pyodide } = booted;
    if (stdLibURL) {
      URL.revokeObjectURL(stdLibURL);
      pyodide.pyimport("sys").path.insert(0, FOLDER);
    }
    return {
      ...booted,
      install(part) {
        unzip(part, pyodide.FS);
        pyodide.pyimport("sys").path_importer_cache.clear(); // which remembers each folder's files
      },
    };
  };
}

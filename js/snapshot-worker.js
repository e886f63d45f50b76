// Makes the snapshot, off the page's thread. There is no page and no player here, so nothing of
// theirs can get into it.

/** @import { SnapshotOrder } from "./types" */

import startPython from "./python.js";

// What `from js import …` finds here. Pyodide notes only the name, and gives a restored Python the
// page's own object. But whether that can be called is settled now.
const OBJECTS = ["document", "history", "location", "navigator", "performance", "window"];
const placeholders = new Proxy(
  {},
  {
    get(_, name) {
      if (typeof name !== "string" || name.startsWith("_") || name === "then") return undefined;
      return OBJECTS.includes(name) ? {} : () => {};
    },
  },
);

/** @param {SnapshotOrder} order @param {string[]} modules */
async function makeSnapshot({ files, parts, lockFileContents }, modules) {
  const python = await startPython(
    {
      wasm: Promise.resolve(files.wasm),
      core: Promise.resolve(files.core),
      loader: Promise.resolve(files.loader),
      stdlib: Promise.resolve(files.stdlib),
    },
    { lockFileContents, globalsForSnapshot: placeholders },
  );
  parts.forEach(python.install);
  python.pyodide.pyimport("prepare_snapshot").prepare(modules.join(" "));
  return python.takeSnapshot();
}

/** @param {string[]} modules the name of every module that the site ships */
export default function answerPage(modules) {
  self.onmessage = ({ data }) =>
    makeSnapshot(data, modules).then(
      (snapshot) => self.postMessage(snapshot, { transfer: [snapshot] }),
      (error) => self.postMessage(String(error)),
    );
}

// Makes the snapshot, in a worker. There is no page and no player here, so nothing of
// theirs can get into it.

/** @import { SnapshotOrder } from "./types" */

import loadEngine from "./python.js";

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

/**
 * @param {string} modules the name of every module that the site ships, with spaces between
 * @returns {(order: SnapshotOrder) => Promise<Blob>} the job for off-thread.js
 */
export default function makerOf(modules) {
  return async ({ parts, lock, stdlib, ...engine }) => {
    const python = await loadEngine(engine, lock)({ stdlib, globalsForSnapshot: placeholders });
    parts.forEach(python.install);
    python.pyodide.pyimport("prepare_snapshot").prepare(modules);
    return python.takeSnapshot();
  };
}

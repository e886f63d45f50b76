// Runs in the sandbox's worker. It starts a Python, and hands it each of the page's orders.

/** @import { Kit } from "../types" */

import loadEngine from "../python.js";

const WASM_PAGE = 1 << 16;
const NO_SPACE = 51; // ENOSPC, as Emscripten numbers it

// Past the limit Python raises MemoryError, long before a browser would close the tab.
/** @param {number} mostBytes */
function limitMemory(mostBytes) {
  const { grow } = WebAssembly.Memory.prototype;
  /** @param {number} pages */
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > mostBytes) throw new RangeError();
    return grow.call(this, pages);
  };
}

// Its files are in the browser's memory too, outside that of Python.
/** @param {any} FS @param {number} mostBytes */
function limitWriting(FS, mostBytes) {
  const { write } = FS;
  let written = 0;
  FS.write = (/** @type {any[]} */ ...values) => {
    if (written > mostBytes) throw new FS.ErrnoError(NO_SPACE);
    const count = write(...values);
    written += count;
    return count;
  };
}

/** @param {Kit} kit @param {number} mostBytes @returns {Promise<(order: string) => void>} */
async function startPython({ files, lock }, mostBytes) {
  const { wasm, core, loader, "workshop-stdlib": stdlib, "workshop-game": game, ...coach } = files;
  const engine = {
    wasm: wasm.arrayBuffer().then((bytes) => WebAssembly.compile(bytes)),
    core: core.arrayBuffer(),
    loader: loader.arrayBuffer(),
  };
  const python = await loadEngine(engine, lock)({ stdlib: stdlib.arrayBuffer() });
  // Nothing writes to this. But to read it Python calls JavaScript now and then, and only there can
  // WebKit end a worker. Without it, an endless loop would spin on after Stop.
  python.pyodide.setInterruptBuffer(new Uint8Array(1));
  python.install(await game.arrayBuffer());
  for (const [name, file] of Object.entries(coach)) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    python.pyodide.FS.writeFile(`/app/game2048/coach/${name}.bin`, bytes);
  }
  limitWriting(python.pyodide.FS, mostBytes / 5);
  const { Worker } = python.pyodide.pyimport("game2048.bots.worker");
  return Worker((/** @type {string} */ text) => postMessage(text)).obey;
}

/** @param {number} mostBytes */
export default function serve(mostBytes) {
  limitMemory(mostBytes);
  // Pyodide refuses a classic worker, which it knows by this function. But a frame with no origin
  // cannot start a module worker in Chromium.
  Object.assign(self, { importScripts: undefined });
  /** @type {ReturnType<typeof startPython>} */
  let started;
  onmessage = async ({ data }) => {
    try {
      if (started) (await started)(data);
      else await (started = startPython(data, mostBytes));
    } catch (error) {
      postMessage(JSON.stringify({ crashed: String(error).trim().split("\n").pop() }));
    }
  };
}

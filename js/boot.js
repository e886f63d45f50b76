// Starts Pyodide from files in hand, afresh or from a snapshot of its memory.
// Everything in JavaScript that leans on Pyodide's private API is here. After an upgrade,
// tests/sitebuild/test_boot.py names the part of it that has changed.

/** @import { Boot, Booted } from "./types" */

// A snapshot is Pyodide's own header, a flag for each page of memory, and the flagged pages: those
// that Python has changed. The others, nearly three quarters, are the same in any new instance.
const PAGE = 1 << 16;
// Pyodide expects to hold seven JavaScript objects. The last four belong to its event loop, which
// py/sitebuild/stand_ins/ replaces.
const OBJECTS_HELD = 3;

/** @param {Uint8Array} snapshot */
const headerOf = (snapshot) => snapshot.slice(0, new Uint32Array(snapshot.buffer, 0, 2)[1]);

/** @param {Uint8Array} whole @param {Uint8Array} blank memory, before Python has run */
function changedPages(whole, blank) {
  const header = headerOf(whole);
  if (whole.length - header.length !== blank.length) throw new Error("The memory has grown");
  const flags = new Uint8Array(blank.length / PAGE);
  const pages = [];
  for (let start = 0; start < blank.length; start += PAGE) {
    const now = new Int32Array(whole.buffer, header.length + start, PAGE / 4);
    const before = new Int32Array(blank.buffer, start, PAGE / 4);
    if (now.every((word, index) => word === before[index])) continue;
    flags[start / PAGE] = 1;
    pages.push(now);
  }
  return new Blob(/** @type {BlobPart[]} */ ([header, flags, ...pages]));
}

/** @param {Uint8Array} snapshot @param {Uint8Array} memory */
function restorePages(snapshot, memory) {
  const header = headerOf(snapshot);
  const flagsAt = header.length;
  let at = flagsAt + memory.length / PAGE;
  snapshot.subarray(flagsAt, at).forEach((isChanged, page) => {
    if (isChanged) memory.set(snapshot.subarray(at, (at += PAGE)), page * PAGE);
  });
  return header;
}

/** @type {Boot} */
export default async function boot(engine, { snapshot, globalsForSnapshot, ...options }) {
  /** @type {Uint8Array} */
  let blank;
  /** @param {any} settings */
  async function createPyodideModule(settings) {
    if (globalsForSnapshot) settings.onRuntimeInitialized = () => (blank = settings.HEAPU8.slice());
    const module = await engine.createPyodideModule(settings);
    const held = module.API.getExpectedKeys;
    module.API.getExpectedKeys = () => held().slice(0, OBJECTS_HELD);
    if (snapshot) {
      const header = restorePages(await snapshot, module.HEAPU8);
      const { restoreSnapshot } = module.API;
      module.API.restoreSnapshot = () => restoreSnapshot(header);
      snapshot = undefined; // Pyodide keeps this function, and would keep the bytes with it
    }
    return module;
  }
  /** @type {Booted["pyodide"]} */
  const pyodide = await new Promise((resolve, reject) => {
    // loadPyodide has no way to take a compiled module, and never settles if its own attempt
    // fails. So it is pointed at an empty blob, and its one call to instantiate is answered here.
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (_, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      return Promise.resolve(engine.wasm)
        .then(async (module) => ({
          module,
          instance: await WebAssembly.instantiate(module, imports),
        }))
        .catch((error) => new Promise(() => reject(error)));
    };
    const nothing = URL.createObjectURL(new Blob());
    /** @type {any} */
    const config = {
      indexURL: `${nothing}#/`,
      stdLibURL: nothing, // a snapshot has imported all of it
      ...options,
      createPyodideModule,
      ...(snapshot && { _loadSnapshot: new Uint8Array() }), // it is read meanwhile, see above
      ...(globalsForSnapshot && { _makeSnapshot: true, jsglobals: globalsForSnapshot }),
    };
    engine.loadPyodide(config).then(resolve, reject);
  });
  return { pyodide, takeSnapshot: () => changedPages(pyodide.makeMemorySnapshot(), blank) };
}

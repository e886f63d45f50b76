// Fetches the site's files, counting real bytes and naming whatever goes wrong.

/** @import { DownloadOptions, Downloads, Site } from "./types" */

import keepOffline from "./keep-offline.js";

const ENGINE = ["wasm", "core", "loader"]; // every start needs these
const STALL_MS = 20_000;
const PIECE_LENGTH = 1 << 18;
let lastByteAt = 0;

class LoadError extends Error {
  /** @param {string} code */
  constructor(code, file = "", detail = "") {
    super(code);
    this.code = code;
    this.file = file;
    this.detail = detail;
  }
}

/** @param {number} status */
function refusal(status) {
  if (status === 404 || status === 410) return "load_missing";
  return status >= 500 || status === 408 || status === 429 ? "load_busy" : "load_refused";
}

// In the single file, each payload is gzipped base64 in an element of its own.
/** @param {string} name @param {string} type */
function embedded(name, type) {
  const text = document.getElementById(`file-${name}`)?.textContent ?? "";
  let at = 0;
  const pieces = new ReadableStream({
    async pull(stream) {
      if (at >= text.length) return stream.close();
      // A game is under way, so it gets a turn.
      if (document.documentElement.dataset.state === "ready")
        await new Promise((resume) => setTimeout(resume));
      const piece = atob(text.slice(at, at + PIECE_LENGTH));
      at += PIECE_LENGTH;
      const bytes = new Uint8Array(piece.length);
      for (let i = 0; i < piece.length; i++) bytes[i] = piece.charCodeAt(i);
      stream.enqueue(bytes);
    },
  });
  return new Response(pieces.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": type },
  });
}

/** @type {(site: Site, name: string, onBytes: (count: number) => void, options?: DownloadOptions) => Promise<ArrayBuffer>} */
function download(site, name, onBytes, { onResponse, cache } = {}) {
  const { path, size, type, isGzipped } = site.files[name];
  const file = path.split("/").pop();
  const stall = new AbortController();

  async function read() {
    const response = site.isSingleFile
      ? embedded(name, type)
      : await fetch(path, { cache, signal: stall.signal }).catch(() => null);
    if (!response) throw new LoadError("load_network", file);
    if (!response.ok) throw new LoadError(refusal(response.status), file, String(response.status));
    onResponse?.(response);
    const reader = response.body?.getReader();
    const bytes = new Uint8Array(size);
    let length = 0;
    for (;;) {
      const chunk = (await reader?.read().catch(() => null))?.value;
      if (!chunk) break;
      lastByteAt = performance.now();
      if (length + chunk.length <= size) bytes.set(chunk, length);
      length += chunk.length;
      onBytes(chunk.length);
    }
    if (length !== size) throw new LoadError("load_cut", file);
    if (site.onFirstUse.includes(name) && !site.isSingleFile)
      keepOffline(site, path, bytes).catch(() => {});
    if (!isGzipped) return bytes.buffer;
    const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Response(unpacked)
      .arrayBuffer()
      .catch(() => Promise.reject(new LoadError("load_cut", file)));
  }

  // A file may rightly wait its turn on a slow line, so a stall is when no file is moving.
  lastByteAt = performance.now();
  const watch = setInterval(() => performance.now() - lastByteAt > STALL_MS && stall.abort(), 1000);
  return read()
    .catch((error) =>
      Promise.reject(stall.signal.aborted ? new LoadError("load_stalled", file) : error),
    )
    .finally(() => clearInterval(watch));
}

// The offline copy was checked as it was kept, so its bytes are not counted. It is fetched, and not
// taken from the cache, since only then does Chromium keep the compiled code with it.
/** @param {Site} site */
async function fromOfflineCopy(site) {
  if (site.isSingleFile || !navigator.serviceWorker.controller) return null;
  const { path } = site.files.wasm;
  const missing = new AbortController(); // the cache may have been cleared
  const [module] = await Promise.all([
    WebAssembly.compileStreaming(fetch(path, { signal: missing.signal })),
    caches.match(path).then((kept) => kept ?? missing.abort()),
  ]);
  return module;
}

// Compiles the WebAssembly as it arrives.
/** @param {Site} site @param {(count: number) => void} onBytes */
async function compile(site, onBytes) {
  const kept = await fromOfflineCopy(site).catch(() => null);
  if (kept) {
    onBytes(site.files.wasm.size);
    return kept;
  }
  /** @type {Promise<WebAssembly.Module | null> | undefined} */
  let streamed;
  const bytes = await download(site, "wasm", onBytes, {
    onResponse: (response) =>
      (streamed = WebAssembly.compileStreaming(response.clone()).catch(() => null)),
  });
  // Streaming needs the right Content-Type, which not every host sends.
  return (await streamed) ?? WebAssembly.compile(bytes);
}

/** @type {Downloads["causeOf"]} */
function causeOf(error) {
  if (/^load_/.test(error.code)) return { file: "", detail: "", ...error };
  const lines = String(error.message ?? error)
    .trim()
    .split("\n");
  return { code: "load_crashed", file: "", detail: lines[lines.length - 1].slice(0, 200) };
}

/** @param {Site} site */
function findObstacle(site) {
  if (typeof WebAssembly === "undefined") return new LoadError("load_no_wasm");
  if (location.protocol === "file:" && !site.isSingleFile) return new LoadError("load_from_file");
}

/** @type {(site: Site) => Downloads} */
export default function startDownloads(site) {
  /** @type {Map<string, Promise<any>>} */
  const files = new Map();
  /** @type {Set<string>} */
  const asked = new Set();
  let received = 0;
  /** @param {number} bytes */
  function count(bytes) {
    received += bytes;
    const total = [...asked].reduce((sum, name) => sum + site.files[name].size, 0);
    document.getElementById("progress")?.setAttribute("value", String(received / total));
  }
  /** @param {string} name */
  function file(name) {
    let promise = files.get(name);
    if (!promise) {
      // A bad copy may be in the browser's cache, so a second try passes over that.
      const cache = asked.has(name) ? "reload" : "default";
      promise = name === "wasm" ? compile(site, count) : download(site, name, count, { cache });
      // Whoever waits for it reports a failure. One of the engine's ends the start, so it stands.
      promise.catch(() => ENGINE.includes(name) || files.delete(name));
      files.set(name, promise);
      asked.add(name);
    }
    return promise;
  }
  const obstacle = findObstacle(site);
  if (!obstacle) ENGINE.forEach(file);
  return {
    obstacle,
    file,
    forget: () => files.clear(),
    asked: () => [...asked],
    download: (name, onBytes, options) => download(site, name, onBytes, options),
    quietFor: () => performance.now() - lastByteAt,
    causeOf,
  };
}

// Fetches the site's files, counting real bytes and naming whatever goes wrong.
// The build puts SITE, the list of files, ahead of this script.

const RUNTIME = ["wasm", "stdlib", "core", "loader", "app"];
const STALL_MS = 20_000;
let lastByteAt = 0;

class LoadError extends Error {
  constructor(code, file = "", detail = "") {
    super(code);
    Object.assign(this, { code, file, detail });
  }
}

const joined = (chunks) => new Blob(chunks).arrayBuffer();

// In the single file, each payload is gzipped base64 in an element of its own.
function embedded(name) {
  const text = document.getElementById(`file-${name}`).textContent;
  let at = 0;
  const pieces = new ReadableStream({
    async pull(stream) {
      if (at >= text.length) return stream.close();
      if (name === "weights") await new Promise((resume) => setTimeout(resume)); // a game is under way
      const piece = atob(text.slice(at, (at += 1 << 18)));
      const bytes = new Uint8Array(piece.length);
      for (let i = 0; i < piece.length; i++) bytes[i] = piece.charCodeAt(i);
      stream.enqueue(bytes);
    },
  });
  const headers = { "Content-Type": SITE.files[name].type };
  return new Response(pieces.pipeThrough(new DecompressionStream("gzip")), { headers });
}

// Resolves to the chunks. `onResponse` may take a clone of the response, to read as it streams.
function download(name, onBytes, { onResponse, cache } = {}) {
  const { path, size } = SITE.files[name];
  const failure = (code, detail) => new LoadError(code, path.split("/").pop(), detail);
  const stall = new AbortController();

  async function read() {
    const response = SITE.isSingleFile ? embedded(name) : await fetch(path, { cache, signal: stall.signal }).catch(() => null);
    if (!response) throw failure("load_network");
    if (!response.ok) throw failure("load_missing", response.status);
    onResponse?.(response);
    const [reader, chunks] = [response.body.getReader(), []];
    for (;;) {
      const { value } = await reader.read().catch(() => ({}));
      if (!value) break;
      lastByteAt = performance.now();
      chunks.push(value);
      onBytes(value.length);
    }
    if (chunks.reduce((sum, chunk) => sum + chunk.length, 0) !== size) throw failure("load_cut");
    return chunks;
  }

  // A file may rightly wait its turn on a slow line, so a stall is when no file is moving.
  lastByteAt = performance.now();
  const watch = setInterval(() => performance.now() - lastByteAt > STALL_MS && stall.abort(), 1000);
  return read()
    .catch((error) => Promise.reject(stall.signal.aborted ? failure("load_stalled") : error))
    .finally(() => clearInterval(watch));
}

// Starts everything that Python needs at once, and compiles the WebAssembly as it arrives.
function downloadRuntime() {
  const total = RUNTIME.reduce((sum, name) => sum + SITE.files[name].size, 0);
  let received = 0;
  let streamed;
  const count = (bytes) => document.getElementById("progress")?.setAttribute("value", (received += bytes) / total);
  const compile = (response) => (streamed = WebAssembly.compileStreaming(response.clone()).catch(() => null));
  const [wasm, ...others] = RUNTIME.map((name) => download(name, count, name === "wasm" ? { onResponse: compile } : {}));
  // Streaming needs the right Content-Type, which not every host sends.
  const module = wasm.then(async (chunks) => (await streamed) ?? WebAssembly.compile(await joined(chunks)));
  return [module, ...others];
}

const obstacle =
  (typeof WebAssembly === "undefined" && new LoadError("load_no_wasm")) ||
  (location.protocol === "file:" && !SITE.isSingleFile && new LoadError("load_from_file"));
const downloads = obstacle ? [Promise.reject(obstacle)] : downloadRuntime();
const allDownloaded = Promise.all(downloads);
allDownloaded.catch(() => {}); // start.js reports it, once there is a page to report it on

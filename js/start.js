// Starts Pyodide from the downloaded files, and hands the page to Python.

const describe = (error) =>
  SITE.words[root.lang][error instanceof LoadError ? error.code : "load_crashed"]
    .replace("{file}", error.file)
    .replace("{detail}", error.detail ?? String(error.message ?? error).trim().split("\n").pop().slice(0, 200));

// Python here has no event loop, so what a browser offers only as a promise comes as callbacks.
const host = {
  callAsync(owner, method, argument, done) {
    (async () => owner[method](argument))().then(() => done(""), (error) => done(error.name));
  },
  download(name, cache, progress, done, failed) {
    let received = 0;
    download(name, (bytes) => progress((received += bytes) / SITE.files[name].size), { cache })
      .then(joined)
      .then(done, (error) => failed(error.code, error.file, String(error.detail)));
  },
  keepOffline(name) {
    offline?.then((worker) => worker?.postMessage(SITE.files[name].path));
  },
};
let offline;

// The game reads its catalogues as plain files. Python's own zipfile would be slow to import, and
// this archive is not compressed: each file is a header, a name and its bytes.
function unzip(archive, FS, folder) {
  const [view, bytes] = [new DataView(archive), new Uint8Array(archive)];
  for (let header = 0; view.getUint32(header, true) === 0x04034b50; ) {
    const name = header + 30;
    const start = name + view.getUint16(header + 26, true);
    const end = start + view.getUint32(header + 18, true);
    const path = `${folder}/${new TextDecoder().decode(bytes.subarray(name, start))}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(start, end));
    header = end;
  }
}

async function startPython() {
  const [module, stdlib, core, loader, app] = downloads;
  const url = async (chunks, type) => URL.createObjectURL(new Blob(await chunks, { type }));
  const run = async (chunks) => import(await url(chunks, "text/javascript"));
  const [{ loadPyodide }, { default: createPyodideModule }, stdLibURL, game] = await Promise.all([
    run(loader),
    run(core),
    url(stdlib),
    app.then(joined),
  ]);
  // loadPyodide has no way to take a compiled module, and never settles if its own attempt fails.
  // So it is pointed at an empty blob, and its one call to instantiate is answered from here.
  const pyodide = await new Promise((resolve, reject) => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (_, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      return module
        .then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) }))
        .catch((error) => new Promise(() => reject(error)));
    };
    const indexURL = `${URL.createObjectURL(new Blob())}#/`;
    loadPyodide({ indexURL, stdLibURL, createPyodideModule, lockFileContents: SITE.lock }).then(resolve, reject);
  });
  URL.revokeObjectURL(stdLibURL);
  unzip(game, pyodide.FS, "/app");
  pyodide.pyimport("sys").path.insert(0, "/app");
  pyodide.pyimport("game2048.web.main").main(host);
}

function showFailure(error) {
  root.dataset.state = "failed";
  byId("failure-cause").textContent = describe(error);
  byId("failure").hidden = false;
  byId("retry").hidden = Boolean(obstacle);
  byId("retry").onclick = async () => {
    // A bad copy may be in the browser's cache, where a plain reload would find it again.
    const isSuspect = ({ path }) => !(error instanceof LoadError) || (error.code === "load_cut" && path.endsWith(error.file));
    const suspects = SITE.isSingleFile ? [] : RUNTIME.map((name) => SITE.files[name]).filter(isSuspect);
    byId("retry").disabled = true;
    await Promise.allSettled(suspects.map(({ path }) => fetch(path, { cache: "reload" }).then((response) => response.blob())));
    location.reload();
  };
}

function goOffline() {
  if (SITE.isSingleFile) return;
  offline = (async () => {
    await navigator.serviceWorker.register("sw.js");
    return (await navigator.serviceWorker.ready).active;
  })().catch(() => null); // not a secure context, or storage is blocked: the game plays online
}

(obstacle ? allDownloaded : Promise.all([allDownloaded, startPython()])).then(goOffline, showFailure);

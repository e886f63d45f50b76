// Starts Python, from the snapshot if there is one, and hands it the page. Then fetches the rest.

/** @import { Archive, Downloads, Parts, Python, Site, Snapshots, StartPython } from "./types" */

import hostFor from "./host.js";
import loadEngine from "./python.js";

// Counted from the last byte to arrive. If Python does start later, the game plays.
const SLOWEST_START_MS = 60_000;

const root = document.documentElement;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {Site} site @param {Downloads} downloads @param {StartPython} startPython
 * @returns {Promise<{ python: Python, parts: Parts }>}
 */
async function startAfresh(site, downloads, startPython) {
  const languages = [site.defaultLanguage, root.dataset.language].map((code) => `text-${code}`);
  const first = ["game", ...languages, ...(location.hash ? ["links"] : [])];
  const [python, ...archives] = await Promise.all([
    startPython({ stdlib: downloads.file("stdlib") }),
    ...first.map((name) => downloads.file(name)),
  ]);
  archives.forEach(python.install);
  const installed = new Set(first);
  /** @param {string} name */
  async function load(name) {
    const archive = await downloads.file(name);
    if (!installed.has(name)) python.install(archive);
    installed.add(name);
  }
  return { python, parts: { has: (name) => installed.has(name), load } };
}

/** @param {Site} site @param {Downloads} downloads @param {Snapshots} snapshots */
async function start(site, downloads, snapshots) {
  const { file } = downloads;
  const engine = { wasm: file("wasm"), core: file("core"), loader: file("loader") };
  const startPython = loadEngine(engine, site.lock);
  const snapshot = (await snapshots.take())?.bytes;
  const python = snapshot && (await startPython({ snapshot }).catch(() => null));
  root.dataset.start = python ? "snapshot" : "afresh";
  if (!python) return startAfresh(site, downloads, startPython);
  return { python, parts: { has: () => true, load: async () => {} } }; // it holds them all
}

/** @param {Site} site @param {Downloads} downloads @param {unknown} error */
function showFailure(site, downloads, error) {
  const retry = /** @type {HTMLButtonElement} */ (byId("retry"));
  const { code, file, detail } = downloads.causeOf(error);
  const message = site.words[root.dataset.language ?? site.defaultLanguage][code];
  root.dataset.state = "failed";
  byId("failure-cause").textContent = message.replace("{file}", file).replace("{detail}", detail);
  byId("failure").hidden = false;
  retry.hidden = Boolean(downloads.obstacle);
  retry.onclick = async () => {
    // A bad copy may be in the browser's cache, where a plain reload would find it again.
    const paths = site.isSingleFile ? [] : downloads.asked().map((name) => site.files[name].path);
    const suspects = paths.filter(
      (path) => code === "load_crashed" || (code === "load_cut" && path.endsWith(file)),
    );
    retry.disabled = true;
    await Promise.allSettled(
      suspects.map(async (path) => (await fetch(path, { cache: "reload" })).blob()),
    );
    location.reload();
  };
}

/** @param {(workers: ServiceWorkerContainer) => unknown} action */
async function withWorkers(action) {
  try {
    await action(navigator.serviceWorker);
  } catch {
    // Not a secure context, or storage is blocked or full: the game plays all the same.
  }
}

// What the first screen does not need, and then what the next visit will.
/** @param {Site} site @param {Downloads} downloads @param {Snapshots} snapshots @param {Parts} parts */
async function finish(site, downloads, snapshots, parts) {
  await Promise.allSettled(site.parts.map(parts.load)); // Python asks again for one that fails
  root.toggleAttribute("data-whole", site.parts.every(parts.has));
  if (site.isSingleFile) return;
  await withWorkers(async (workers) => {
    await workers.register("sw.js"); // which deletes the snapshot when it is out of date
    if (root.dataset.start === "afresh") await snapshots.make(downloads.file);
  });
}

/**
 * @param {Site} site @param {Downloads} downloads @param {Snapshots} snapshots
 * @param {Promise<Archive | null>} archive
 * @param {() => Event[]} takeEarlyInput
 */
export default async function startGame(site, downloads, snapshots, archive, takeEarlyInput) {
  byId("unstarted").remove();
  if (downloads.obstacle) return showFailure(site, downloads, downloads.obstacle);
  /** @param {unknown} error */
  function fail(error) {
    clearInterval(watch);
    if (root.dataset.start !== "afresh") snapshots.discard().catch(() => {}); // it may be to blame
    showFailure(site, downloads, error);
  }
  const watch = setInterval(() => {
    if (downloads.quietFor() > SLOWEST_START_MS) fail({ code: "load_slow" });
  }, 1000);
  try {
    const { python, parts } = await start(site, downloads, snapshots);
    const host = hostFor(site, downloads, parts, takeEarlyInput);
    python.pyodide.pyimport("game2048.web.main").main(host, await archive);
    clearInterval(watch);
    finish(site, downloads, snapshots, parts);
  } catch (error) {
    fail(error);
  }
  withWorkers((workers) => workers.controller?.postMessage("check"));
}

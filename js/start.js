// Starts Python, from the snapshot if there is one, and hands it the page. Then fetches the rest.

/** @import { Archive, Downloads, Parts, Python, Site, Snapshots, Started, StartPython } from "./types" */

import hostFor from "./host.js";
import loadEngine from "./python.js";

// Counted from the last byte to arrive. If Python does start later, the game plays.
const SLOWEST_START_MS = 60_000;
const PAUSE_MS = 300; // after the start, for its first frame and any move that was held

const root = document.documentElement;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

// For what the game plays well without. The player is not told, but a developer can look.
/** @param {unknown} error */
const note = (error) => void console.debug(error);

/** @type {(site: Site, downloads: Downloads, python: Python, atStart: string[]) => Parts} */
function partsOf(site, downloads, python, atStart) {
  const installed = new Set(atStart);
  // A feature may use any other part, and so may the workshop.
  /** @param {string} name */
  const needs = (name) =>
    ["features", "workshop"].includes(name) ? [...site.parts, name] : [name];
  /** @param {string} name */
  const has = (name) => needs(name).every((part) => installed.has(part));
  /** @param {string} name */
  async function install(name) {
    if (installed.has(name)) return;
    const archive = await downloads.file(name);
    if (!installed.has(name)) python.install(archive); // another call may have, meanwhile
    installed.add(name);
    root.toggleAttribute("data-all-parts", has("features"));
  }
  root.toggleAttribute("data-all-parts", has("features"));
  return { has, load: (name) => Promise.all(needs(name).map(install)) };
}

/** @type {(site: Site, downloads: Downloads, startPython: StartPython) => Promise<Started>} */
async function startAfresh(site, downloads, startPython) {
  const languages = [site.defaultLanguage, root.dataset.language].map((code) => `text-${code}`);
  const first = ["game", ...languages, ...(location.hash ? ["links"] : [])];
  const [python, ...archives] = await Promise.all([
    startPython({ stdlib: downloads.file("stdlib") }),
    ...first.map((name) => downloads.file(name)),
  ]);
  archives.forEach(python.install);
  return { python, isRestored: false, parts: partsOf(site, downloads, python, first) };
}

/** @type {(site: Site, downloads: Downloads, snapshots: Snapshots) => Promise<Started>} */
async function start(site, downloads, snapshots) {
  const { file } = downloads;
  const engine = { wasm: file("wasm"), core: file("core"), loader: file("loader") };
  const startPython = loadEngine(engine, site.lock);
  const snapshot = (await snapshots.take())?.bytes;
  const python = snapshot && (await startPython({ snapshot }).catch(note));
  if (!python) return startAfresh(site, downloads, startPython);
  return { python, isRestored: true, parts: partsOf(site, downloads, python, site.parts) };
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

// Has sw.js make an offline copy, or look whether the site is still there. It throws outside a
// secure context, and where storage is blocked.
/** @param {boolean} hasStarted */
async function tendOfflineCopy(hasStarted) {
  const { controller } = navigator.serviceWorker;
  if (controller) controller.postMessage("check");
  else if (hasStarted) await navigator.serviceWorker.register("sw.js");
}

// What the first screen does not need, and then what the next visit will.
/** @param {Site} site @param {Downloads} downloads @param {Snapshots} snapshots @param {Started} started */
async function fetchRest(site, downloads, snapshots, { parts, isRestored }) {
  await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  await parts.load("features").catch(note); // Python asks again when it needs them
  if (site.isSingleFile) return;
  await tendOfflineCopy(true); // without sw.js, nothing would delete an old snapshot
  if (!isRestored) await snapshots.make(downloads.file);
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
    showFailure(site, downloads, error);
    snapshots.discard().catch(note); // in case it is to blame
    tendOfflineCopy(false).catch(note);
  }
  const watch = setInterval(() => {
    if (downloads.quietFor() > SLOWEST_START_MS) fail({ code: "load_slow" });
  }, 1000);
  try {
    const started = await start(site, downloads, snapshots);
    const host = hostFor(site, downloads, started.parts, takeEarlyInput);
    root.dataset.start = started.isRestored ? "snapshot" : "afresh";
    started.python.pyodide.pyimport("game2048.web.main").main(host, await archive);
    clearInterval(watch);
    fetchRest(site, downloads, snapshots, started).catch(note).finally(downloads.forget);
  } catch (error) {
    fail(error);
  }
}

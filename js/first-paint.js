// Shows the finished page, with the player's own board, while Python is on its way.
// It only reads. Python checks the save, draws again, and owns the page from then on.

/** @import { Site } from "./types" */
/** @typedef {(key: string, storage?: "localStorage" | "sessionStorage") => string | null} Stored */

const MOST_DIGITS = 9; // as in play/frame.py

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

// The first call of toLocaleString would hold up the start while the browser loads its locales.
/** @param {number} number */
const withCommas = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");

/** @param {Site} site @param {URLSearchParams} link @param {Stored} stored */
function paintPage(site, link, stored) {
  const root = document.documentElement;
  const codes = [link.get("lang"), stored("setting:language"), ...navigator.languages].map(
    (wish) => wish?.split("-")[0],
  );
  const language =
    codes.find((code) => code && Object.hasOwn(site.words, code)) ?? site.defaultLanguage;
  const words = site.words[language];
  const theme = link.get("theme") ?? stored("setting:theme");
  const isDark =
    theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  root.lang = root.dataset.language = language; // a translator changes the first
  root.dataset.theme = isDark ? "dark" : "light";
  root.dataset.controls = link.get("controls") ?? "all";
  root.dataset.arrows = stored("setting:arrows") ?? "off";
  root.dataset.instructions = stored("setting:instructions") ?? "shown";
  root.toggleAttribute("data-framed", self !== top);
  for (const node of document.querySelectorAll("[data-text], [data-label], [data-name]")) {
    const text = node.getAttribute("data-text");
    const name = node.getAttribute("data-label") ?? node.getAttribute("data-name");
    if (text) node.textContent = words[text];
    else if (name) node.setAttribute("aria-label", words[name]);
  }
}

/** @param {string[][]} rows */
function paintBoard(rows) {
  const [slots, tiles] = /** @type {HTMLTableElement[]} */ ([byId("slots"), byId("board")]);
  byId("stage").style.cssText = `--rows: ${rows.length}; --columns: ${rows[0].length}`;
  for (const row of rows) {
    const slotRow = slots.insertRow();
    const tileRow = tiles.insertRow();
    for (const tile of row) {
      slotRow.insertCell();
      const cell = tileRow.insertCell();
      if (tile === "0") continue;
      cell.textContent = tile;
      cell.className = `color-${tile} digits-${Math.min(tile.length, MOST_DIGITS)}`;
    }
  }
}

/** @param {URLSearchParams} link */
function paintEmptyBoard(link) {
  // The size begins `size`, as in 3x4, and follows the version in `game`, as in 1.3x4.classic.
  const size = (link.get("size") ?? link.get("game"))?.match(/^(?:\d+\.)?([2-8])(?:x([2-8]))?/);
  const height = Number(size?.[1] ?? 4);
  const width = Number(size?.[2] ?? height);
  paintBoard(Array(height).fill(Array(width).fill("0")));
}

/**
 * @param {Site} site @param {Stored} stored
 * @returns {{ board: string, size: string, rules: string, mode?: string, origin: string, guided?: boolean, score: number, cursor: number } | null}
 */
function savedGame(site, stored) {
  const id = stored("current", "sessionStorage") ?? stored("current");
  try {
    const game = JSON.parse(stored(`game:${id}`) ?? "");
    return site.saveVersions.includes(game.version) && /^[\d,/]{7,2200}$/.test(game.board)
      ? game
      : null;
  } catch {
    return null;
  }
}

/** @param {Site} site @param {URLSearchParams} link @param {Stored} stored */
function paintGame(site, link, stored) {
  const isLinked = site.gameParameters.some((name) => link.has(name));
  const game = isLinked ? null : savedGame(site, stored);
  document.documentElement.toggleAttribute("data-demo", !isLinked && !stored("current"));
  const [name, variant] = game ? [game.rules, game.mode] : [link.get("rules"), link.get("mode")];
  const rules = (name ?? "classic") + (variant ? `:${variant}` : ""); // as `Rules.full_name`
  const hasNoHelp = site.rulesWithoutHelp.includes(rules) && game?.origin !== "shared";
  const hasBar = site.rulesWithBars.includes(rules) || link.has("game") || game?.guided;
  byId("mode-bar").hidden = !hasBar;
  document.documentElement.toggleAttribute("data-no-help", hasNoHelp);
  if (!game) return paintEmptyBoard(link);
  paintBoard(game.board.split("/").map((row) => row.split(",")));
  const numbers = {
    score: game.score,
    best: stored(`best:${game.size}:${rules}`),
    moves: game.cursor,
  };
  for (const [id, number] of Object.entries(numbers))
    byId(id).textContent = withCommas(Number(number) || 0);
}

/** @param {Site} site */
export default function firstPaint(site) {
  /** @type {Stored} */
  function stored(key, storage = "localStorage") {
    try {
      return window[storage].getItem(site.storagePrefix + key);
    } catch {
      return null;
    }
  }
  // If the page stops arriving before start.js, which removes this message, it comes back.
  const unstarted = byId("unstarted");
  unstarted.hidden = true;
  addEventListener("load", () => (unstarted.hidden = false));
  const link = new URLSearchParams(location.hash.slice(1).toLowerCase());
  paintPage(site, link, stored);
  paintGame(site, link, stored);
}

// Shows the finished page, with the player's own board, while Python is on its way.
// It only reads. Python checks the save, draws again, and owns the page from then on.

const root = document.documentElement;
const byId = (id) => document.getElementById(id);

function stored(key, storage = "localStorage") {
  try {
    return window[storage].getItem(`game2048:${key}`);
  } catch {
    return null;
  }
}

const link = new URLSearchParams(location.hash.slice(1).toLowerCase());
const language = [link.get("lang"), stored("setting:language"), ...navigator.languages, "en"]
  .map((wish) => wish?.split("-")[0])
  .find((code) => Object.hasOwn(SITE.words, code));
const words = SITE.words[language];

function paintPage() {
  const theme = stored("setting:theme");
  const isDark = theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  root.lang = language;
  root.dataset.theme = isDark ? "dark" : "light";
  root.dataset.arrows = stored("setting:arrows") ?? "off";
  root.toggleAttribute("data-framed", self !== top);
  for (const node of document.querySelectorAll("[data-text], [data-label], [data-name]")) {
    const { text, label, name } = node.dataset;
    if (text) node.textContent = words[text];
    else node.setAttribute("aria-label", words[label ?? name]);
  }
}

function paintBoard(rows) {
  byId("stage").style.cssText = `--rows: ${rows.length}; --columns: ${rows[0].length}`;
  for (const row of rows) {
    const [slots, tiles] = [byId("slots").insertRow(), byId("board").insertRow()];
    for (const tile of row) {
      slots.insertCell();
      const cell = tiles.insertCell();
      if (tile === "0") continue;
      cell.textContent = tile;
      cell.className = `color-${tile} digits-${Math.min(tile.length, 9)}`;
    }
  }
}

function savedGame() {
  try {
    const game = JSON.parse(stored(`game:${stored("current", "sessionStorage") ?? stored("current")}`));
    return SITE.saveVersions.includes(game.version) && /^[\d,/]{7,2200}$/.test(game.board) ? game : null;
  } catch {
    return null;
  }
}

function paintGame() {
  const game = ["board", "size", "rules", "seed", "game"].some((name) => link.has(name)) ? null : savedGame();
  if (!game) {
    const size = (link.get("size") ?? link.get("game"))?.match(/^(?:\d+\.)?([2-8])(?:x([2-8]))?/) ?? ["", 4];
    return paintBoard(Array(+size[1]).fill(Array(+(size[2] ?? size[1])).fill("0")));
  }
  paintBoard(game.board.split("/").map((row) => row.split(",")));
  const numbers = { score: game.score, best: stored(`best:${game.size}:${game.rules}`), moves: game.cursor };
  for (const [id, number] of Object.entries(numbers)) byId(id).textContent = (+number || 0).toLocaleString("en");
}

paintPage();
paintGame();

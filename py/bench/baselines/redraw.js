// The least that a page could do for a move. FRAMES was worked out beforehand, so this has no
// rules to run: it writes the cells that differ, the score and the count, and saves.
const cells = [...document.querySelectorAll("#board td, #slots div")];
const texts = cells.map(() => new Text());
const numbers = ["score", "best", "moves", "gain"].map((id) => document.getElementById(id));
let shown = { classes: [], tiles: [], numbers: [] };
let turn = 0;

function draw(frame) {
  cells.forEach((cell, i) => {
    if (frame.classes[i] !== shown.classes[i]) cell.className = frame.classes[i];
    if (frame.tiles[i] !== shown.tiles[i]) texts[i].data = frame.tiles[i] || "";
  });
  numbers.forEach((node, i) => frame.numbers[i] !== shown.numbers[i] && (node.firstChild.data = frame.numbers[i]));
  if (frame.gain !== shown.gain) numbers[3].className = frame.gain;
  localStorage.setItem("game", JSON.stringify({ tiles: frame.tiles, numbers: frame.numbers }));
  shown = frame;
}

cells.forEach((cell, i) => cell.replaceChildren(texts[i]));
for (const node of numbers) node.replaceChildren("");
addEventListener("keydown", (event) => event.preventDefault());
addEventListener("keyup", () => draw(FRAMES[turn++]));

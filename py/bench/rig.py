"""Browser profiles, saved games and probes that the benchmarks share."""

import json
import random
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import BrowserContext, BrowserType, Page

from game2048.board import DIRECTIONS, Shape
from game2048.game import Game, Setup
from game2048.saved_game import Metadata, SavedGame
from game2048.saves.library import Library
from game2048.saves.store import PREFIX, Store

from .pages import Pages

HERE = Path(__file__).parent
MEGABYTE = 1_000_000
# As an import leaves them: everything in IndexedDB, and the open game in localStorage too.
FILL = """([texts, prefix]) => new Promise(done => {
    const request = indexedDB.open("game2048", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("texts");
    request.onsuccess = () => {
        const transaction = request.result.transaction("texts", "readwrite");
        const [items, table] = [JSON.parse(texts), transaction.objectStore("texts")];
        const open = new RegExp(`:(current$|${items[prefix + "current"]}(:|$))`);
        for (const [key, text] of Object.entries(items)) {
            table.put(text, key.slice(prefix.length));
            if (open.test(key)) localStorage[key] = text;
        }
        transaction.oncomplete = () => done();
    };
})"""
SETTLE = """async () => {
    await navigator.serviceWorker.ready;
    for (let tries = 0; !await caches.match("snapshot.bin"); tries++) {
        if (tries > 600) throw new Error("No snapshot was made");
        await new Promise(resume => setTimeout(resume, 100));
    }
}"""


class Rig(NamedTuple):
    chromium: BrowserType
    executable: str
    game: Pages
    rounds: int

    @contextmanager
    def profile(self, *games: Game, **options: Any) -> Iterator[BrowserContext]:
        """A new browser with an empty profile on disk, holding these games if any are given."""
        with tempfile.TemporaryDirectory() as folder:
            context = self.chromium.launch_persistent_context(
                folder, executable_path=self.executable, **options
            )
            context.set_default_timeout(300_000)
            context.add_init_script(path=HERE / "probe.js")
            if games:
                page = context.pages[0]
                page.goto(self.game.url + "NOTICES.txt")
                page.evaluate(FILL, [json.dumps(_stored(games)), PREFIX])
            with context:
                yield context


def ready(page: Page, url: str) -> float:
    """Open the address, and return the milliseconds from the start of navigation until ready."""
    page.goto(url, wait_until="commit")
    return float(page.wait_for_function("() => window.readyAt", polling=100).json_value())


def open_game(context: BrowserContext, url: str) -> Page:
    """A page that is ready, and whose offline copy and snapshot are no longer being made."""
    page = context.new_page()
    ready(page, url)
    page.evaluate(SETTLE)
    return page


def python(page: Page, code: str) -> Any:
    """Run code in the page's own interpreter, and return its `result`."""
    return page.evaluate("code => python(code)", code)


def heaps(page: Page) -> dict[str, float]:
    """The sizes of the wasm and JavaScript heaps in megabytes, after collecting garbage."""
    wasm = python(page, "import pyodide_js; result = pyodide_js._module.HEAP8.length")
    session = page.context.new_cdp_session(page)
    for _ in range(2):  # finalizers free more
        session.send("HeapProfiler.collectGarbage")
    usage = session.send("Runtime.getHeapUsage")
    return {"wasm": wasm / MEGABYTE, "js": usage["usedSize"] / MEGABYTE}


def longest_task(trace: bytes) -> float:
    """The longest task on the page's main thread in a trace, in milliseconds.

    If the trace has the mark that the page is ready, only later tasks count.
    """
    events = json.loads(trace)["traceEvents"]
    main_threads = {
        (event["pid"], event["tid"])
        for event in events
        if event["name"] == "thread_name" and event["args"]["name"] == "CrRendererMain"
    }
    tasks = (event for event in events if (event["pid"], event["tid"]) in main_threads)
    since = max((event["ts"] for event in events if event["name"] == "ready"), default=0)
    return float(max(task.get("dur", 0) for task in tasks if task["ts"] >= since) / 1000)


@cache
def random_game(side: int, moves: int, seed: str = "bench") -> Game:
    """A game of this many random moves, or fewer if it is lost first."""
    game = Game.new(Setup(seed, Shape(side, side)))
    chance = random.Random(seed)
    while game.cursor < moves and not game.is_over():
        game = game.play(chance.choice(DIRECTIONS))
    return game


class _Items(dict[str, str]):
    def set(self, key: str, text: str) -> None:
        self[key] = text


def _stored(games: tuple[Game, ...]) -> dict[str, str]:
    items = _Items()
    store = Store(items)  # type: ignore[arg-type]  # saving only ever sets
    for number, game in enumerate(games):
        metadata = Metadata(celebrated=True, played=1_780_000_000 + 3_600 * number, undos=0)
        Library(store).save(SavedGame(f"game{number}", game, metadata))
        store.set("current", f"game{number}")
    return items

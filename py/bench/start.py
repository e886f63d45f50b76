"""How long until the game is ready, beside a page that only loads stock Pyodide."""

import time
from collections.abc import Iterator
from functools import partial
from threading import Lock

from playwright.sync_api import BrowserContext, Page

from sitebuild.toolchain import PYODIDE

from .pages import Pages, Reply
from .report import Line, interleaved
from .rig import HERE, MEGABYTE, SETTLE, Rig, heaps, longest_task, open_game, random_game, ready

SLOW_BYTES_A_SECOND = 10_000_000 / 8
SLOW_CPU = 4
SETTLE_MS = 1000  # for the browser to finish its own start, or its writing of caches
BYTES_UNTIL_READY = """() => performance.getEntries()
    .filter(entry => entry.name.startsWith("http") && entry.startTime < readyAt)
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""


class SlowReply(Reply):
    """A reply that is sent as if all connections shared one 10 Mbit/s line."""

    line = Lock()

    def send_body(self, data: bytes) -> None:
        for start in range(0, len(data), 1 << 15):
            piece = data[start : start + (1 << 15)]
            with self.line:
                time.sleep(len(piece) / SLOW_BYTES_A_SECOND)
            self.wfile.write(piece)


def visit(context: BrowserContext, url: str, slowdown: int = 1, then: str = "0") -> float:
    """The milliseconds until ready in a new tab, which stays until the script `then` is done."""
    page = context.new_page()
    page.wait_for_timeout(SETTLE_MS)
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    milliseconds = ready(page, url)
    page.evaluate(then)
    page.wait_for_timeout(SETTLE_MS)
    page.close()
    return milliseconds


def _visits(rig: Rig, server: Pages, slowdown: int = 1) -> tuple[float, float]:
    """The milliseconds until ready on a first visit, and on a return with the CPU so slowed."""
    with rig.profile() as context:
        first = visit(context, server.url, then=SETTLE if server is rig.game else "0")
        return first, visit(context, server.url, slowdown)


def _megabytes(rig: Rig, server: Pages) -> float:
    """The megabytes of the page, and of the files that it asked for before it was ready."""
    with rig.profile(service_workers="block") as context:
        page = context.new_page()
        ready(page, server.url)
        return float(page.evaluate(BYTES_UNTIL_READY)) / MEGABYTE


def _memory(page: Page) -> float:
    """The megabytes in the two heaps and in JavaScript's buffers."""
    in_heaps = sum(heaps(page).values())
    usage = page.context.new_cdp_session(page).send("Runtime.getHeapUsage")
    return float(in_heaps + usage["backingStorageSize"] / MEGABYTE)


def _snapshot_costs(rig: Rig) -> tuple[float, float, float]:
    """The longest task while a snapshot is made, and the memory after each way of starting."""
    with rig.profile() as context:
        browser = context.browser
        assert browser
        browser.start_tracing(categories=["toplevel", "blink.user_timing"])
        page = open_game(context, rig.game.url)
        longest = longest_task(browser.stop_tracing())
        afresh = _memory(page)
        page.close()
        page = open_game(context, rig.game.url)
        assert page.get_attribute("html", "data-start") == "snapshot"
        return longest, _memory(page), afresh


def _slow_visit(rig: Rig, server: Pages) -> float:
    with Pages(server.files, SlowReply) as slow, rig.profile() as context:
        return visit(context, slow.url, SLOW_CPU)


def measure(rig: Rig) -> Iterator[Line]:
    files = {path.name: path.read_bytes() for path in PYODIDE.iterdir() if path.is_file()}
    with Pages(files | {"index.html": (HERE / "baselines/stock.html").read_bytes()}) as stock:
        both = (rig.game, stock)
        sizes = interleaved(1, *(partial(_megabytes, rig, server) for server in both))
        ours, theirs = interleaved(rig.rounds, *(partial(_visits, rig, server) for server in both))
        for index, (name, most) in enumerate((("First visit", 0.36), ("Return visit", 0.40))):
            yield Line(name, "ms", [v[index] for v in ours], [v[index] for v in theirs], most)
        slowed = interleaved(3, *(partial(_visits, rig, server, SLOW_CPU) for server in both))
        returns = [[later for _, later in visits] for visits in slowed]
        yield Line("Return visit, 4× slower CPU", "ms", returns[0], returns[1])
        yield Line("Bytes until ready", "MB", sizes[0], sizes[1], 0.73)
        slow = interleaved(3, *(partial(_slow_visit, rig, server) for server in both))
        yield Line("First visit at 10 Mbit/s, 4× slower CPU", "ms", slow[0], slow[1])
    longest, restored, afresh = zip(*(_snapshot_costs(rig) for _ in range(3)), strict=True)
    yield Line("Longest task while the rest loads and the snapshot is made", "ms", longest, most=50)
    yield Line(
        "Memory after a start from the snapshot, against one without", "MB", restored, afresh, 1.2
    )
    with rig.profile(random_game(8, 100_000)) as long, rig.profile(random_game(8, 0)) as new:
        for context in (long, new):
            open_game(context, rig.game.url).close()
        times = interleaved(rig.rounds, *(partial(visit, c, rig.game.url) for c in (long, new)))
    yield Line("Resuming 100,000 moves on 8×8, against a new game", "ms", times[0], times[1], 1.2)

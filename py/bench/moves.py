"""What a move costs the main thread, and what many of them leave behind."""

import json
import re
from collections.abc import Iterator
from itertools import islice

from playwright.sync_api import Page

from game2048.board import Direction
from game2048.coach import Coach
from game2048.game import Game
from game2048.play.frame import moving

from .pages import Pages
from .report import Line, interleaved
from .rig import HERE, Rig, heaps, open_game, python, random_game

BATCH = 40  # moves in a sample
PAUSE_MS = 35  # between keys, so that every move is drawn
COSTS = ("ScriptDuration", "RecalcStyleDuration", "LayoutDuration")
PLAY = """count => {
    const moves = () => +document.getElementById("moves").textContent.replaceAll(",", "");
    for (let turn = 0; moves() < count; turn++) {
        const code = "Arrow" + ["Left", "Up", "Right", "Down"][turn % 4];
        for (const kind of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(kind, { code }));
    }
}"""
COUNT_PROXIES = """
import gc, pyodide_js
gc.collect()
result = pyodide_js._module._hiwire_num_refs() + pyodide_js._module.pyproxy_alloc_map.size
"""


class Typist:
    """Presses real keys, a batch at a time, and reads Chromium's own accounts of the work."""

    def __init__(self, page: Page, directions: list[Direction]) -> None:
        self._page, self._directions = page, iter(directions)
        self._session = page.context.new_cdp_session(page)
        self._session.send("Performance.enable", {"timeDomain": "threadTicks"})
        self()  # to warm up

    def _spent(self) -> float:
        metrics = self._session.send("Performance.getMetrics")["metrics"]
        return float(sum(metric["value"] for metric in metrics if metric["name"] in COSTS))

    def __call__(self) -> float:
        before = self._spent()
        for direction in islice(self._directions, BATCH):
            self._page.keyboard.press(f"Arrow{direction.name.title()}")
            self._page.wait_for_timeout(PAUSE_MS)
        return (self._spent() - before) * 1000 / BATCH


def _script(game: Game, rounds: int) -> tuple[list[Game], list[Direction]]:
    """Moves enough for every sample, and the game before and after each."""
    games = [game]
    directions: list[Direction] = []
    while len(directions) < BATCH * (rounds + 1):
        direction = Coach.load().best_move(games[-1].board, 2)
        assert direction
        games.append(games[-1].play(direction))
        directions.append(direction)
    return games, directions


def _plain_page(page: Page, games: list[Game], directions: list[Direction]) -> bytes:
    """The game's own markup and CSS, with redraw.js in place of its scripts."""
    frames, gain, merges = [], 0, 0
    for turn, (before, way, after) in enumerate(zip(games, directions, games[1:], strict=False)):
        frame = moving(before.board, way, after.board, "ab"[turn % 2])
        leaving = [frame.leaving.get(index, (0, "")) for index in range(len(frame.tiles))]
        if frame.merged:
            gain, merges = sum(frame.merged), merges + 1
        frames.append(
            {
                "classes": [classes for _, classes in leaving] + frame.classes,
                "tiles": [tile for tile, _ in leaving] + frame.tiles,
                "numbers": [f"{after.score:,}", f"{after.score:,}", after.cursor, f"+{gain}"],
                "gain": f"float-{'ab'[merges % 2]}",
            }
        )
    markup = re.sub(r"<script>.*?</script>|<meta http-equiv[^>]*>", "", page.content(), flags=re.S)
    script = (HERE / "baselines/redraw.js").read_text("utf-8")
    return f"{markup}<script>const FRAMES = {json.dumps(frames)};{script}</script>".encode()


def _against_plain(rig: Rig, name: str, motion: str, most: float | None) -> Line:
    games, directions = _script(random_game(4, 0), rig.rounds)
    with rig.profile(games[0], reduced_motion=motion) as ours:
        page = open_game(ours, rig.game.url)
        files = {"index.html": _plain_page(page, games, directions)}
        with Pages(files) as server, rig.profile(reduced_motion=motion) as theirs:
            plain = theirs.new_page()
            plain.goto(server.url)
            times = interleaved(rig.rounds, Typist(page, directions), Typist(plain, directions))
            assert page.inner_text("#board") == plain.inner_text("#board")
    return Line(name, "ms", times[0], times[1], most)


def _long_against_short(rig: Rig) -> Line:
    long, short = random_game(8, 100_000), random_game(8, 100)
    with rig.profile(long) as first, rig.profile(short) as second:
        typists = [
            Typist(open_game(context, rig.game.url), _script(game, rig.rounds)[1])
            for context, game in ((first, long), (second, short))
        ]
        times = interleaved(rig.rounds, *typists)
    return Line("A move after 100,000 on 8×8, against one after 100", "ms", times[0], times[1], 1.3)


def _growth(rig: Rig) -> Iterator[Line]:
    readings = []
    with rig.profile(random_game(8, 0)) as context:
        page = open_game(context, rig.game.url)
        python(page, "import pyodide_js; pyodide_js._module.enable_pyproxy_allocation_tracing()")
        for moves in (1_000, 10_000):
            page.evaluate(PLAY, moves)
            readings.append(heaps(page) | {"proxies": python(page, COUNT_PROXIES)})
    early, late = readings
    for key, name, unit in (
        ("wasm", "wasm heap", "MB"),
        ("js", "JS heap", "MB"),
        ("proxies", "Live proxies", ""),
    ):
        yield Line(
            f"{name} after 10,000 moves, against 1,000", unit, [late[key]], [early[key]], 1.1
        )


def measure(rig: Rig) -> Iterator[Line]:
    yield _against_plain(rig, "A move, against plain JavaScript", "no-preference", 1.5)
    yield _against_plain(rig, "The same, both under reduced motion", "reduce", 1.5)
    yield _long_against_short(rig)
    yield from _growth(rig)

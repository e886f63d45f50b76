"""A bot in the workshop, beside the same bot on the command line."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import Page

from game2048.bots.scoring import FIRST_SEED, GAMES
from sitebuild.samples import read_samples
from sitebuild.toolchain import ROOT

from .report import Line, interleaved
from .rig import Rig, longest_task, open_game

SPARE_STARTS_IN = 4000  # milliseconds, with room to spare
CHATTY = """def choose(board):
    for row in board.rows:
        print(row)
    return next(filter(board.can_slide, ("left", "down", "right", "up")))
"""
# From the press to the result, in seconds.
SCORE = """() => new Promise(done => {
    const began = performance.now();
    document.getElementById("bot-score").click();
    new MutationObserver((_, observer) => {
        if (!document.getElementById("bot-standings")) return;
        observer.disconnect();
        done((performance.now() - began) / 1000);
    }).observe(document.getElementById("bot-output"), { childList: true, subtree: true });
})"""
# Neither side is charged for starting Python.
ON_COMMAND_LINE = f"""
import sys, time
from game2048.cli.main import main
began = time.perf_counter()
main(["autoplay", "--bot", sys.argv[1], "--games", "{GAMES}", "--seed", "{FIRST_SEED}", "--json"])
print(time.perf_counter() - began, file=sys.stderr)
"""


def _on_command_line(source: str) -> tuple[float, int]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "bot.py")
        path.write_text(source, "utf-8")
        command = [sys.executable, "-c", ON_COMMAND_LINE, str(path)]
        done = subprocess.run(command, capture_output=True, check=True, text=True)
    return float(done.stderr.split()[-1]), round(json.loads(done.stdout)["mean_score"])


def _in_workshop(page: Page) -> tuple[float, int]:
    seconds = float(page.evaluate(SCORE))
    page.wait_for_timeout(SPARE_STARTS_IN)
    return seconds, int(page.inner_text(".latest td").replace(",", ""))


def _write(page: Page, source: str) -> None:
    page.click(".cm-content")
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(source)


def _longest_task(rig: Rig) -> float:
    """Open the workshop for the first time, watch a bot that prints, score it, and edit."""
    with rig.profile() as context:
        page = open_game(context, rig.game.url)
        page.click("#menu")
        assert context.browser
        context.browser.start_tracing(categories=["toplevel"])
        page.click("text=Bot workshop")
        _write(page, CHATTY)
        page.select_option("#speed", "60")
        page.click("#bot-run")
        page.wait_for_selector("#bot-output .headline")
        _in_workshop(page)
        page.click(".samples button:last-child")
        page.click(".cm-content")
        page.keyboard.type("# a comment", delay=50)
        return longest_task(context.browser.stop_tracing())


def measure(rig: Rig) -> Iterator[Line]:
    with rig.profile() as context:
        page = open_game(context, rig.game.url)
        page.evaluate("location.hash = 'workshop'")
        for number, source in enumerate(read_samples(ROOT).values(), 1):
            _write(page, source)
            page.wait_for_timeout(SPARE_STARTS_IN)
            rounds = 1 if "expected" in source else rig.rounds  # which takes minutes
            sides = partial(_in_workshop, page), partial(_on_command_line, source)
            ours, theirs = interleaved(rounds, *sides)
            assert len({mean for _, mean in ours + theirs}) == 1
            name = f"Scoring sample bot {number}, against the command line"
            yield Line(name, "s", [it for it, _ in ours], [it for it, _ in theirs], 4)
    tasks = [_longest_task(rig) for _ in range(rig.rounds)]
    yield Line("Longest task in the workshop", "ms", tasks, most=50)

"""What the coach costs a page: a decision, its memory, and its longest task."""

from collections.abc import Iterator
from functools import partial

from playwright.sync_api import Page

from game2048.board import Board
from game2048.coach import Coach
from game2048.game import Game, Setup

from .report import Line, interleaved
from .rig import HERE, Rig, heaps, longest_task, open_game, python

POSITIONS = 100  # in a sample
GAME_LENGTH = 5_000
DECIDE = """
from time import perf_counter
from game2048 import Board
from game2048.coach.advice import evaluate_moves
from game2048.rules import CLASSIC, Position
from game2048.steps import finish
from game2048.play.network_loader import NetworkLoader
import gc
network = next(thing for thing in gc.get_objects() if type(thing) is NetworkLoader)._network

def timed(is_ours, texts):
    boards = [Board.parse(text) for text in texts]
    grids = [tuple(tuple((t or 1).bit_length() - 1 for t in row) for row in b.rows) for b in boards]
    began = perf_counter()
    for board, grid in zip(boards, grids):
        if is_ours:
            finish(evaluate_moves(network, Position(board), CLASSIC, 3))
        else:
            decide(grid, 3)
    return (perf_counter() - began) * 1000 / len(boards)
"""


def _coached_game() -> Game:
    coach, game = Coach.load(), Game.new(Setup("bench"))
    while game.cursor < GAME_LENGTH and (direction := coach.best_move(game.board, 2)):
        game = game.play(direction)
    return game


def _decide(page: Page, is_ours: bool, batches: Iterator[list[Board]]) -> float:
    return float(python(page, f"result = timed({is_ours}, {list(map(str, next(batches)))})"))


def _use_everything(page: Page) -> None:
    """Load the weights for a hint, autoplay at two depths, and review the whole game."""
    page.click("#hint")
    page.wait_for_selector("#pointer")
    page.click("#autoplay")
    for pace in (2, 4):
        page.click(f"#coach button:nth-child({pace})")
        page.wait_for_timeout(3000)
    page.click("#menu")
    page.click(".menu button:has(use[href='#i-review'])")
    page.wait_for_selector(".working[hidden]", state="attached")


def measure(rig: Rig) -> Iterator[Line]:
    game = _coached_game()
    added, longest = [], []
    for _ in range(3):
        with rig.profile(game) as context:
            page = open_game(context, rig.game.url)
            before, browser = heaps(page), context.browser
            assert browser
            page.click("#facts")  # so that Playwright's own scripts are loaded beforehand
            browser.start_tracing(page=page, categories=["toplevel"])
            _use_everything(page)
            longest.append(longest_task(browser.stop_tracing()))
            added.append(sum(heaps(page).values()) - sum(before.values()))
    with rig.profile(game) as context:
        page = open_game(context, rig.game.url)
        page.click("#hint")
        page.wait_for_selector("#pointer")
        python(page, (HERE / "baselines/expectimax.py").read_text("utf-8") + DECIDE)
        # Positions far apart, and each only once, so that the coach's tables are of little help.
        spacing = game.cursor // POSITIONS
        batches = [
            [game.seek(spacing * n + spacing * start // rig.rounds).board for n in range(POSITIONS)]
            for start in range(rig.rounds)
        ]
        deciders = (partial(_decide, page, is_ours, iter(batches)) for is_ours in (True, False))
        times = interleaved(rig.rounds, *deciders)
    yield Line("A depth-3 decision, against a heuristic", "ms", times[0], times[1], 4)
    yield Line("Memory that the coach adds", "MB", added, most=160)
    yield Line("Longest task while it loads and thinks", "ms", longest, most=50)

"""What the coach costs a page: a decision, a hint, an ending, a review, memory and long tasks."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from time import perf_counter

from playwright.sync_api import Page

from game2048.board import DIRECTIONS, Direction, Shape
from game2048.coach import Coach
from game2048.coach.layouts import FULL_SIZE, LAYOUTS
from game2048.formats.links import game_fragment
from game2048.formats.shared_games import SharedGame
from game2048.game import Game, Setup

from .report import Line, interleaved
from .rig import HERE, Rig, heaps, longest_task, open_game, python

POSITIONS = 100  # in a sample
GAME_LENGTH = 5_000
SHORT_LENGTH = 200
TIMINGS = """
from time import perf_counter
from game2048 import Board
from game2048.coach.assessment import assess
from game2048.coach.evaluators import Evaluators, evaluate_moves
from game2048.coach.explanation import explain
from game2048.coach.review import review
from game2048.formats.links import read_link
from game2048.rules import CLASSIC, Position
from game2048.steps import finish
from game2048.web.coach_files import coach_file
loaded = Evaluators.joined(coach_file(name).contents for name in ("chances", "weights"))
assessed = lambda board: finish(assess(loaded, Position(board), CLASSIC, 2048))
ON_BOARDS = {
    "strong": lambda board, _: finish(evaluate_moves(loaded, Position(board), CLASSIC, 3)),
    "heuristic": lambda _, grid: decide(grid, 3),
    "hint": lambda board, _: finish(explain(assessed(board))),
}
ON_GAMES = {
    "chances": lambda record: finish(review(loaded, record, bytearray(), id)),
    "points": lambda record: review_in_points(loaded.points[4, 4], record),
}

def on_boards(name, texts):
    boards = [Board.parse(text) for text in texts]
    grids = [tuple(tuple((t or 1).bit_length() - 1 for t in row) for row in b.rows) for b in boards]
    began = perf_counter()
    for board, grid in zip(boards, grids):
        ON_BOARDS[name](board, grid)
    return (perf_counter() - began) * 1000 / len(boards)

def on_games(name, link):
    record = read_link(link).shared.record
    began = perf_counter()
    ON_GAMES[name](record)
    return (perf_counter() - began) * 1000 / record.cursor
"""


def _coached_game(shape: Shape, moves: int) -> Game:
    coach = Coach.load()
    game = Game.new(Setup("bench", shape))
    while game.cursor < moves and (direction := coach.best_move(game.board, 2)):
        game = game.play(direction)
    return game


def _lost(game: Game) -> Game:
    """The game, played on to its end with the first move that slides."""
    while not game.is_over():
        game = game.play(next(filter(game.board.can_slide, DIRECTIONS)))
    return game


def _careless_game(seed: str) -> Game:
    """It follows the hints, but for one move in ten."""
    coach = Coach.load()
    game = Game.new(Setup(seed))
    chance = random.Random(seed)
    while not game.is_won() and (advice := coach.advise(game.board)):
        game = game.play(chance.choice(DIRECTIONS) if chance.random() < 0.1 else advice.move)
    return game


def _compare(
    page: Page, function: str, names: tuple[str, str], batches: Sequence[object]
) -> list[list[float]]:
    """Each of the two is timed once on each batch."""

    def timed(name: str, left: Iterator[object]) -> float:
        return float(python(page, f"result = {function}({name!r}, {next(left)!r})"))

    return interleaved(len(batches), *(partial(timed, name, iter(batches)) for name in names))


def _spread(game: Game, rounds: int) -> list[list[str]]:
    """Positions far apart, and each only once, so that the coach's tables are of little help."""
    spacing = game.cursor / POSITIONS
    return [
        [str(game.seek(int(spacing * (n + start / rounds))).board) for n in range(POSITIONS)]
        for start in range(rounds)
    ]


def _use_everything(page: Page) -> None:
    """A hint, autoplay at two depths, a review of the whole game, and a drill."""
    page.click("#hint")
    page.wait_for_selector("#pointer")
    page.keyboard.press("p")
    for pace in (2, 4):
        page.click(f"#coach button:nth-child({pace})")
        page.wait_for_timeout(3000)
    page.click("#menu")
    page.click(".menu button:has(use[href='#i-review'])")
    page.wait_for_selector(".working[hidden]", state="attached")
    page.keyboard.press("Escape")
    page.click("#practice")
    page.click("#open-drills")
    for key in ("ArrowLeft", "ArrowUp", "ArrowRight", "Escape"):
        page.keyboard.press(key)


def _lose(page: Page, game: Game) -> float:
    """Make the game's last move, and return the milliseconds until the card says what ended it."""
    last = game.record.moves[game.cursor - 1]
    assert isinstance(last, Direction)
    began = perf_counter()
    page.keyboard.press(f"Arrow{last.name.title()}")
    page.wait_for_function("() => document.querySelector('#try-again[aria-disabled=false]')")
    return (perf_counter() - began) * 1000


def _ending_time(rig: Rig, game: Game) -> float:
    with rig.profile(game.seek(game.cursor - 1).cut()) as context:
        return _lose(open_game(context, rig.game.url), game)


def _longest_at_end(rig: Rig, game: Game) -> float:
    """The longest task over the ending, the review and a hint, in a game that is about to end."""
    with rig.profile(game.seek(game.cursor - 1).cut()) as context:
        page = open_game(context, rig.game.url)
        browser = context.browser
        assert browser
        page.click("#facts")
        browser.start_tracing(page=page, categories=["toplevel"])
        _lose(page, game)
        page.click("#review")
        page.wait_for_selector("#accuracy")
        page.keyboard.press("Escape")
        page.click("#undo")
        page.click("#hint")
        page.wait_for_selector("#pointer")
        return longest_task(browser.stop_tracing())


def _endings(rig: Rig, long: Game) -> Iterator[Line]:
    short = _lost(_coached_game(FULL_SIZE, 0))
    times = interleaved(rig.rounds, *(partial(_ending_time, rig, it) for it in (long, short)))
    name = f"The ending of a game of {long.cursor:,} moves, against one of {short.cursor}"
    yield Line(name, "ms", times[0], times[1])
    for shape in LAYOUTS:
        game = _lost(_coached_game(shape, SHORT_LENGTH))
        longest = [_longest_at_end(rig, game) for _ in range(3)]
        yield Line(f"Longest task at a game's end, on {shape}", "ms", longest, most=50)


def measure(rig: Rig) -> Iterator[Line]:
    game = _coached_game(FULL_SIZE, GAME_LENGTH)
    added = []
    longest = []
    for _ in range(3):
        with rig.profile(game) as context:
            page = open_game(context, rig.game.url)
            before = heaps(page)
            browser = context.browser
            assert browser
            page.click("#facts")  # so that Playwright's own scripts are loaded beforehand
            browser.start_tracing(page=page, categories=["toplevel"])
            _use_everything(page)
            longest.append(longest_task(browser.stop_tracing()))
            added.append(sum(heaps(page).values()) - sum(before.values()))
    with rig.profile(game) as context:
        page = open_game(context, rig.game.url)
        page.click("#menu")
        page.click(".menu button:has(use[href='#i-review'])")
        page.wait_for_selector(".curve")  # both files are in
        page.keyboard.press("Escape")
        baselines = (HERE / f"baselines/{name}.py" for name in ("expectimax", "points_review"))
        python(page, "".join(path.read_text("utf-8") for path in baselines) + TIMINGS)
        careless = [_careless_game(f"bench-{number}") for number in range(rig.rounds)]
        links = [game_fragment(SharedGame(it.record, False)) for it in careless]
        early = [_spread(it, 1)[0] for it in careless]
        strong = _compare(page, "on_boards", ("strong", "heuristic"), _spread(game, rig.rounds))
        hints = _compare(page, "on_boards", ("hint", "strong"), early)
        reviews = _compare(page, "on_games", ("chances", "points"), links)
    yield Line("A depth-3 decision, against a heuristic", "ms", strong[0], strong[1], 4)
    yield Line("A hint below 2048, against a depth-3 decision", "ms", hints[0], hints[1], 1)
    yield Line("Reviewing a move, against a review in points", "ms", reviews[0], reviews[1], 1)
    yield Line("Memory that the coach adds", "MB", added, most=160)
    yield Line("Longest task while it loads and thinks", "ms", longest, most=50)
    yield from _endings(rig, _lost(game))

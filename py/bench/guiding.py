"""What the guide adds to a move that it lets pass."""

from collections.abc import Iterator

from game2048.board import DIRECTIONS, Direction
from game2048.coach import Coach
from game2048.coach.files import CHANCES_FILE, shipped_evaluators
from game2048.coach.guide import stop_for
from game2048.formats.links import game_fragment
from game2048.formats.shared_games import SharedGame
from game2048.game import Game, Setup
from game2048.steps import finish

from .moves import BATCH, Typist
from .report import Line, interleaved
from .rig import Rig, open_game, python

OPENING = 400  # moves before the timed ones, as the deep search is seldom needed on an open board
GUIDE = """
import gc
from game2048.web.app import App
app = next(it for it in gc.get_objects() if isinstance(it, App))
app.session.save_metadata(app.session.saved.metadata._replace(is_guided=True))
app.redraw()
"""
WAITS = """
from time import perf_counter
from game2048.coach.guide import stop_for
from game2048.formats.links import read_link
from game2048.steps import finish
from game2048.web.coach_files import coach_file
game = finish(read_link(link).shared.record.replay())
result = []
for index, move in enumerate(game.record.moves):
    before = game.seek(index)
    began = perf_counter()
    finish(stop_for(coach_file("chances").contents, before, move))
    result.append((perf_counter() - began) * 1000)
result = " ".join(map(str, result))
"""


def _passed_game(moves: int) -> Game:
    """A game of the slides that score most, or of the hint where the guide would stop that."""
    evaluators = shipped_evaluators([CHANCES_FILE])
    game = Game.new(Setup("bench"))
    while game.cursor < moves and (advice := Coach.load().advise(game.board)):
        legal = filter(game.board.can_slide, DIRECTIONS)
        _, _, way = max((game.board.slide(it).gained, -it.value, it) for it in legal)
        game = game.play(advice.move if finish(stop_for(evaluators, game, way)) else way)
    return game


def measure(rig: Rig) -> Iterator[Line]:
    game = _passed_game(OPENING + BATCH * (rig.rounds + 1))
    start = game.seek(OPENING).cut()
    directions = [move for move in game.record.moves if isinstance(move, Direction)][OPENING:]
    with rig.profile(start) as first, rig.profile(start) as second:
        guided, plain = (open_game(context, rig.game.url) for context in (first, second))
        python(guided, GUIDE)
        guided.wait_for_function("() => python('result = app.bar._is_ready')")
        times = interleaved(rig.rounds, Typist(guided, directions), Typist(plain, directions))
        assert guided.inner_text("#score") == plain.inner_text("#score") == f"{game.score:,}"
        link = game_fragment(SharedGame(game.record, False))
        waits = sorted(map(float, python(guided, f"link = {link!r}\n{WAITS}").split()))
    yield Line("A guided move, against an ordinary one", "ms", times[0], times[1])
    yield Line("The guide's search before a move", "ms", waits)
    yield Line("The same, for the slowest move in twenty", "ms", waits[-len(waits) // 20 :])

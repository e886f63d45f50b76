"""Which moves the coach stops in a guided game, before they are made."""

from typing import NamedTuple

from ..board import Board, Direction
from ..game import Game
from ..steps import Steps
from .assessment import CHANCE_DEPTH, Assessment, assess, move_values
from .evaluators import STRONG_DEPTH, Evaluators
from .explanation import Explanation
from .lookahead import home_corner
from .reasons import broken_rule, compare, corner_fault

# The share of the value of the coach's move that a move must give up to be stopped.
QUICK_SHARE = 0.05  # by a hint's search
DEEP_SHARE = 0.06  # and then by a deeper one


class Stop(NamedTuple):
    """A move that is held back."""

    played: Direction
    assessment: Assessment
    explanation: Explanation

    @property
    def is_exception(self) -> bool:
        """Whether the coach asks for Up, which the lessons forbid while the big tiles are down."""
        board = self.assessment.board
        return self.assessment.move is Direction.UP and board.largest in board.rows[-1]


def stop_for(evaluators: Evaluators, game: Game, played: Direction) -> Steps[Stop | None]:
    """Why to stop this legal move, or None to let it pass."""
    assessment = yield from assess(evaluators, game.position, game.rules, game.goal, CHANCE_DEPTH)
    good, bad = (assessment.lookaheads[way] for way in (assessment.move, played))
    leaves_corner = _can_slide_home(game.board) and corner_fault(good, bad)
    if not (leaves_corner or (yield from _is_costly(evaluators, game, assessment, played))):
        return None
    reason = compare(good, bad, game.goal)
    return Stop(played, assessment, Explanation((good.direction,), reason, broken_rule(good, bad)))


def _can_slide_home(board: Board) -> bool:
    """Whether the largest tile is in a corner, and either direction toward it is free.

    If neither is, the recipe itself leaves the corner for a move.
    """
    if (corner := home_corner(board)) is None:
        return False
    row, column = corner
    ways = (Direction.DOWN if row else Direction.UP, Direction.RIGHT if column else Direction.LEFT)
    return any(map(board.can_slide, ways))


def _is_costly(
    evaluators: Evaluators, game: Game, assessment: Assessment, played: Direction
) -> Steps[bool]:
    """The quick search clears most moves. The deep one spares the player its false alarms."""
    if assessment.share_lost(played) <= QUICK_SHARE:
        return False
    both = (assessment.move, played)
    values = yield from move_values(evaluators, game.position, game.rules, STRONG_DEPTH, both)
    return values[played] < values[assessment.move] * (1 - DEEP_SHARE)

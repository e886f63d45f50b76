"""Which moves the coach stops in a guided game, before they are made."""

from typing import NamedTuple

from ..board import Board, Cell, Direction
from ..game import Game
from ..steps import Steps
from ..text import Translator
from .assessment import CHANCE_DEPTH, Assessment, assess, move_values
from .evaluators import STRONG_DEPTH, Evaluators
from .explanation import Merit, merit_of
from .lookahead import home_corner
from .reasons import BIG, Reason, Why, compare, corner_fault

# The share of the value of the coach's move that a move must give up to be stopped.
QUICK_SHARE = 0.04  # by a hint's search
DEEP_SHARE = 0.045  # and then by a deeper one
EXCEPTION_SHARE = 0.1  # by a hint's search, if the coach's move is one that the lessons forbid


class Stop(NamedTuple):
    """A move that is held back."""

    assessment: Assessment
    reason: Reason
    merit: Merit | None  # of the coach's move, where the other has no fault to name

    @property
    def played(self) -> Direction:
        return self.reason.worse

    @property
    def cells(self) -> tuple[Cell, ...]:
        return (self.merit or self.reason.finding).cells

    def sentence(self, words: Translator) -> str:
        if not self.merit:
            return self.reason.sentence(words)
        better, worse = (words.say(way.name.lower()) for way in self.reason[:2])
        return words.say("stop_merit", better=better, worse=worse, merit=self.merit.phrase(words))


def stop_for(evaluators: Evaluators, game: Game, played: Direction) -> Steps[Stop | None]:
    """Why to stop this legal move, or None to let it pass."""
    assessment = yield from assess(evaluators, game.position, game.rules, game.goal, CHANCE_DEPTH)
    good, bad = (assessment.lookaheads[way] for way in (assessment.move, played))
    leaves_corner = _can_slide_home(game.board) and corner_fault(good, bad)
    if not (leaves_corner or (yield from _is_costly(evaluators, game, assessment, played))):
        return None
    reason = compare(good, bad, game.goal)
    merit = merit_of(good, bad) if reason.finding.why is Why.UNEXPLAINED else None
    return Stop(assessment, reason, merit if merit and merit.tile >= BIG else None)


def is_exception(assessment: Assessment) -> bool:
    """Whether the coach's move is Up, which the lessons forbid while the largest tile is down."""
    board = assessment.board
    return assessment.move is Direction.UP and board.largest in board.rows[-1]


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
    if assessment.share_lost(played) <= (
        EXCEPTION_SHARE if is_exception(assessment) else QUICK_SHARE
    ):
        return False
    both = (assessment.move, played)
    values = yield from move_values(evaluators, game.position, game.rules, STRONG_DEPTH, both)
    return values[played] < values[assessment.move] * (1 - DEEP_SHARE)

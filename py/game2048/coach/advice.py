"""The coach as programs meet it."""

from typing import NamedTuple

from ..board import Board, Direction, Rows
from ..rules import CLASSIC, Position
from ..steps import finish
from ..text import Translator
from .assessment import Assessment, assess
from .evaluators import STRONG_DEPTH, best_of, evaluate_moves, next_goal
from .explanation import explain
from .files import files_to_advise, files_to_play, shipped_evaluators

MAX_DEPTH = 6  # each step costs some twenty times the one before


class Advice(NamedTuple):
    """What a hint shows."""

    move: Direction
    goal: int  # the board's usual goal, or the next tile once that is made
    chances: dict[Direction, float]  # after each legal move; empty where there is no estimate
    reason: str  # one English sentence


def assess_classic(board: Board) -> Assessment:
    """Assess a board of a classic game that has the usual goal."""
    evaluators = shipped_evaluators(files_to_advise(board))
    return finish(assess(evaluators, Position(board), CLASSIC, next_goal(board)))


class Coach:
    @classmethod
    def load(cls) -> "Coach":
        """The coach that comes with the package. It reads its files when it first needs them."""
        return cls()

    def advise(self, board: Board | Rows) -> Advice | None:
        """The move for a person to play, and why. None if no move is left.

        The chances are those of a player who takes over after each move: a steady, imperfect one
        on 4x4, and a perfect one on 2x4 and 3x3.

        >>> Coach.load().advise(Board.parse("2,4,8/0,0,0")).reason
        'Down is the only move.'
        """
        board = Board(board)
        if CLASSIC.is_over(Position(board)):
            return None
        assessment = assess_classic(board)
        reason = finish(explain(assessment)).sentence(Translator())
        return Advice(assessment.move, next_goal(board), assessment.chances, reason)

    def best_move(self, board: Board | Rows, depth: int = STRONG_DEPTH) -> Direction | None:
        """The strongest play, or None if no move is left. Depth counts moves, from 1 to 6."""
        if not 1 <= depth <= MAX_DEPTH:
            raise ValueError(f"depth must be from 1 to {MAX_DEPTH}, not {depth}")
        position = Position(Board(board))
        evaluators = shipped_evaluators(files_to_play(position.board))
        return best_of(finish(evaluate_moves(evaluators, position, CLASSIC, depth)))

"""What a player's move amounts to."""

from enum import Enum, auto
from typing import NamedTuple

from ..board import Board
from ..game import Game

FIRST_MILESTONE = 64  # smaller tiles come too quickly to be worth a flourish


class Moment(Enum):
    BLOCKED = auto()
    SLIDE = auto()
    MERGE = auto()
    MILESTONE = auto()
    BEST = auto()
    WIN = auto()
    OVER = auto()


class Cue(NamedTuple):
    moment: Moment
    gain: int = 0  # points


def is_milestone(tile: int, before: Board) -> bool:
    """Whether making this tile on that board deserves a flourish."""
    return tile >= FIRST_MILESTONE and tile > before.largest


def cue_for(before: Game, after: Game, is_win: bool, is_best: bool) -> Cue:
    """The greatest thing that the move did."""
    gain = after.score - before.score
    if is_win:
        moment = Moment.WIN
    elif after.is_over():
        moment = Moment.OVER
    elif is_best:
        moment = Moment.BEST
    elif gain >= FIRST_MILESTONE and is_milestone(after.board.largest, before.board):
        moment = Moment.MILESTONE
    else:
        moment = Moment.MERGE if gain else Moment.SLIDE
    return Cue(moment, gain)

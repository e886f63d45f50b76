"""The classic rules. Whatever needs a rule asks a rule set, and `modes/` holds the others."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from .board import DIRECTIONS, Board, Direction, Shape
from .moves import Move

ROOMY = 12  # cells enough to make 2048


class Position(NamedTuple):
    """All that the rules need to know about a game at one moment."""

    board: Board
    score: int = 0
    swaps: int = 0  # power-ups in hand
    removes: int = 0
    removed: int = 0  # the largest tile that a Remove has cleared
    is_ended: bool = False  # by the player

    @property
    def largest(self) -> int:
        """The largest tile that was made. A Remove does not take that away."""
        return max(self.board.largest, self.removed)


class Rules:
    """The classic game. Another rule set is a subclass that overrides what differs.

    Stored games are replayed under their rule set, so a released one must never change.
    """

    name = "classic"  # in links and saves, in a-z and hyphens; its message is `rules_NAME`
    variant = ""  # a second word, for a rule set that shares its name and its moves with another
    goal = 2048  # the tile that wins, on a board with room for it
    starting_tiles = 2
    spawn_tiles: tuple[int, ...] = (4, *[2] * 9)  # a new tile is one of these, all equally likely
    directions: tuple[Direction, ...] = DIRECTIONS  # the slides that are allowed
    allows_help = True  # undo, hints and autoplay

    @property
    def plain(self) -> Rules:
        """The rule set of which this is a variant, or else this one."""
        return self

    @property
    def full_name(self) -> str:
        return f"{self.name}:{self.variant}" if self.variant else self.name

    @cached_property
    def spawn_odds(self) -> dict[int, int]:
        """Each new tile, with its number of chances out of `len(spawn_tiles)`."""
        return dict(Counter(self.spawn_tiles))

    def usual_goal(self, shape: Shape) -> int:
        """The tile that wins, unless a game names another.

        On a small board it is half of the largest tile that the board can make.
        """
        cells = shape.height * shape.width
        return self.goal if cells >= ROOMY else max(self.spawn_tiles) << cells - 2

    def is_legal(self, position: Position, move: Move) -> bool:
        if not isinstance(move, Direction):
            return False
        return move in self.directions and position.board.can_slide(move)

    def play(self, position: Position, move: Move) -> Position:
        """The position after a legal move, and before its spawn."""
        assert isinstance(move, Direction)
        slid = position.board.slide(move)
        return Position(slid.board, position.score + slid.gained)

    def is_stuck(self, position: Position) -> bool:
        """Whether no slide is legal."""
        for direction in self.directions:  # noqa: SIM110 (every move asks, and any() is slower)
            if self.is_legal(position, direction):
                return False
        return True

    def is_over(self, position: Position) -> bool:
        """Once this holds, the game takes no more moves."""
        return self.is_stuck(position)


class OnlyTwos(Rules):
    name = "twos"
    starting_tiles = 1
    spawn_tiles = (2,)


CLASSIC = Rules()
ONLY_TWOS = OnlyTwos()

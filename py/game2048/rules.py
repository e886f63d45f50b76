"""The rule sets. Whatever needs a rule asks one. docs/architecture.md says how to add another."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from .board import DIRECTIONS, Board, Direction
from .moves import Move


class Position(NamedTuple):
    """All that the rules need to know about a game at one moment."""

    board: Board
    score: int = 0


class Rules:
    """The classic game. Another rule set is a subclass that overrides what differs.

    Stored games are replayed under their rule set, so a released one must never change.
    """

    name = "classic"  # in links and saves, in lower-case letters; its message is `rules_NAME`
    goal = 2048  # the tile that wins
    starting_tiles = 2
    spawn_tiles: tuple[int, ...] = (4, *[2] * 9)  # a new tile is one of these, all equally likely
    directions: tuple[Direction, ...] = DIRECTIONS  # the slides that are allowed

    @cached_property
    def spawn_odds(self) -> dict[int, int]:
        """Each new tile, with its number of chances out of `len(spawn_tiles)`."""
        return dict(Counter(self.spawn_tiles))

    def is_legal(self, position: Position, move: Move) -> bool:
        return move in self.directions and position.board.can_slide(move)

    def play(self, position: Position, move: Move) -> Position:
        """The position after a legal move, and before its spawn."""
        slid = position.board.slide(move)
        return Position(slid.board, position.score + slid.gained)

    def is_won(self, position: Position) -> bool:
        return position.board.largest >= self.goal

    def is_over(self, position: Position) -> bool:
        """Once this holds, the game takes no more moves."""
        for direction in self.directions:  # noqa: SIM110 (every move asks, and any() is slower)
            if self.is_legal(position, direction):
                return False
        return True


class OnlyTwos(Rules):
    name = "twos"
    starting_tiles = 1
    spawn_tiles = (2,)


CLASSIC = Rules()
RULE_SETS = {rules.name: rules for rules in (CLASSIC, OnlyTwos())}  # in the menu's order

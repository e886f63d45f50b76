"""A game in the player's library: the game itself, its id, and what else is known about it."""

from enum import Enum
from typing import NamedTuple

from .game import Game, Setup
from .moves import Moves
from .rules import Position


class Origin(Enum):
    OWN = "own"
    DAILY = "daily"
    POSITION = "position"
    SHARED = "shared"


class Metadata(NamedTuple):
    """What is known about a game besides its record."""

    origin: Origin = Origin.OWN
    assisted: bool = False  # the coach helped
    celebrated: bool = False  # the win has been announced
    played: int = 0  # when it last changed, in seconds since 1970
    copied: bool = False  # branched from another game, and with no move of its own yet

    @property
    def counts(self) -> bool:
        """Whether the game may enter best scores and statistics."""
        return not (self.assisted or self.copied) and self.origin in (Origin.OWN, Origin.DAILY)

    def is_worth_keeping(self, moves: int) -> bool:
        """An ordinary deal that was never played is not."""
        return moves > 0 or self.origin is not Origin.OWN


class Entry(NamedTuple):
    id: str
    game: Game
    metadata: Metadata


class Summary(NamedTuple):
    """The part of a save that each move rewrites. It is enough to list the game."""

    setup: Setup
    metadata: Metadata
    position: Position
    cursor: int
    length: int
    last_moves: Moves  # those after the last whole block

    def is_won(self) -> bool:
        return self.setup.rules.is_won(self.position)

    def is_over(self) -> bool:
        return self.setup.rules.is_over(self.position)

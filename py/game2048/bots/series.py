"""A series of classic games, one for each of some seeds."""

from collections.abc import Sequence
from typing import NamedTuple

from ..board import Direction
from ..game import Game, Setup
from .faults import Fault, FaultKind

USUAL_MOVES = 1000  # how long the first game is expected to be


class GameScore(NamedTuple):
    seed: str
    score: int
    largest: int
    moves: int

    @classmethod
    def of(cls, game: Game) -> "GameScore":
        return cls(game.setup.seed, game.score, game.largest, game.cursor)


def game_seed(seed: str, number: int) -> str:
    """The seed of one game in a run. The first is as given, so a `seed=` link deals that game."""
    return f"{seed}-{number + 1}" if number else seed


class Series:
    """Takes one move after another. When a game ends it deals the next, or stays on the last."""

    def __init__(self, seeds: Sequence[str]) -> None:
        self.seeds = seeds
        self.game = Game.new(Setup(seeds[0]))
        self._games_ended = 0
        self._moves_in_those = 0

    @property
    def is_done(self) -> bool:
        return self._games_ended == len(self.seeds)

    @property
    def number(self) -> int:
        """The number of the game in hand, from 1."""
        return min(self._games_ended + 1, len(self.seeds))

    @property
    def share_done(self) -> float:
        """An estimate from 0 to 1, for a progress bar."""
        ended = self._games_ended
        usual = self._moves_in_those / ended if ended else USUAL_MOVES
        of_this_game = self.game.cursor / (self.game.cursor + usual / 2)
        return min(1, (ended + of_this_game) / len(self.seeds))

    def play(self, direction: Direction) -> Game | None:
        """Make a move, and return the game if that ended it. Raises Fault if it is not legal."""
        played = self.game.play(direction)
        if played is self.game:
            raise Fault(FaultKind.ILLEGAL, direction.name.lower())
        self.game = played
        if not played.is_over():
            return None
        self._games_ended += 1
        self._moves_in_those += played.cursor
        if not self.is_done:
            self.game = Game.new(Setup(self.seeds[self._games_ended]))
        return played

"""Endgame challenges: the last few dozen moves to a large tile, with new tiles at each try."""

from typing import NamedTuple

from ..formats.codes import read_code
from ..game import USUAL_SHAPE, Game, Setup
from ..saves.ledger import Ledger
from ..steps import Steps
from .endgame_boards import STARTS


class Endgame(NamedTuple):
    """One goal's challenge, and how the player has done at it."""

    goal: int
    tries: int = 0
    wins: int = 0

    @property
    def coachs_rate(self) -> float:
        return sum(rate for _, rate in STARTS[self.goal]) / len(STARTS[self.goal])

    def deal(self, seed: str) -> Game:
        """A try. The board is the same until it has been won, and then the next one comes."""
        code, _ = STARTS[self.goal][self.wins % len(STARTS[self.goal])]
        return Game.new(Setup(seed, start=read_code(code, USUAL_SHAPE)))

    def after(self, game: Game) -> "Endgame":
        """The tally with one more try, which is this game."""
        return self._replace(tries=self.tries + 1, wins=self.wins + game.is_won())


def record_try(endgames: Ledger, game: Game) -> None:
    """Store a try that has a move. It counts as lost until it is won."""
    endgames.record(f"{game.goal}-{game.setup.seed}", int(game.is_won()))


def tallies(endgames: Ledger) -> Steps[dict[int, Endgame]]:
    """Each challenge, by its goal."""
    rows = yield from endgames.rows()
    found = {}
    for goal in STARTS:
        results = [bool(won) for name, (won,) in rows.items() if name.startswith(f"{goal}-")]
        found[goal] = Endgame(goal, len(results), sum(results))
    return found

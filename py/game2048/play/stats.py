"""What a player's games add up to."""

from collections import Counter
from collections.abc import Mapping

from ..game import Setup
from ..saved_game import Result, Scorecard
from ..saves.bests import category
from ..steps import Steps


class Tally:
    def __init__(self) -> None:
        self.scores: list[int] = []
        self._own_wins = Counter[Setup]()
        self._shared_wins: set[Setup] = set()

    @property
    def games(self) -> int:
        return len(self.scores)

    @property
    def wins(self) -> int:
        return self._own_wins.total() + len(self._shared_wins - self._own_wins.keys())

    @property
    def best(self) -> int:
        return max(self.scores, default=0)

    @property
    def average(self) -> int:
        return round(sum(self.scores) / max(1, self.games))

    def add(self, card: Scorecard, result: Result) -> None:
        self.scores.append(result.score)
        if result.tile >= card.setup.with_goal(0).goal:  # or a low goal would make wins cheap
            wins = self._shared_wins if card.shares_win else self._own_wins
            wins.update([card.setup])


class Stats:
    """The results of one shape and rule set, oldest first."""

    def __init__(self, setup: Setup, first_played: int) -> None:
        self.setup = setup
        self.first_played = self.last_played = first_played
        self.accuracies: dict[int, list[float]] = {}  # of reviewed games, by their largest tile
        self.all = Tally()
        self.on_own = Tally()  # of each game, what was reached before any hint or undo
        self._tiles = Counter[int]()

    def add(self, card: Scorecard) -> None:
        self.last_played = card.played
        self._tiles[card.result.tile] += 1
        self.all.add(card, card.result)
        if card.best_unaided:
            self.on_own.add(card, card.best_unaided)

    @property
    def largest_tiles(self) -> dict[int, int]:
        """How many games got as far as each tile and no further, the largest first."""
        return dict(sorted(self._tiles.items(), reverse=True))


def statistics(
    cards: Mapping[str, Scorecard], accuracies: Mapping[str, float]
) -> Steps[dict[str, Stats]]:
    """The statistics of each category. Both arguments are keyed by game id."""
    found: dict[str, Stats] = {}
    for index, (game_id, card) in enumerate(sorted(cards.items(), key=lambda it: it[1].played)):
        name = category(card.setup)
        if name not in found:
            found[name] = Stats(card.setup, card.played)
        found[name].add(card)
        if game_id in accuracies:
            found[name].accuracies.setdefault(card.result.tile, []).append(accuracies[game_id])
        if index % 64 == 63:
            yield index / len(cards)
    return dict(sorted(found.items()))

"""What a player's games add up to."""

from collections import Counter
from collections.abc import Mapping

from ..entry import Result, Summary
from ..game import Setup
from ..saves.bests import category
from ..steps import Steps


class Tally:
    def __init__(self) -> None:
        self.games = self.best = 0
        self._own_wins = Counter[Setup]()
        self._shared_wins: set[Setup] = set()

    @property
    def wins(self) -> int:
        return self._own_wins.total() + len(self._shared_wins - self._own_wins.keys())

    def add(self, summary: Summary, result: Result, is_whole_game: bool = True) -> None:
        self.games += is_whole_game
        if result.tile >= summary.setup.rules.goal:
            wins = self._shared_wins if summary.metadata.shares_win else self._own_wins
            wins.update([summary.setup])
        self.best = max(self.best, result.score)


class Stats:
    """The results of one shape and rule set, oldest first."""

    def __init__(self, setup: Setup, first_played: int) -> None:
        self.setup = setup
        self.first_played = self.last_played = first_played
        self.scores: list[int] = []
        self.accuracies: list[float] = []  # of the games that were reviewed
        self.all, self.without_undo = Tally(), Tally()
        self._tiles = Counter[int]()

    def add(self, summary: Summary, result: Result) -> None:
        """A win or a score made before a game's first undo was made without one."""
        self.last_played = summary.metadata.played
        self.scores.append(result.score)
        self._tiles[result.tile] += 1
        self.all.add(summary, result)
        if result.undos == 0:
            self.without_undo.add(summary, result)
        elif first := summary.metadata.before_undo:
            is_same_end = first.score == result.score and summary.is_over()  # undone only to look
            self.without_undo.add(summary, first, is_whole_game=is_same_end)

    @property
    def average(self) -> int:
        return round(sum(self.scores) / len(self.scores))

    @property
    def largest_tiles(self) -> dict[int, int]:
        """How many games got as far as each tile and no further, the largest first."""
        return dict(sorted(self._tiles.items(), reverse=True))


def statistics(
    summaries: Mapping[str, Summary], accuracies: Mapping[str, float]
) -> Steps[dict[str, Stats]]:
    """By category, of what the player reached unaided in their own games. Both are by game id."""
    found: dict[str, Stats] = {}
    oldest_first = sorted(summaries.items(), key=lambda it: it[1].metadata.played)
    for index, (game_id, summary) in enumerate(oldest_first):
        if result := summary.result():
            name = category(summary.setup)
            if name not in found:
                found[name] = Stats(summary.setup, summary.metadata.played)
            found[name].add(summary, result)
            if game_id in accuracies:
                found[name].accuracies.append(accuracies[game_id])
        if index % 64 == 63:
            yield index / len(summaries)
    return dict(sorted(found.items()))

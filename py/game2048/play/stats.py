"""What a player's games add up to."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..entry import Summary
from ..saves.bests import category


class Stats(NamedTuple):
    """The games of one shape and rule set, oldest first."""

    games: list[Summary]

    @property
    def scores(self) -> list[int]:
        return [game.position.score for game in self.games]

    @property
    def average(self) -> int:
        return round(sum(self.scores) / len(self.games))

    @property
    def largest_tiles(self) -> dict[int, int]:
        """How many games got as far as each tile and no further, the largest first."""
        counts = Counter(game.position.board.largest for game in self.games)
        return dict(sorted(counts.items(), reverse=True))

    @property
    def wins(self) -> int:
        return sum(game.is_won() for game in self.games)


def statistics(summaries: Iterable[Summary]) -> dict[str, Stats]:
    """By category. Only the player's own unaided games count, once they have a move."""
    found: dict[str, Stats] = {}
    for summary in sorted(summaries, key=lambda summary: summary.metadata.played):
        if summary.metadata.counts and summary.cursor:
            found.setdefault(category(summary.setup), Stats([])).games.append(summary)
    return dict(sorted(found.items()))

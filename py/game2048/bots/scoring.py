"""The workshop's fixed deals, and how one run over them stands beside others."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..saves.drafts import ScoredRun, Tally
from ..text import Translator
from .series import game_seed
from .yardsticks import YARDSTICKS

FIRST_SEED = "bots"
GAMES = 20
SEEDS = tuple(game_seed(FIRST_SEED, number) for number in range(GAMES))
COACH_DEPTH = 1


class Standing(NamedTuple):
    name: str
    tally: Tally
    is_latest: bool = False


def tally_of(results: Iterable[tuple[int, int]]) -> Tally:
    """Sum up games, given the score and the largest tile of each."""
    scores, tiles = zip(*results, strict=True)
    return Tally(round(sum(scores) / len(scores)), tiles)


def tiles_reached(tally: Tally) -> list[tuple[int, int]]:
    """Each tile that was the largest of some games, with their number. The largest is first."""
    return sorted(Counter(tally.tiles).items(), reverse=True)


def standings(runs: Sequence[ScoredRun], words: Translator) -> list[Standing]:
    """A draft's runs among the samples and the coach, with the highest mean first."""
    rows = [Standing(words.say(key), tally_of(games)) for key, games in YARDSTICKS.items()]
    for run in runs:
        is_latest = run is runs[-1]
        name = words.say("this_run" if is_latest else "earlier_run", number=run.number)
        rows.append(Standing(name, run.tally, is_latest))
    return sorted(rows, key=lambda row: -row.tally.mean)

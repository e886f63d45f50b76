"""The workshop's fixed deals, and how one run over them stands beside others."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..saves.drafts import Tally
from ..text import Translator
from .series import game_seed
from .yardsticks import YARDSTICKS

FIRST_SEED = "bots"
GAMES = 20
SEEDS = tuple(game_seed(FIRST_SEED, number) for number in range(GAMES))
COACH_DEPTH = 1
RECENT_RUNS = 3  # that are shown besides the latest and the best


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


def standings(runs: Sequence[Tally], words: Translator) -> list[Standing]:
    """A draft's recent runs and its best, among the samples and the coach. The highest is first."""
    numbered = list(enumerate(runs, 1))
    best = max(numbered, key=lambda pair: pair[1].mean)
    rows = [Standing(words.say(key), tally_of(games)) for key, games in YARDSTICKS.items()]
    for number, run in dict([best, *numbered[-RECENT_RUNS - 1 :]]).items():
        is_latest = number == len(runs)
        name = words.say("this_run" if is_latest else "earlier_run", number=number)
        rows.append(Standing(name, run, is_latest))
    return sorted(rows, key=lambda row: -row.tally.mean)

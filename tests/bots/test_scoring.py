from pathlib import Path

import pytest

from game2048.bots.scoring import (
    COACH_DEPTH,
    FIRST_SEED,
    GAMES,
    SEEDS,
    standings,
    tally_of,
    tiles_reached,
)
from game2048.bots.yardsticks import YARDSTICKS
from game2048.cli.autoplay import bot_games, coach_games
from game2048.saves.drafts import ScoredRun, Tally
from game2048.text import Translator
from sitebuild.samples import read_samples
from sitebuild.toolchain import ROOT

SAMPLES = read_samples(ROOT)


def results(games):
    return tuple((game.result.score, game.result.largest) for game in games)


@pytest.mark.slow
@pytest.mark.parametrize("name", YARDSTICKS)
def test_the_yardsticks_are_what_those_players_score(name):
    """If not, run `python build.py yardsticks`. The slow players replay one game that made 2048."""
    stored = YARDSTICKS[name]
    if name in SAMPLES:
        Path("bot.py").write_text(SAMPLES[name])
    if name in ("sample_order", "sample_value"):
        assert results(bot_games("bot.py", GAMES, FIRST_SEED)) == stored
    else:
        shortest = min(game for game in stored if game[1] >= 2048)
        seed = SEEDS[stored.index(shortest)]
        games = (
            bot_games("bot.py", 1, seed) if name in SAMPLES else coach_games(1, COACH_DEPTH, seed)
        )
        assert results(games) == (shortest,)


def test_each_sample_beats_the_one_before_and_has_one_choose():
    means = [tally_of(YARDSTICKS[name]).mean for name in SAMPLES]
    assert means == sorted(set(means))
    assert [source.count("def choose") for source in SAMPLES.values()] == [1, 1, 1]


def test_a_drafts_runs_stand_among_the_yardsticks():
    runs = [ScoredRun(2, "", Tally(10**6, (2,))), ScoredRun(7, "", Tally(3000, (2,)))]
    assert [row.name for row in standings(runs, Translator())] == [
        *("Your run 2", "The coach", "3. Look past the new tile", "2. Evaluate the boards"),
        *("Your run 7 (latest)", "1. A fixed order"),
    ]


def test_a_tally_is_the_mean_and_the_largest_tiles():
    tally = tally_of([(10, 8), (20, 64), (33, 8)])
    assert tally.mean == 21 and tiles_reached(tally) == [(64, 1), (8, 2)]

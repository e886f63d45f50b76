from datetime import date, timedelta

from game2048 import Board
from game2048.board import Shape
from game2048.entry import Metadata, Origin, Summary
from game2048.game import Setup
from game2048.moves import Moves
from game2048.play.daily import daily_seed, daily_setup, find_daily, result_text, streak
from game2048.play.stats import statistics
from game2048.rules import Position
from game2048.text import Translator

TODAY = date(2028, 3, 1)


def summary(score=8, tile=8, moves=5, seed="s", side=4, **metadata):
    board = Board.empty(Shape(side, side)).with_tile((0, 0), tile)
    return Summary(
        Setup(seed, board.shape),
        Metadata(**metadata),
        Position(board, score),
        moves,
        moves,
        Moves(),
    )


def dailies(*days_ago, **details):
    seeds = (daily_seed(TODAY - timedelta(days)) for days in days_ago)
    return {seed: summary(seed=seed, origin=Origin.DAILY, **details) for seed in seeds}


def test_statistics_are_by_category_and_leave_out_what_does_not_count():
    found = statistics(
        [
            summary(30_000, 2048, played=2),
            summary(copied=True),
            summary(1_000, 128, played=1),
            summary(2_000, 128, played=3, origin=Origin.DAILY),
            summary(side=5),
            summary(moves=0),
            summary(assisted=True),
            summary(origin=Origin.SHARED),
            summary(origin=Origin.POSITION),
        ]
    )
    assert list(found) == ["4x4:classic", "5x5:classic"]
    stats = found["4x4:classic"]
    assert (stats.scores, stats.average, stats.wins) == ([1_000, 30_000, 2_000], 11_000, 1)
    assert stats.largest_tiles == {2048: 1, 128: 2}


def test_the_daily_seed_is_the_date():
    assert daily_setup(TODAY) == Setup("daily-2028-03-01")
    assert find_daily(dailies(0, 1), TODAY) == "daily-2028-03-01"
    assert find_daily({"link": summary(seed="daily-2028-03-01")}, TODAY) is None


def test_a_streak_counts_unaided_days_and_stands_until_today_is_over():
    assert streak(dailies(0, 1, 2, 4), TODAY) == 3
    assert streak(dailies(1, 2), TODAY) == 2
    assert streak(dailies(2, 3), TODAY) == 0
    assert streak(dailies(0, 2) | dailies(1, assisted=True), TODAY) == 1
    assert streak(dailies(0, moves=0), TODAY) == 0


def test_the_result_text():
    assert result_text(Translator(), summary(1234, 128, 150), TODAY, 2).splitlines() == [
        "2048 daily 2028-03-01",
        "1,234 points · Largest 128 · 150 moves · still playing",
        "Streak: 2 days",
    ]

from statistics import fmean

import pytest

from game2048 import Board
from game2048.coach.advice import shipped_network
from game2048.coach.losses import loss
from game2048.coach.review import Grade, Report, grade_move, review
from game2048.rules import CLASSIC, Position
from game2048.steps import finish
from support import ABOUT_TO_LOSE, LEFT, UP, cornered, played
from trainer import grades


def reviewed(game):
    report = Report()
    finish(review(shipped_network(), game.record, report.add))
    return report


def test_accuracy_ranks_chance_then_a_corner_habit_then_the_coach():
    chance, corner, _, coach = grades.PLAYERS.values()

    def accuracy(player, games):
        return fmean(grades.reviewed(player, str(n), 400)[1].accuracy for n in range(games))

    assert accuracy(chance, 12) < accuracy(corner, 12) < 0.95 < accuracy(coach, 2)


def test_small_gaps_are_discounted_and_large_ones_count_in_full():
    board = Board.parse(ABOUT_TO_LOSE)
    points = [loss(board, 200_000, value).points for value in (200_000, 193_000, 100_000, -5)]
    assert points == [0, 700, 100_000, 200_000]


@pytest.mark.parametrize(
    ("board", "risk"),
    [(ABOUT_TO_LOSE, 1.0), ("0,8,16,2/64,128,256,8/128,16,32,64/64,128,256,512", 0.1)],
)
def test_a_needless_risk_of_death_is_flagged(board, risk):
    verdict = finish(grade_move(shipped_network(), Position(Board.parse(board)), LEFT, CLASSIC, 1))
    assert (verdict.risk, verdict.better) == (risk, UP)
    assert verdict.grade in (Grade.MISTAKE, Grade.BLUNDER)


def test_a_risk_that_every_move_shares_is_not_blamed():
    board = Board.parse("0,8,16,32/64,128,256,8/8,16,32,64/64,128,256,512")
    for direction in (LEFT, UP):
        verdict = finish(grade_move(shipped_network(), Position(board), direction, CLASSIC, 1))
        assert (verdict.risk, verdict.grade) == (0, Grade.BEST)


def test_every_move_is_graded_and_the_costliest_come_first():
    game = cornered("a")
    report = reviewed(game)
    assert list(report.verdicts) == list(range(1, game.cursor + 1))
    assert sum(report.counts.values()) == game.cursor
    losses = sorted((v.points for v in report.verdicts.values() if v.is_costly), reverse=True)
    assert [verdict.points for verdict in report.costliest] == losses[:5]


def test_tiles_past_the_network_are_left_ungraded():
    game = played(moves=5, start=Board.parse("65536,2,0,0" + "/0,0,0,0" * 3))
    assert game.cursor == 5 and not reviewed(game).verdicts

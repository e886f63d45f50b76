from itertools import pairwise
from statistics import fmean

import pytest

from game2048 import Board, Direction, read_game
from game2048.board import Shape
from game2048.cli.review import review_game
from game2048.coach.evaluators import stage_of
from game2048.coach.files import shipped_evaluators
from game2048.coach.review import Grade, review
from game2048.coach.story import HABITS, Role
from game2048.game import Game, Setup
from game2048.steps import finish
from game2048.text import Translator
from support import ABOUT_TO_LOSE, ABOUT_TO_WIN, LEFT, UP, cornered, played
from trainer.players import CARELESS, hinted, play, steady


@pytest.fixture(scope="module")
def careless():
    return [review_game(play(CARELESS, f"careless-{number}")[0]) for number in range(12)]


def one_move(board, direction):
    return review_game(Game.new(Setup("s", start=Board.parse(board))).play(direction))


@pytest.mark.slow
def test_accuracy_falls_with_more_slips(careless):
    def accuracy(slips, games):
        played = (play(steady(slips), str(number))[0] for number in range(games))
        return fmean(review_game(game).story.accuracy for game in played)

    found = [accuracy(0, 2), fmean(it.story.accuracy for it in careless), accuracy(1, 8)]
    assert all(more > less + 0.08 for more, less in pairwise(found))


@pytest.mark.slow
def test_most_mistakes_have_a_reason(careless):
    reasons = [it.reason for _, verdicts, _, _ in careless for it in verdicts if it.reason]
    assert fmean(reason.finding.why in HABITS for reason in reasons) >= 0.8


@pytest.mark.slow
def test_the_costliest_move_comes_first_of_a_few(careless):
    for _, verdicts, story, _ in careless:
        assert story.key_moves[0].verdict.loss == max(it.loss for it in verdicts)
        assert len(story.key_moves) <= 3 and story.praise.text(Translator())


@pytest.mark.slow
def test_a_turning_point_is_large_and_is_never_made_good(careless):
    turns = [
        (key_move.verdict, verdicts[key_move.verdict.number :])
        for _, verdicts, story, _ in careless
        for key_move in story.key_moves
        if key_move.role is Role.TURNING
    ]
    assert turns
    assert all(
        turn.loss >= 0.1 and all(it.value < turn.value for it in rest) for turn, rest in turns
    )


@pytest.mark.slow
def test_going_on_past_the_goal_does_not_change_the_accuracy():
    games = (play(hinted(0.01), f"further-{n}", 256, Shape(2, 4))[0] for n in range(9))
    game = next(game for game in games if game.is_won())
    further = game
    while not further.is_over():
        further = further.play(next(filter(further.board.can_slide, Direction)))
    assert further.cursor > game.cursor
    assert review_game(further).story.accuracy == review_game(game).story.accuracy


def test_a_key_move_is_never_graded_fine():
    key_moves = [it for seed in "abcd" for it in review_game(played(seed, 40)).story.key_moves]
    assert Grade.WEAKER in (grades := {it.verdict.grade for it in key_moves})
    assert not grades & {Grade.BEST, Grade.GOOD}


def test_a_short_game_with_no_mistake_is_not_marked_low():
    for seed in "abc":
        story = review_game(played(seed, 15)).story
        assert story.key_moves or story.accuracy > 0.8


@pytest.mark.slow
def test_the_habit_is_the_one_that_cost_most(careless):
    for _, verdicts, story, _ in careless:
        losses = {}
        for verdict in verdicts:
            if habit := verdict.reason and HABITS.get(verdict.reason.finding.why):
                losses.setdefault(f"habit_{habit.name.lower()}", []).append(verdict.loss)
        totals = {key: sum(found) for key, found in losses.items() if len(found) > 1}
        assert (story.habit and story.habit_remark.key) == max(totals, key=totals.get, default=None)
        assert not totals or story.habit_remark.details == {
            "count": len(losses[story.habit_remark.key])
        }


def test_a_needless_death_is_a_big_mistake():
    (verdict,) = one_move(ABOUT_TO_LOSE, LEFT).verdicts
    assert (verdict.grade, verdict.better, verdict.share_lost) == (Grade.BLUNDER, UP, 1)


def test_a_risk_that_every_move_shares_is_not_blamed():
    for direction in (LEFT, UP):
        reviewed = one_move("0,8,16,32/64,128,256,8/8,16,32,64/64,128,256,512", direction)
        assert reviewed.story.key_moves == [] and reviewed.story.accuracy == 1


def test_a_win_is_praised():
    assert one_move(ABOUT_TO_WIN, LEFT).story.praise.text(Translator()) == "This game made 2048."


@pytest.mark.parametrize(
    "start",
    [
        "4096,2048,512,0/2,4,0,0/0,0,0,0/0,0,0,0",
        "131072,65536,512,0/2,4,0,0/0,0,0,0/0,0,0,0",
        "65536,32768,16384,8192/512,1024,2048,4096/256,128,64,32/0,0,0,16",
        "256,128,0,0/2,4,0,0/0,0,0,0",
    ],
)
def test_boards_without_chances_are_graded_to_the_end(start):
    board = Board(start)
    game = played(moves=999, shape=board.shape, start=board)
    _, verdicts, story, ending = review_game(game)
    assert len(verdicts) == game.cursor and not any(verdict.states_chances for verdict in verdicts)
    assert 0 < story.accuracy < 1 and "chance of 2" not in ending.sentence(Translator())


def test_a_review_goes_on_from_its_estimates_and_comes_to_the_same():
    game = cornered("a", 60)
    evaluators = shipped_evaluators(["chances"])
    whole = bytearray()
    first = []
    again = []
    finish(review(evaluators, game.record, whole, first.append))
    half = whole[: len(whole) // 2]
    finish(review(evaluators, game.record, half, again.append))
    assert (half, again) == (whole, first) and len(first) == 60


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (
            "16384,8192,4096,2048/128,256,512,1024/64,32,16,4/0,0,2,2",
            "16384,8192,4096,2048/128,256,512,1024/64,32,8,8/0,0,2,2",
        ),
        ("4096,2048,1024,512/32,64,128,256/0,0,8,8", "4096,2048,1024,512/32,64,128,256/16,0,0,2"),
    ],
)
def test_values_on_different_scales_are_in_different_stages(one, other):
    assert stage_of(Board.parse(one)) != stage_of(Board.parse(other))


def test_passing_up_a_chosen_goal_is_named_as_that():
    setup = Setup("s", start=Board.parse("256,256,4,2/8,16,0,0/2,0,0,0/0,0,0,0")).with_goal(512)
    (key_move,) = review_game(Game.new(setup).play(Direction.DOWN)).story.key_moves
    assert "512" in key_move.reason.sentence(Translator())


def test_one_small_risk_that_ends_a_short_game_costs_little_accuracy():
    game = read_game("#game=3.2x4.classic.YQ..0.11.11.Mdgg......b02e7ecb")._game
    assert 0.8 < review_game(game).story.accuracy < 0.9

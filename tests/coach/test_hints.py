import random

import pytest
from hypothesis import given, settings

from game2048 import Board, Direction
from game2048.coach import Coach
from game2048.coach.advice import assess_classic
from game2048.coach.assessment import assess
from game2048.coach.chances import read_chances, shown_chance
from game2048.coach.explanation import explain
from game2048.coach.files import files_to_advise, shipped_evaluators, shipped_file
from game2048.coach.lookahead import Lookahead, home_corner
from game2048.game import Game, Setup
from game2048.modes import RULE_SETS
from game2048.puzzle import Puzzle
from game2048.rules import CLASSIC, Position
from game2048.steps import finish
from game2048.text import Translator, languages
from support import ABOUT_TO_LOSE, ABOUT_TO_WIN, LEFT, RIGHT, boards, corner_keeping, cornered
from trainer.players import beginner, play

advise = Coach.load().advise


def assessed(position, rules="classic", goal=2048):
    evaluators = shipped_evaluators(files_to_advise(position.board))
    return finish(assess(evaluators, position, RULE_SETS[rules], goal))


def sentence(assessment):
    return finish(explain(assessment)).sentence(Translator())


@pytest.fixture(scope="module")
def beginners_hints():
    boards = (board for seed in "abc" for board in play(beginner, seed)[1])
    return [(it, finish(explain(it))) for it in map(assess_classic, boards)]


def test_a_hint_gives_a_move_its_chances_and_its_reason():
    advice = advise(Board.parse("0,0,0,0/0,0,0,0/4,2,0,0/256,64,16,4"))
    assert advice.goal == 2048 and advice.chances.keys() == {Direction.UP, RIGHT}
    assert advice.move is RIGHT and 0.3 < advice.chances[RIGHT] < 0.6
    assert advice.reason == "Right keeps the 256 in the corner, but Up pulls it out."


def test_a_move_that_makes_the_goal_is_certain():
    advice = advise(Board.parse(ABOUT_TO_WIN))
    assert advice.chances[LEFT] == advice.chances[RIGHT] == 1
    assert advice.reason == "Left merges the two 1024s and makes 2048."


@pytest.mark.parametrize(
    ("board", "goal", "has_chances"),
    [
        ("2048,4,0,0/2,0,0,0/0,0,0,0/0,0,0,0", 4096, True),
        ("4096,4,0,0/2,0,0,0/0,0,0,0/0,0,0,0", 8192, False),
        ("131072,4,0,0/2,0,0,0/0,0,0,0/0,0,0,0", 262144, False),
        ("64,4,0/2,0,0/0,0,0", 512, True),
        ("512,4,0/2,0,0/0,0,0", 1024, False),
        ("64,4/2,0/0,0/0,0", 256, True),
        ("64,4,0,0/2,0,0,0/0,0,0,0", 2048, False),
    ],
)
def test_there_are_chances_only_for_the_goals_that_were_trained(board, goal, has_chances):
    advice = advise(Board.parse(board))
    assert (advice.goal, bool(advice.chances)) == (goal, has_chances) and advice.reason


def test_only_2s_gets_a_ranking_and_no_chances():
    assessment = assessed(Position(cornered(moves=50).board), "twos")
    assert len(assessment.ranking) > 1 and assessment.chances == {}


@pytest.mark.parametrize(
    ("board", "goal"),
    [
        ("0,0,0,0,0/0,2,0,0,0/0,1024,0,0,0/4,1024,8,0,0/16,2,4,0,0", 2048),
        ("0,0,0,0/0,0,0,0/32,2,0,0/32,16,8,4", 64),
        ("0,0,0,0/0,0,0,0/4096,2,0,0/4096,16,8,4", 2048),
    ],
)
def test_a_win_in_one_move_comes_first(board, goal):
    assessment = assessed(Position(Board(board)), goal=goal)
    assert all(way.is_vertical for way in assessment.ranking[:2])
    assert "and makes" in sentence(assessment) and not assessment.chances


def test_a_held_power_up_is_counted_before_the_game_is_said_to_end():
    board = Board(ABOUT_TO_LOSE)
    assert "ends the game" in sentence(assessed(Position(board), "powerups"))
    holding = assessed(Position(board, swaps=1), "powerups")
    assert "cost a power-up" in sentence(holding) and not holding.chances


@pytest.mark.slow
def test_no_figure_contradicts_the_advice(beginners_hints):
    assert all(it.chances[it.move] == max(it.chances.values()) for it, _ in beginners_hints)


@pytest.mark.slow
def test_few_hints_say_only_that_moves_are_equal(beginners_hints):
    equal = [hint.says_only_equal for _, hint in beginners_hints]
    assert len(equal) > 400 and sum(equal) <= len(equal) / 10


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_a_hint_names_the_fine_moves_and_a_worse_one(beginners_hints, language):
    words = Translator(language)
    for assessment, hint in beginners_hints:
        text = hint.sentence(words)
        assert text.count(".") == 1 + bool(hint.evicted) and "None" not in text
        if len(hint.fine) < len(assessment.values) and not hint.concession:
            assert hint.reason.worse not in hint.fine
            assert all(
                words.say(way.name.lower()) in text for way in (*hint.fine, hint.reason.worse)
            )


def test_the_move_that_is_explained_is_the_one_that_tempts():
    advice = advise("0,0,0,0/8,16,4,0/16,32,4,2/256,128,64,8")  # Up is worse still, and plainly so
    assert advice.reason.startswith("After Right the next tile could force the 256 out")


def test_advice_against_a_lesson_says_why():
    reason = advise("0,8,16,32/64,128,256,8/128,16,32,64/512,128,256,32").reason
    assert reason.startswith(
        "Up pulls the 512 out of its corner, but Left is worse: it ends the game"
    )


def test_a_lost_board_gets_no_advice():
    assert advise(Board.parse("2,4/4,2")) is None


@settings(max_examples=60)
@given(boards(largest=70) | boards((4, 4), (4, 4), largest=13) | boards((9, 20), (9, 20)))
def test_any_board_gets_a_legal_move_and_a_sentence(board):
    if advice := advise(board):
        assert board.can_slide(advice.move) and advice.reason.endswith(".")
        assert all(0 <= it <= advice.chances[advice.move] <= 1 for it in advice.chances.values())
    else:
        assert not any(map(board.can_slide, Direction))


def test_the_hint_is_never_certain_death_when_another_move_may_survive():
    chance = random.Random(1)
    met = 0
    while met < 120:
        height, width = chance.choice([(2, 2), (2, 4), (3, 3), (4, 4), (4, 4), (5, 5)])
        tiles = [2**n for n in range(1, chance.choice([6, 10, 11, 13, 18]))]
        board = Board([chance.choices(tiles, k=width) for _ in range(height)])
        risks = {
            w: Lookahead(Position(board), w, CLASSIC).risk for w in Direction if board.can_slide(w)
        }
        if 1 in risks.values() and min(risks.values()) < 1:
            met += 1
            assessment = assess_classic(board)
            assert risks[assessment.move] < 1 or assessment.is_win, str(board)


def test_a_last_merge_does_not_outweigh_a_chance_to_play_on():
    board = Board.parse("2,2,16/16,32,128/2,64,2/4,8,4/2,4,2")
    assert advise(board).move is Coach.load().best_move(board) is RIGHT


def test_the_hint_keeps_a_corner_players_corner():
    games = [cornered(seed) for seed in "abcd"]
    kept = corner_keeping(game.seek(n).board for game in games for n in range(game.cursor))
    assert len(kept) > 200 and sum(kept) >= 0.97 * len(kept)


@pytest.mark.slow
def test_following_the_hints_makes_2048_in_a_corner():
    game = Game.new(Setup("follow"))
    while not game.is_won():
        game = game.play(advise(game.board).move)
    assert home_corner(game.seek(game.cursor - 20).board)


def test_turning_a_board_turns_its_chances():
    puzzle = Puzzle(cornered(moves=90).board, (LEFT,), RIGHT)
    views = [puzzle.turned(times) for times in range(8)]
    assert len({view.board for view in views}) == 8
    assert len({advise(view.board).chances.get(view.tempting) for view in views}) == 1


def test_only_what_is_certain_reads_as_none_or_all():
    shown = [shown_chance(chance, Translator()) for chance in (0, 0.004, 0.426, 0.999, 1)]
    assert shown == ["0%", "<1%", "43%", "99%", "100%"]


def test_the_chances_fit_their_budget_and_damage_is_noticed():
    data = shipped_file("chances")
    assert len(data) <= 500_000 and finish(read_chances(data)).keys() == {2048, 4096}
    for damaged in (b"", data[:-1], data[:999] + b"?" + data[1000:], shipped_file("weights")):
        with pytest.raises(ValueError, match="damaged"):
            finish(read_chances(damaged))


def test_no_move_that_is_called_fine_rates_below_one_that_is_not():
    for board in [Board.parse("0,2,0,16/0,0,0,2/2,0,4,16/32,32,8,8"), *play(beginner, "fine")[1]]:
        assessment = assess_classic(board)
        fine = finish(explain(assessment)).fine
        lowest = min(assessment.values[way] for way in fine)
        assert all(way in fine or value <= lowest for way, value in assessment.values.items())


def test_a_hint_says_when_no_move_keeps_the_corner():
    reason = advise(Board.parse("512,16,4,0/8,2,0,0/0,0,0,0/0,0,0,0")).reason
    assert reason.startswith("The 512 must leave its corner.")


def test_a_concession_claims_no_merit_that_the_other_move_has_too():
    assert "in a corner" not in advise(Board.parse("256,4,8,0/16,8,2,2/4,128,0,0/0,2,0,0")).reason


def test_a_win_that_is_sure_but_some_moves_off_is_seen_on_a_solved_board():
    advice = advise(Board.parse("2,4,2/16,16,128/4,128,256"))
    assert advice.move is LEFT and advice.chances[LEFT] > 0.95 > 0.5 > advice.chances[RIGHT]

"""Each lesson is played with the engine, by every line of play that its rules allow."""

from copy import copy
from functools import cache

import pytest
from hypothesis import given

from game2048 import Board
from game2048.coach.files import files_to_advise, shipped_evaluators
from game2048.coach.guide import stop_for
from game2048.coach.story import Habit
from game2048.course.attempt import Attempt
from game2048.course.lessons import COURSES, FIRST, SECOND, lesson_on
from game2048.course.spoilers import RECIPE, Fault, chain, spoilers
from game2048.steps import finish
from game2048.text import Translator, languages
from support import DOWN, LEFT, RIGHT, UP, boards, solution

LESSONS = [lesson for course in COURSES for lesson in course.lessons]
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
TEACHES = {
    Fault.RISK: {"trouble", "four"},
    Fault.UP: {"third"},
    Fault.CORNER: {"corner", "row"},
    Fault.FORCED: {"way_out", "forced"},
    Fault.CHAIN: {"chain", "snake", "second_row", "last_merges", "summit"},
    Fault.MERGE: {"merging", "room"},
    Fault.RETURN: {"return"},
    Fault.TRAP: {"trap", "shifted"},
}


@cache
def steps(lesson):
    """Each try at a move on the way to the shortest finish: the attempt after it, and its fault."""
    found = []
    attempts = [Attempt(lesson)]
    for _ in solution(lesson):
        later = {}
        for attempt in attempts:
            board = attempt.game.board
            for way in filter(board.can_slide, RECIPE):
                after = copy(attempt)
                found.append((board, way, after, after.play(way)))
                if after.game is not attempt.game and not after.is_done:
                    later[after.game.board] = after
        attempts = later.values()
    return found


@each_lesson
def test_a_lesson_can_be_completed_and_takes_several_moves(lesson):
    attempt = Attempt(lesson)
    for way in solution(lesson):
        assert not attempt.is_done and attempt.play(way) is None
    assert attempt.is_done and 4 <= attempt.game.cursor <= 15


@each_lesson
def test_a_lesson_has_a_way_to_go_wrong_on_its_own_idea(lesson):
    faults = {spoiler.fault for *_, spoiler in steps(lesson) if spoiler}
    assert any(lesson.name in TEACHES[fault] for fault in faults)


@each_lesson
def test_a_spoiling_move_is_not_made_and_the_move_that_it_advises_is(lesson):
    for board, _, attempt, spoiler in steps(lesson):
        if spoiler:
            assert attempt.game.board == board and copy(attempt).play(spoiler.better) is None


@each_lesson
def test_no_lesson_praises_what_another_forbids(lesson):
    """Each move that earns "Well done" is tried under every other lesson, from the same board."""
    praised = [(board, way) for board, way, attempt, _ in steps(lesson) if attempt.is_done]
    assert praised
    for board, way in praised:
        assert all(Attempt(other._replace(board=str(board))).play(way) is None for other in LESSONS)
    assert UP not in solution(lesson)


@pytest.mark.parametrize("lesson", FIRST.lessons[:2], ids=lambda lesson: lesson.name)
def test_the_recipe_is_never_taken_back_while_it_is_all_that_the_player_knows(lesson):
    for board, way, _, spoiler in steps(lesson):
        is_stuck = not (board.can_slide(LEFT) or board.can_slide(DOWN))
        is_taught = way in (LEFT, DOWN) if chain(board) else way is LEFT
        assert not (spoiler and (is_taught or (way is RIGHT and is_stuck)))


@pytest.mark.parametrize("lesson", FIRST.lessons, ids=lambda lesson: lesson.name)
def test_the_first_course_can_be_played_without_a_stop_from_the_guide(lesson):
    def is_passed(game, way):
        evaluators = shipped_evaluators(files_to_advise(game.board))
        return not finish(stop_for(evaluators, game, way))

    assert solution(lesson, is_passed)


@given(boards((4, 4), (4, 4), largest=7))
def test_on_any_board_some_move_is_allowed_and_each_fault_has_its_sentence(board):
    found = spoilers(board)
    assert len(found) < max(1, sum(map(board.can_slide, RECIPE)))
    for spoiler in found.values():
        assert spoiler.better not in found and spoiler.sentence(Translator())


@pytest.mark.parametrize(
    ("board", "way", "sentence"),
    [
        ("0,0,0,0/0,0,0,0/2,0,0,2/64,8,0,0", RIGHT, "Right pulls the 64 out of its corner"),
        ("0,0,0,0/0,0,0,2/2,0,0,0/64,8,4,2", UP, "Up is the fourth direction"),
        ("0,0,0,0/0,0,2,0/0,4,16,32/512,256,128,64", LEFT, "Left breaks the chain at the 32"),
        ("0,0,0,0/0,0,0,0/0,2,8,0/256,2,32,8", LEFT, "Down merges the trapped 2"),
        ("0,0,0,0/2,0,16,0/128,64,32,16/2,0,0,0", DOWN, "Right leads the 128 back"),
    ],
)
def test_a_sentence_names_the_tile_at_stake(board, way, sentence):
    assert spoilers(Board.parse(board))[way].sentence(Translator()).startswith(sentence)


@pytest.mark.parametrize("language", languages())
def test_an_idea_is_two_sentences(language):
    ideas = (Translator(language).say(f"idea_{lesson.name}") for lesson in LESSONS)
    assert {idea.count(".") for idea in ideas} == {2}


def test_every_lesson_of_an_earlier_release_has_an_heir():
    released = {"merging", "corner", "row", "chain", "trap", "way_out", "trouble"}
    assert released <= {lesson.name for lesson in FIRST.lessons}


def test_a_review_offers_a_lesson_at_the_players_level():
    for habit in Habit:
        assert lesson_on(habit, 1024) in FIRST.lessons and lesson_on(habit, 4096) in SECOND.lessons

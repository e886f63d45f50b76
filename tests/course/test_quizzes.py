"""Drills and the daily puzzle."""

import time
from datetime import date, datetime, timedelta

import pytest

from game2048.cli.review import review_game
from game2048.coach.advice import assess_classic
from game2048.coach.reasons import compare
from game2048.coach.review import sound_moves
from game2048.coach.story import HABITS
from game2048.course.puzzles import puzzle_of, starters
from game2048.course.quiz import drill_quiz, puzzle_quiz
from game2048.course.schedule import after_try, agenda
from game2048.puzzle import Drill, Puzzle
from game2048.steps import finish
from support import NOW, TODAY, cornered

DAY = 86_400
PUZZLE = starters()[0]
YEAR = [str(date(2028, 1, 1) + timedelta(days)) for days in range(366)]


def answer(quiz, is_right):
    board, answers, tempting = quiz.question.puzzle
    found = quiz.play(answers[0] if is_right else tempting, assess_classic(board))
    assert found.is_right == is_right
    return board


def test_no_puzzle_comes_twice_in_a_year_or_is_a_starter():
    assert len({*map(puzzle_of, YEAR), *starters()}) == len(YEAR) + len(starters())


def test_each_puzzle_has_one_clear_answer_and_a_reason_against_every_other_move():
    turned = [puzzle.turned(times) for times, puzzle in enumerate(starters())]
    every = {puzzle_of(str(date(2028, 1, 1) + timedelta(days))) for days in range(500)}
    for board, answers, _ in (*turned, *every):
        assessment = assess_classic(board)
        assert sound_moves(assessment) == answers
        good, *others = map(assessment.lookaheads.get, assessment.ranking)
        assert all(assessment.share_lost(bad.direction) >= 0.15 for bad in others)
        assert all(compare(good, bad).finding.why in HABITS for bad in others)


def test_only_the_first_answer_to_a_days_puzzle_is_stored(saves):
    for is_right in (False, True):
        answer(puzzle_quiz(TODAY, saves.puzzles), is_right)
    assert finish(saves.puzzles.rows()) == {TODAY: (0,)}


def test_a_drill_refuses_just_the_moves_that_a_review_calls_mistakes(saves):
    game = cornered("a")
    answers = set()
    for verdict in review_game(game).verdicts:
        if verdict.played is not verdict.better:
            drill = Drill(Puzzle(verdict.board, (verdict.better,), verdict.played))
            quiz = drill_quiz([drill], saves.practice, lambda: NOW)
            is_right = quiz.play(verdict.played, assess_classic(verdict.board)).is_right
            answers.add((is_right, verdict.reason is None))
    assert answers == {(True, True), (False, False)}


def test_a_missed_drill_is_asked_again_and_then_once_more_turned(saves):
    quiz = drill_quiz([Drill(PUZZLE)], saves.practice, lambda: NOW)
    shown = []
    for is_right in (False, True, True):
        assert not quiz.is_finished
        quiz.go_on()
        shown.append(answer(quiz, is_right))
    assert quiz.is_finished and quiz.right_at_once == 0
    assert shown[0] == shown[1] != shown[2]
    assert [drill[1:3] for drill in finish(saves.practice.drills())] == [(1, 0)]


@pytest.fixture(params=["Pacific/Auckland", "America/New_York"])
def zone(request, monkeypatch):
    monkeypatch.setenv("TZ", request.param)
    time.tzset()
    yield
    monkeypatch.undo()
    time.tzset()


@pytest.mark.usefixtures("zone")
@pytest.mark.parametrize("when", ["2027-01-10 21:02", "2027-11-07 00:10", "2027-03-13 23:55"])
def test_a_drill_is_due_from_the_start_of_its_day(when):
    answered = datetime.fromisoformat(when)
    midnight = (answered.replace(hour=0, minute=0) + timedelta(1)).timestamp()
    drill = after_try(Drill(PUZZLE), True, answered.timestamp())
    assert agenda([drill], midnight - 1)[:2] == ([], 1)
    assert agenda([drill], midnight)[:2] == ([drill], None)


def test_three_right_answers_on_their_days_retire_a_drill():
    drill = Drill(PUZZLE)
    waits = []
    for days in (0, 0, 1, 8):  # the second is early, and changes nothing
        drill = after_try(drill, True, NOW + days * DAY)
        waits.append(agenda([drill], NOW + days * DAY).days_to_next)
    assert waits == [1, 1, 7, None]
    found = agenda([drill], NOW + 99 * DAY)
    assert (found.due, found.learned, len(found.fresh)) == ([], 1, len(starters()) - 1)

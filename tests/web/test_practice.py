import json

import pytest

from game2048 import Direction
from game2048.coach.advice import assess_classic
from game2048.coach.ending import LAST_MOVES
from game2048.coach.files import files_to_review, shipped_evaluators
from game2048.coach.lookahead import Lookahead
from game2048.coach.reasons import Why, compare
from game2048.coach.story import HABITS, Habit, accuracy
from game2048.play.stats import statistics
from game2048.puzzle import Drill, Puzzle
from game2048.rules import CLASSIC, Position
from game2048.saved_game import Origin, Result
from game2048.saves import reviews
from game2048.saves.backup import check_backup, export_backup, merge_backup
from game2048.steps import finish
from game2048.web.coach import game_review
from game2048.web.coach.game_review import GameReview
from game2048.web.practice.exercise import DAY, STARTERS, drills, due_drills, is_learned, lesson
from game2048.web.practice.lessons import LESSONS
from support import NOW, MemoryBackend, cornered, play, played, saves_in, session_on, stored

GAME = cornered("a")
TEACHES = {
    "merging": {Why.MISSES_MERGE},
    "corner": {Why.LEAVES_CORNER, Why.MISSES_CORNER},
    "row": {Why.OPENS_ROW, Why.OPENS_COLUMN},
    "chain": {Why.BREAKS_CHAIN, Why.MISSES_CHAIN},
    "trap": {Why.TRAPS_TILE},
    "way_out": {Why.MAY_BE_FORCED},
    "trouble": {Why.MISSES_PAIR, Why.MAY_END_GAME, Why.ENDS_GAME, Why.LEAVES_FEWER_MERGES},
}


def why(board, better, worse):
    return compare(
        *(Lookahead(Position(board), way, CLASSIC) for way in (better, worse))
    ).finding.why


def check_against_the_coach(puzzle):
    """The coach likes its answers, and rates every other move lower, with a reason to give."""
    board, answers, _ = puzzle
    assessment = assess_classic(board)
    assert assessment.move in answers and all(map(assessment.is_about_as_good, answers))
    assert all(assessment.share_lost(way) > 0.02 for way in assessment.values.keys() - answers)
    assert all(why(board, answers[0], way) in HABITS for way in assessment.values.keys() - answers)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lessons_answers_are_the_coachs_and_for_its_own_reason(name):
    for puzzle in (Puzzle.of(*text) for text in LESSONS[name]):
        check_against_the_coach(puzzle)
        assert {why(puzzle.board, way, puzzle.tempting) for way in puzzle.answers} <= TEACHES[name]


def test_so_are_the_starter_drills_however_they_are_turned():
    assert len(STARTERS) >= 15
    for times, puzzle in enumerate(STARTERS):
        check_against_the_coach(puzzle.turned(times))


def test_a_lesson_asks_again_after_a_miss_and_is_finished_by_its_last_answer(saves):
    exercise = lesson("corner", saves.practice)
    for number, text in enumerate(LESSONS["corner"], 1):
        board, answers, tempting = Puzzle.of(*text)
        assert not exercise.play(tempting).is_right and exercise.play(answers[0]) is None
        exercise.go_on()
        assert (exercise.number, exercise.board) == (number, board)
        assert saves.practice.finished_lessons() == []
        assert exercise.play(answers[-1]).is_right
        exercise.go_on()
    assert exercise.is_finished and saves.practice.finished_lessons() == ["corner"]


def answer(saves, now, is_right):
    """The first drill that is due. Returns the exercise, and the board that it showed."""
    drill = due_drills(finish(saves.practice.drills()), now)[0]
    exercise = drills([drill], saves.practice, lambda: now)
    turned = drill.puzzle.turned(drill.tries + 1)
    assert exercise.play(turned.answers[0] if is_right else turned.tempting).is_right == is_right
    return exercise, turned.board


def test_a_missed_drill_comes_back_turned_until_it_is_learned(saves):
    exercise, first = answer(saves, NOW, is_right=False)
    exercise.go_on()
    assert exercise.play(STARTERS[0].turned(1).answers[0]).is_right and not exercise.is_finished
    exercise.go_on()
    assert exercise.board == STARTERS[0].turned(5).board  # once more, at the end of this round
    shown = [first]
    for wait in (0.01 * DAY, DAY, 7 * DAY):
        (drill,) = finish(saves.practice.drills())
        assert drill not in due_drills([drill], drill.due - 1) and not is_learned(drill)
        assert drill.due - NOW >= wait / 2
        shown.append(answer(saves, drill.due, is_right=True)[1])
    (drill,) = finish(saves.practice.drills())
    assert is_learned(drill) and drill not in due_drills([drill], 2 * NOW) and len(set(shown)) == 4


def test_a_blocked_move_is_no_answer(saves):
    puzzle = Puzzle.of("0,0,0,0/0,0,0,0/4,2,0,0/256,64,16,4", "right", "up")
    exercise = drills([Drill(puzzle, tries=7)], saves.practice, lambda: NOW)  # as it was played
    assert exercise.play(Direction.DOWN) is None and finish(saves.practice.drills()) == []


def reviewed(saves, stop_at=None):
    review = GameReview(saves.library.load("game0"), saves)
    for _ in review.steps(shipped_evaluators(files_to_review(review.saved.game.position))):
        if len(review.verdicts) == stop_at:
            break
    review.keep()
    return review


def test_a_review_leaves_drills_that_come_first_and_an_accuracy_in_the_trend():
    storage = MemoryBackend(stored(GAME))
    before = dict(storage.items)
    saves = saves_in(storage)
    story = reviewed(saves).story
    due = due_drills(finish(saves.practice.drills()), NOW)[: len(story.key_moves)]
    assert {it.puzzle.board for it in due} == {it.verdict.board for it in story.key_moves} != set()
    found = finish(statistics(finish(saves.scorecards.of_all_games()), saves.reviews.accuracies()))
    assert found["4x4:classic"].accuracies == {256: [round(story.accuracy, 3)]}
    assert before.items() <= storage.items.items()


def test_someone_elses_game_leaves_neither():
    saves = saves_in(MemoryBackend(stored(GAME, origin=Origin.SHARED)))
    assert reviewed(saves).story.key_moves and not reviewed(saves).puzzles
    assert finish(saves.practice.drills()) == [] and saves.reviews.accuracies() == {}


def test_a_kept_review_searches_only_the_moves_that_it_lacks(monkeypatch):
    saves = saves_in(MemoryBackend(stored(GAME)))
    fresh = reviewed(saves_in(MemoryBackend(stored(GAME))))
    reviewed(saves, stop_at=GAME.cursor - 7)
    searched = []
    monkeypatch.setattr(
        "game2048.coach.review.assess",
        lambda *given: searched.append(1) or game_review.assess(*given),
    )
    for times in (1, 2):  # the ending is found afresh
        assert reviewed(saves).story == fresh.story and len(searched) == 7 + times * LAST_MOVES


def test_estimates_of_other_moves_another_coach_or_damaged_are_not_used(storage, saves):
    saves.reviews.keep("id", GAME.record, 1, 2, b"12345678")
    assert saves.reviews.estimates("id", GAME.seek(9).cut().record, 1) == b"12345678"
    assert saves.reviews.estimates("id", played("a").record, 1) == b""
    assert saves.reviews.estimates("id", GAME.record, 2) == b""
    for text in (storage.items["game2048:reviews"].replace("MTIz", "MTIy"), "[]", "{", '{"id":1}'):
        storage.items["game2048:reviews"] = text
        assert saves.reviews.estimates("id", GAME.record, 1) == b""


def test_old_estimates_make_room_and_none_holds_up_a_save(storage, saves):
    for name in "abc":
        saves.reviews.keep(name, GAME.record, 1, 2, bytes(reviews.MOST_KEPT // 3))
    assert list(json.loads(storage.items["game2048:reviews"])) == ["b", "c"]
    storage.room = storage.used()
    saves.reviews.keep("d", GAME.record, 1, 2, b"12345678")
    assert saves.store.is_saving


def test_progress_travels_in_a_backup_and_the_further_drill_wins(saves):
    source = saves_in(MemoryBackend(stored(GAME)))
    reviewed(source)
    source.practice.finish_lesson("corner")
    ahead = Drill(STARTERS[0], 3, 1, NOW)
    behind = Drill(STARTERS[1], 1, 1, NOW)
    for drill in (ahead, behind):
        source.practice.record(drill)
        saves.practice.record(drill._replace(tries=2))
    finish(merge_backup(saves, finish(check_backup(saves, finish(export_backup(source)).files[0]))))
    expected = {*finish(source.practice.drills()), behind._replace(tries=2)} - {behind}
    assert set(finish(saves.practice.drills())) == expected
    assert saves.practice.finished_lessons() == ["corner"]
    assert saves.reviews.accuracies() == source.reviews.accuracies() != {}


@pytest.mark.parametrize(
    "change",
    [{"answers": ""}, {"answers": "sideways"}, {"tempting": "left"}, {"board": "2,0"}, {"due": -1}],
)
def test_a_damaged_drill_is_refused_in_a_backup_and_kept_in_storage(storage, saves, change):
    saves.practice.record(Drill(Puzzle.of("0,0,0,0/0,0,0,0/4,2,0,0/256,64,16,4", "right", "up")))
    backup = json.loads(finish(export_backup(saves)).files[0])
    backup["drills"][0] |= change
    with pytest.raises(ValueError, match="drills"):
        finish(check_backup(saves, json.dumps(backup)))
    (key,) = storage.items
    storage.items[key] = text = json.dumps(backup["drills"][0])
    assert finish(saves.practice.drills()) == [] and [*saves.unreadable.copies().values()] == [text]


def test_the_kept_estimates_give_way_to_a_game_that_needs_the_room(storage, saves):
    saves.reviews.keep("a", GAME.record, 1, 2, bytes(5000))
    storage.room = storage.used()
    play(session_on(saves), 3)
    assert saves.store.is_saving and "game2048:reviews" not in storage.items


@pytest.mark.parametrize(("undos", "counted"), [(0, 40), (1, None)])
def test_moves_after_help_stay_out_of_the_trend(undos, counted):
    best_reached = Result(GAME.seek(40).score, 32, 40, 0)
    saves = saves_in(
        MemoryBackend(stored(GAME, assisted=True, undos=undos, best_reached=best_reached))
    )
    verdicts = reviewed(saves).verdicts
    expected = {"game0": round(accuracy(verdicts[:counted], False), 3)} if counted else {}
    assert saves.reviews.accuracies() == expected


def test_every_habit_has_a_lesson():
    assert {habit.value for habit in Habit} == LESSONS.keys() and set(HABITS.values()) == set(Habit)

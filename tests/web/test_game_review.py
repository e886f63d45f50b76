import json
from collections import Counter

import pytest

from game2048.coach.assessment import assess
from game2048.coach.ending import LAST_MOVES
from game2048.coach.files import files_to_review, shipped_evaluators
from game2048.coach.story import HABITS, accuracy
from game2048.course.puzzles import starters
from game2048.course.standing import standing
from game2048.play.stats import statistics
from game2048.puzzle import Drill, Puzzle
from game2048.saved_game import Origin, Result
from game2048.saves import reviews
from game2048.saves.backup import check_backup, export_backup, merge_backup
from game2048.steps import finish
from game2048.web.coach.game_review import GameReview
from support import NOW, MemoryBackend, cornered, play, played, saves_in, session_on, stored

GAME = cornered("a")
STARTERS = starters()


def reviewed(saves, stop_at=None):
    review = GameReview(saves.library.load("game0"), saves)
    for _ in review.steps(shipped_evaluators(files_to_review(review.saved.game.position))):
        if len(review.verdicts) == stop_at:
            break
    review.keep()
    return review


def test_a_review_leaves_drills_and_an_accuracy_in_the_trend():
    storage = MemoryBackend(stored(GAME))
    before = dict(storage.items)
    saves = saves_in(storage)
    story = reviewed(saves).story
    due = finish(standing(saves, NOW)).agenda.due
    assert {it.puzzle.board for it in due} == {it.verdict.board for it in story.key_moves} != set()
    found = finish(statistics(finish(saves.scorecards.of_all_games()), saves.reviews.accuracies()))
    assert found["4x4:classic"].accuracies == {256: [round(story.accuracy, 3)]}
    assert before.items() <= storage.items.items()


def test_someone_elses_game_leaves_neither():
    saves = saves_in(MemoryBackend(stored(GAME, origin=Origin.SHARED)))
    assert reviewed(saves).story.key_moves and not reviewed(saves).drill_on(
        reviewed(saves).mistakes[0]
    )
    assert finish(saves.practice.drills()) == [] and saves.reviews.accuracies() == {}


def test_a_kept_review_searches_only_the_moves_that_it_lacks(monkeypatch):
    saves = saves_in(MemoryBackend(stored(GAME)))
    fresh = reviewed(saves_in(MemoryBackend(stored(GAME))))
    reviewed(saves, stop_at=GAME.cursor - 7)
    searched = []
    monkeypatch.setattr(
        "game2048.coach.review.assess",
        lambda *given: searched.append(1) or assess(*given),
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


@pytest.mark.parametrize("game", [GAME, played("small", 999, (2, 4))], ids=["4x4", "2x4"])
def test_every_mistake_is_a_drill_that_can_be_stored(game):
    saves = saves_in(MemoryBackend(stored(game)))
    review = reviewed(saves)
    drills = {it.number: review.drill_on(it.number) for it in review.verdicts}
    assert [number for number in drills if drills[number]] == review.mistakes != []
    for number in review.mistakes:
        saves.practice.record(drills[number])
    assert len(finish(saves.practice.drills())) == len(review.mistakes)


def test_reviews_give_a_trend_of_the_commonest_mistake():
    saves = saves_in(MemoryBackend(stored(GAME)))
    review = reviewed(saves)
    counts = Counter(HABITS.get(it.reason.finding.why) for it in review.verdicts if it.reason)
    accuracies, habit, rates = finish(standing(saves, NOW)).trends
    assert counts[habit] == max(counts.values()) and rates == [100 * counts[habit] / GAME.cursor]
    assert accuracies == [round(review.story.accuracy, 3)]

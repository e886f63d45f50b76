"""A result, once earned, stands."""

import pytest
from hypothesis import given, strategies

from game2048 import Direction
from game2048.board import Shape
from game2048.entry import Origin
from game2048.game import Game, Setup
from game2048.play.daily import daily_setup
from game2048.play.stats import statistics
from game2048.steps import finish
from support import MemoryBackend, play, played, saves_in, stored, summaries, tab, won_game


def stats(storage):
    (found,) = finish(statistics(summaries(storage), {})).values()
    return found


@pytest.fixture
def won():
    return MemoryBackend(stored(won_game(), celebrated=True, undos=0))


@given(strategies.lists(strategies.sampled_from([*Direction, *Direction, -1, 1, "help", "reload"])))
def test_a_result_is_the_best_that_was_reached_before_any_help(actions):
    storage = MemoryBackend()
    session, scores, undos, was_helped = tab(storage), [], 0, False
    session.open(session.entries.new(Game.new(Setup("s", Shape(3, 3)))))
    for action in actions:
        if action == "help":
            was_helped = True
            session.mark_assisted()
        elif action == "reload":
            session = tab(storage)
        elif action in (-1, 1):
            undos += session.seek(action) and action < 0
        elif session.move(action) and not was_helped:
            scores.append(session.game.score)
    summary = summaries(storage)[session.entry.id]
    assert (summary.result() and summary.result().score) == max(scores, default=None)
    assert summary.metadata.undos == undos and session.best == max(scores, default=0)


@pytest.mark.parametrize("undos", [0, 3])
def test_a_win_stands_through_undos_and_help(won, undos):
    session = tab(won)
    for _ in range(undos):
        session.seek(-1)
    assert session.mark_assisted()
    play(session, 30)
    found = stats(won)
    assert (found.all.wins, found.without_undo.wins, found.scores) == (1, 1, [won_game().score])
    assert found.without_undo.games == (not undos)


def test_what_help_means_is_said_once(won):
    session = tab(won)
    session.mark_assisted()
    session.open(session.entries.new(Game.new(session.next_setup())))
    assert not tab(won).mark_assisted()


def test_a_game_from_before_undos_were_counted_keeps_its_standing_and_claims_nothing():
    lost = played(moves=9999)
    storage = MemoryBackend(stored(lost.seek(lost.cursor - 9)))
    session = tab(storage)
    session.seek(-1)
    session.mark_assisted()
    assert stats(storage).scores == [lost.score] and session.entry.metadata.undos is None
    assert stats(storage).without_undo.games == stats(storage).without_undo.best == 0


@pytest.mark.parametrize("back", [0, 1, 20])
def test_a_branch_does_not_count_its_parents_win(won, back):
    session, game = tab(won), won_game()
    for _ in range(2):  # nor does a branch of the branch
        session.open(
            session.entries.branch(session.entry._replace(game=game.seek(game.cursor - back)))
        )
        for move in game.record.moves.between(game.cursor - back, game.cursor):
            session.move(move)
        session.keep_going()
        play(session, 1)
    assert session.game.is_won() and (stats(won).all.games, stats(won).all.wins) == (3, 1)
    assert session.entry.metadata.undos == (2 if back else 0)


def test_branches_made_just_before_a_win_count_one_win_between_them():
    game = won_game().seek(won_game().cursor - 1).cut()
    storage = MemoryBackend(stored(game))
    session = tab(storage)
    parent = session.entry
    for entry in (session.entries.branch(parent), session.entries.branch(parent), parent):
        session.open(entry)
        session.move(won_game().record.moves[-1])
        assert stats(storage).all.wins == 1


def test_someone_elses_game_is_never_altered_and_is_kept_once(storage):
    session, theirs = tab(storage), played(moves=30)

    def open_link():
        session.open(session.entries.shared("link", theirs, False))

    open_link()
    as_given = storage.items["game2048:game:shared-link"]
    session.seek(-1)
    session.mark_assisted()
    session.seek(1)
    assert not session.entry.metadata.assisted
    session.seek(-2)
    session.open(session.entries.new(Game.new(session.next_setup())))
    open_link()
    assert list(summaries(storage)) == ["shared-link"] and session.game.record == theirs.record
    session.mark_assisted()
    play(session, 2)
    assert session.entry.metadata.assisted and session.entry.metadata.origin is Origin.SHARED
    open_link()
    assert storage.items["game2048:game:shared-link"] == as_given and len(summaries(storage)) == 2


@pytest.mark.parametrize("is_from_version_1", [False, True])
def test_a_day_and_its_result_outlast_the_game(storage, is_from_version_1):
    session = tab(storage)
    session.open(session.entries.new(Game.new(daily_setup("2030-05-01")), Origin.DAILY))
    play(session, 20)
    score = session.game.score
    session.mark_assisted()
    play(session, 20)
    if is_from_version_1:
        del storage.items["game2048:day:2030-05-01"]
    session.delete(session.entry.id)
    assert saves_in(storage).days.played()["2030-05-01"].score == score


def test_a_finished_days_result_is_on_record_and_a_second_try_claims_no_undo_count(storage):
    session, lost = tab(storage), played("daily-2030-05-01", 9999)
    session.open(session.entries.new(Game.new(lost.setup), Origin.DAILY))
    for move in lost.record.moves:
        session.move(move)
    assert saves_in(storage).days.played()["2030-05-01"].score == lost.score
    session.seek(-1)
    session.seek(1)
    assert stats(storage).without_undo.games == 1
    assert session.entries.new(Game.new(lost.setup), Origin.DAILY).metadata.undos is None

"""The ladder, the endgames, the next step, and how all of it is stored."""

import json

import pytest

from game2048 import Board
from game2048.board import Shape
from game2048.coach import Coach
from game2048.coach.story import Habit
from game2048.course.endgame_boards import STARTS
from game2048.course.endgames import Endgame, record_try, tallies
from game2048.course.lessons import FIRST, SECOND
from game2048.course.puzzles import starters
from game2048.course.schedule import Agenda
from game2048.course.standing import NextGame, standing
from game2048.game import Game, Setup
from game2048.puzzle import Drill
from game2048.saves.backup import check_backup, export_backup, merge_backup
from game2048.saves.ledger import HABITS
from game2048.steps import finish
from support import NOW, MemoryBackend, cornered, played, saves_in, session_on, stored

GAME = cornered("a")  # which makes 256


def standing_of(saves):
    return finish(standing(saves, NOW))


def play_through(saves, game, hint_at=None):
    session = session_on(saves)
    session.open(session.new_games.new(game.seek(0).cut()))
    for index, move in enumerate(game.record.moves):
        if index == hint_at:
            session.count_hint()
        session.move(move)
    return session


@pytest.mark.parametrize(("hint_at", "alone"), [(None, NOW), (5, None), (GAME.length - 1, NOW)])
def test_a_first_tile_is_dated_when_it_is_made_and_outlasts_its_game(saves, hint_at, alone):
    session = play_through(saves, GAME, hint_at)
    session.save_metadata(session.saved.metadata._replace(played=NOW + 999_999))
    session.delete(session.saved.id)
    assert standing_of(saves).ladder[:2] == [(256, NOW, alone), (512, None, None)]


def test_a_guided_game_counts_but_is_not_on_ones_own_even_with_no_stop(saves):
    session = session_on(saves)
    session.open(session.new_games.guided()._replace(game=GAME.seek(0).cut()))
    for move in GAME.record.moves:
        session.move(move)
    assert standing_of(saves).ladder[0] == (256, NOW, None)
    assert session.best == GAME.score and session.saved.metadata.was_helped


def test_a_game_from_before_the_ladder_is_on_it():
    saves = saves_in(MemoryBackend(stored(GAME, undos=0)))
    assert standing_of(saves).ladder[0] == (256, 1_780_000_000, 1_780_000_000)


def test_other_boards_and_set_positions_are_not(saves):
    play_through(saves, large := played("a", 300, Shape(6, 6)))
    start = Board.parse("128,128,0,0" + "/0,0,0,0" * 3)
    play_through(
        saves,
        Game.new(Setup("a", start=start)).play(large.record.moves[0]).play(GAME.record.moves[0]),
    )
    assert large.largest >= 256 and standing_of(saves).ladder[0] == (256, None, None)


@pytest.mark.parametrize("goal", STARTS)
def test_an_endgame_is_a_few_dozen_moves_from_its_goal(goal):
    games = [Endgame(goal, wins=wins).deal("a") for wins in range(len(STARTS[goal]))]
    assert len({game.board for game in games}) == len(games) >= 10
    assert {game.goal for game in games} == {goal}
    game = games[0]
    while not game.is_won():
        game = game.play(Coach.load().best_move(game.board, 2))
    assert 24 <= game.cursor <= 72


def test_a_try_counts_once_and_its_board_stays_until_it_is_won(saves):
    game = Endgame(2048).deal("a")
    while not game.is_won():
        game = game.play(Coach.load().best_move(game.board, 1))
        record_try(saves.endgames, game)
    record_try(saves.endgames, Endgame(2048).deal("b"))
    found = finish(tallies(saves.endgames))
    assert (found[2048], found[4096]) == ((2048, 2, 1), (4096, 0, 0))
    assert Endgame(2048, 5, 0).deal("c").board == game.setup.start != found[2048].deal("c").board


@pytest.mark.parametrize(
    ("firsts", "finished", "step"),
    [
        ((), (), FIRST.lessons[0]),
        (("1024", "1024-own"), (), FIRST.lessons[2]),
        ((), FIRST.lessons, NextGame(2048, True)),
        (("2048",), FIRST.lessons, Endgame(2048)),
        (("2048", "2048-own"), (), SECOND.lessons[0]),
        (("4096",), SECOND.lessons, Endgame(8192)),
        (("16384",), SECOND.lessons, NextGame(16384, False)),
    ],
)
def test_the_next_step_fits_the_players_level(saves, firsts, finished, step):
    saves.endgames.record("16384-a", 1)
    for name in firsts:
        saves.firsts.record(name, NOW)
    for lesson in finished:
        saves.practice.finish_lesson(lesson.name)
    assert standing_of(saves).next_step() == step
    saves.practice.record(Drill(starters()[0]))
    assert isinstance(standing_of(saves).next_step(), Agenda)


def test_two_devices_join_their_progress_and_lose_none(saves):
    other = saves_in()
    for device, time, seed in ((saves, NOW, "a"), (other, NOW - 5, "b")):
        device.firsts.record("256", time)
        device.endgames.record(f"2048-{seed}", 1)
    finish(merge_backup(saves, finish(check_backup(saves, finish(export_backup(other)).files[0]))))
    found = standing_of(saves)
    assert (found.ladder[0].made, found.endgames[2048]) == (NOW - 5, (2048, 2, 2))


@pytest.mark.parametrize("row", [[], [1, 2], [-1], ["1"], [True], [10**30], 5, None])
def test_a_damaged_row_is_refused_in_a_backup_and_kept_in_storage(storage, saves, row):
    backup = json.loads(finish(export_backup(saves)).files[0]) | {"firsts": {"256": row}}
    with pytest.raises(ValueError, match="firsts"):
        finish(check_backup(saves, json.dumps(backup)))
    storage.items["game2048:firsts:256"] = text = json.dumps(row)
    assert standing_of(saves).ladder[0].made is None
    assert [*saves.unreadable.copies().values()] == [text]


def test_a_stored_row_has_a_count_for_each_habit():
    assert HABITS.width == 1 + len(Habit), "A new habit needs a new version of this table."

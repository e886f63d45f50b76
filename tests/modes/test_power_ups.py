import itertools

import pytest
from hypothesis import given, strategies

from game2048 import Board, Direction
from game2048.cli.review import as_text, review_game
from game2048.errors import InputError
from game2048.formats.links import read_link
from game2048.game import Game, Record, Setup
from game2048.modes import RULE_SETS
from game2048.modes.power_ups.picker import Picker
from game2048.moves import End, Moves, Remove, Swap
from game2048.play.keys import Command
from game2048.rules import CLASSIC, Position
from game2048.steps import finish
from support import DOWN, LEFT, RIGHT, UP, boards, link_to, powered, session_on, tab

RULES = RULE_SETS["powerups"]


def holding(text, **held):
    position = Position(Board(text), **held)
    setup = Setup("s", position.board.shape, RULES, position.board)
    return Game(Record(setup), (position,), (position,))


@pytest.mark.parametrize(
    ("row", "before", "after"),
    [
        ("64,64,0,0", (0, 0), (0, 0)),
        ("128,128,0,0", (0, 0), (1, 0)),
        ("128,128,128,128", (0, 0), (2, 0)),
        ("128,128,256,256", (1, 1), (2, 2)),
        ("128,128,256,256", (2, 2), (2, 2)),
        ("512,512,256,0", (0, 0), (0, 0)),
    ],
)
def test_a_256_earns_a_swap_and_a_512_a_remove_up_to_two_of_each(row, before, after):
    game = holding(f"{row}/0,0,0,0", swaps=before[0], removes=before[1]).play(LEFT)
    assert (game.position.swaps, game.position.removes) == after


def test_using_one_spends_it_and_neither_scores_nor_spawns():
    game = holding("2,4,0/8,2,0", swaps=1, removes=2).play(Swap((0, 1), (1, 0)))
    assert game.position == Position(Board("2,8,0/4,2,0"), removes=2)
    assert game.play(Remove(2)).position == Position(Board("0,8,0/4,0,0"), removes=1, removed=2)


@pytest.mark.parametrize(
    ("board", "move"),
    [
        ("2,4/2,0", Swap((0, 0), (1, 0))),
        ("2,4/2,0", Swap((0, 0), (1, 1))),
        ("2,4/2,0", Swap((0, 0), (7, 7))),
        ("2,4/2,0", Remove(8)),
        ("2,2/2,0", Remove(2)),
        ("2,4/2,0", End.GAME),
    ],
)
def test_what_is_not_a_move(board, move):
    game = holding(board, swaps=2, removes=2)
    assert game.play(move) is game


@pytest.mark.parametrize("move", [Swap((0, 0), (0, 1)), Remove(2)])
def test_a_power_up_needs_earning_and_its_rules(move):
    game = holding("2,4/0,0")
    assert game.play(move) is game
    assert not CLASSIC.is_legal(game.position._replace(swaps=1, removes=1), move)


def can_reach_a_slide(position):
    tiles = position.board.tiles()
    moves = [
        *itertools.starmap(Swap, itertools.combinations(tiles, 2)),
        *map(Remove, tiles.values()),
    ]
    legal = (move for move in moves if RULES.is_legal(position, move))
    return any(map(position.board.can_slide, Direction)) or any(
        can_reach_a_slide(RULES.play(position, move)) for move in legal
    )


@given(boards((2, 2), (2, 3), largest=7), strategies.integers(0, 2), strategies.integers(0, 1))
def test_the_game_is_over_just_when_no_power_up_could_open_a_move(board, swaps, removes):
    full = Board([[tile or 256 for tile in row] for row in board])
    position = Position(full, swaps=swaps, removes=removes)
    assert RULES.is_over(position) != can_reach_a_slide(position)


def test_the_player_may_end_a_stuck_game_and_undo_that():
    stuck = holding("2,4/4,2", swaps=1)
    ended = stuck.play(End.GAME)
    assert stuck.needs_power_up() and ended.is_over() and ended.board == stuck.board
    assert ended.play(Swap((0, 0), (0, 1))) is ended and not ended.seek(0).is_over()


def test_removing_the_largest_tile_does_not_take_back_the_win():
    game = holding("8,8/2,0", removes=1).play(LEFT).play(Remove(16))
    assert game.is_won() and game.board.largest < game.largest == 16


def test_every_move_survives_a_reload_an_undo_and_a_link(storage, saves):
    game = powered("1", shape=(4, 5))
    session = session_on(saves)
    assert {Swap, Remove} < set(map(type, game.record.moves))
    session.open(session.new_games.new(Game.new(game.setup)))
    for move in game.record.moves:
        session.keep_going()
        assert session.move(move)
        if not isinstance(move, Direction):
            assert tab(storage).game.position == session.game.position
    assert tab(storage).game.seek(600).position == game.seek(600).position
    assert read_link(link_to(game)).shared.record == game.record
    assert saves.bests.by_category() == {"4x5:powerups": game.score}


def test_a_link_cannot_use_a_power_up_that_was_not_earned():
    record = Record(holding("2,4/0,0").setup, Moves.of([Remove(2)]), 1)
    with pytest.raises(ValueError, match="Move 1 is impossible"):
        finish(read_link(link_to(Game(record, (), ()))).shared.record.replay())


def test_the_review_grades_the_slides_and_says_what_it_left():
    game = powered("5")
    reviewed = review_game(game)
    slides = [n for n, move in enumerate(game.record.moves, 1) if isinstance(move, Direction)]
    assert [verdict.number for verdict in reviewed.verdicts] == slides
    assert all(it.board == game.seek(it.number - 1).board for it in reviewed.verdicts[-20:])
    assert "Power-ups used, and not graded: 3." in as_text(reviewed)
    assert "too large" not in as_text(reviewed)


def test_picking_a_swap():
    picker = Picker(holding("0,2,4/0,2,0", swaps=1), Command.SWAP)
    path = [picker.move_cursor(way) for way in (DOWN, UP, RIGHT, RIGHT, DOWN)]
    assert path == [(0, 1), (0, 1), (0, 2), (0, 2), (1, 2)]
    for cell in ((0, 2), (0, 2), (0, 1)):  # the second lets go of the first
        assert picker.pick(cell) is None
    for cell, refusal in (((1, 2), "is empty"), ((1, 1), "are equal")):
        with pytest.raises(InputError, match=refusal):
            picker.pick(cell)
    assert picker.pick((0, 2)) == Swap((0, 1), (0, 2))


def test_picking_a_remove():
    picker = Picker(holding("2,4/2,0", removes=1), Command.REMOVE)
    picker.move_cursor()
    assert picker.marked() == [(0, 0), (1, 0)] and picker.pick((1, 0)) == Remove(2)
    with pytest.raises(InputError, match="whole board"):
        Picker(holding("2,0/2,0", removes=1), Command.REMOVE).pick((0, 0))

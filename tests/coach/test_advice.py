import gzip
import random
from array import array
from statistics import fmean

import pytest
from hypothesis import given, settings

from game2048 import Board, Direction
from game2048.board import Shape
from game2048.coach import Coach
from game2048.coach.cells import cells_of, slides, square_slides
from game2048.coach.downgrading import downgraded
from game2048.coach.evaluators import evaluate_moves
from game2048.coach.files import read_file, shipped_evaluators, shipped_file
from game2048.coach.layouts import LAYOUTS
from game2048.coach.perceptron import Lanes
from game2048.game import Game, Setup
from game2048.modes import RULE_SETS
from game2048.rules import Position
from game2048.steps import finish
from support import ABOUT_TO_LOSE, boards, mirrored, played, transposed

squares = boards((4, 4), (4, 4), largest=4) | boards((4, 4), (4, 4), largest=11)


def legal_slides(board):
    return [board.slide(way) for way in Direction if board.can_slide(way)]


@given(boards(largest=3) | boards(largest=60))
def test_the_tables_slide_as_the_rules_do(board):
    expected = [(cells_of(after), gained) for after, gained in legal_slides(board)]
    assert slides(cells_of(board), board.shape.width, tuple(Direction)) == expected


@given(squares)
def test_so_does_the_short_cut_for_4x4(board):
    expected = [
        (cells_of(transposed(slid.board) if way.is_vertical else slid.board), slid.gained)
        for way in Direction
        if (slid := board.slide(way)).board != board
    ]
    assert sorted(square_slides(cells_of(board))) == sorted(expected)


def value(board):
    evaluators = shipped_evaluators([layout.file for layout in LAYOUTS.values()])
    return evaluators.points[board.shape].value(cells_of(board))


@settings(deadline=None)
@given(squares | boards((2, 3), (4, 4), largest=8) | boards((3, 3), (3, 3), largest=9))
def test_turning_a_board_does_not_change_its_value(board):
    views = (board, mirrored(board), transposed(board), mirrored(transposed(board)))
    assert not board.empty_cells() or len(set(map(value, views))) == 1


def test_packed_rows_add_and_scale_as_their_numbers_do():
    lanes = Lanes("h", 3)
    one, other = (lanes.pack(array("h", row)) for row in ([-5, 0, 300], [7, -1, -900]))
    assert list(lanes.unpack(3 * one + other)) == [-8, -1, 0]


@pytest.mark.parametrize(
    ("board", "seen"),
    [
        ("8192,2048/64,2", "8192,2048/64,2"),
        ("16384,8192/2048,2", "8192,4096/2048,2"),
        ("131072,65536/64,2", "8192,4096/64,2"),
    ],
)
def test_downgrading_closes_the_highest_gaps(board, seen):
    assert downgraded(Board(board), 16384) == Board(seen)


def test_downgrading_leaves_an_unbroken_chain():
    board = Board([[2**power for power in range(4, 16)]])
    assert downgraded(board, 16384) == board


@pytest.mark.parametrize(("name", "fours"), [("classic", 0.1), ("twos", 0)])
def test_depth_2_is_the_mean_over_spawns_of_depth_1(name, fours):
    rules = RULE_SETS[name]

    def values(board, depth):
        return finish(
            evaluate_moves(shipped_evaluators(["weights"]), Position(board), rules, depth)
        )

    board = played(moves=40).board
    for direction, value in values(board, 2).items():
        after, gained = board.slide(direction)
        outcomes = [
            chance * max(values(after.with_tile(cell, tile), 1).values())
            for cell in after.empty_cells()
            for tile, chance in ((2, 1 - fours), (4, fours))
        ]
        assert value == pytest.approx(gained + 2 * fmean(outcomes), abs=1)


@settings(max_examples=60)
@given(boards(largest=70) | boards((4, 4), (4, 4), largest=17) | boards((9, 20), (9, 20)))
def test_any_board_gets_a_legal_move_or_none(board):
    move = Coach.load().best_move(board)
    assert board.can_slide(move) if legal_slides(board) else move is None


@pytest.mark.parametrize("large", [512, 2**15, 2**17, 2**70])
def test_it_avoids_certain_death_whatever_the_tiles(large):
    board = Board.parse(f"0,8,16,32/64,128,256,8/128,16,32,64/64,128,256,{large}")
    assert Coach.load().best_move(board, depth=2) is Direction.UP


@pytest.mark.slow
def test_on_a_shape_with_no_network_it_does_far_better_than_chance():
    def coached(seed):
        game = Game.new(Setup(seed, Shape(2, 5)))
        while direction := Coach.load().best_move(game.board, depth=2):
            game = game.play(direction)
        return game.score

    seeds = "abcdef"
    assert sum(map(coached, seeds)) > 3 * sum(played(seed, 9999, (2, 5)).score for seed in seeds)


def test_even_depth_1_sees_a_dead_end():
    after = Board.parse(ABOUT_TO_LOSE).slide(Direction.LEFT).board
    assert value(after) == 0


def test_a_depth_out_of_range_is_refused():
    with pytest.raises(ValueError, match="from 1 to 6"):
        Coach.load().best_move(played().board, depth=0)


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=lambda layout: layout.file)
def test_a_file_fits_its_budget_and_damage_is_noticed(layout):
    data = shipped_file(layout.file)
    assert len(data) <= (4_000_000 if layout.shape == (4, 4) else 1_000_000)
    at = random.Random(1).randrange(len(data))
    flipped = data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]
    for damaged in (b"", b"<html>", data[:-1], data[:99_999], flipped, gzip.compress(b"2048net1")):
        with pytest.raises(ValueError, match="damaged"):
            finish(read_file(layout.file, damaged))

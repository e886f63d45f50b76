"""The original game's slides, published solver cases and a recorded game. See conftest.py."""

import json
import os
from pathlib import Path
from statistics import fmean

import pytest

from game2048 import Board, Direction
from game2048.board import Shape
from game2048.cli.review import as_json, review_source
from game2048.coach import Coach
from game2048.coach.perceptron import POINTS
from game2048.formats.vrs import decode, read_replay, write_replay
from game2048.solver import solve
from game2048.steps import finish
from support import corner_keeping
from trainer.bitboard import packed
from trainer.solve import solve as solve_outright
from trainer.solve import truth


def cases(name):
    lines = Path(os.environ["VECTORS"], name).read_text("utf-8").splitlines()
    assert lines
    return map(json.loads, lines)


def test_slides():
    for case in cases("slides.jsonl"):
        for direction in Direction:
            expected = case[direction.name.lower()]
            slid = Board(case["board"]).slide(direction)
            assert slid == (Board(expected["board"]), expected["gained"])


def test_largest_tiles():
    for case in cases("largest-tile.jsonl"):
        assert finish(solve(Board(case["board"]), case["moves"])).largest == case["answer"]


def test_hints_keep_the_corner_in_a_recorded_game():
    kept = corner_keeping(Board.parse(case["board"]) for case in cases("recorded-game.jsonl"))
    assert len(kept) > 700 and sum(kept) >= 0.97 * len(kept)


def test_a_real_2048verse_replay_is_read_and_written_back_to_the_letter():
    data = Path(os.environ["VECTORS"], "2x4.vrs").read_bytes()
    game = finish(read_replay(decode(data)))
    assert (str(game.board), game.score, game.length) == ("4,8,16,32/2,64,128,512", 5228, 343)
    assert finish(write_replay(game)).encode("latin-1") == data


def test_a_replay_in_the_older_form_is_read():
    game = finish(read_replay(decode(Path(os.environ["VECTORS"], "old-form.txt").read_bytes())))
    assert (str(game.board), game.score) == ("2,128,4,2/16,4,2,8/4,64,8,2/8,32,2,4", 1288)


@pytest.mark.slow
def test_the_solver_agrees_with_another_solution_of_2x4():
    solution = solve_outright(Shape(2, 4))
    for case in cases("solved-2x4.jsonl"):
        for way, points in case["points"].items():
            after, gained = Board(case["board"]).slide(way)
            assert gained + truth(solution, packed(after))[POINTS] == pytest.approx(
                points, abs=0.06
            )


@pytest.mark.slow
@pytest.mark.parametrize("size", ["2x4", "3x3"])
def test_hints_on_a_solved_board_give_up_next_to_nothing(size):
    found = [
        (it["points"], Coach.load().advise(it["board"]).move)
        for it in cases(f"solved-{size}.jsonl")
    ]
    assert fmean(max(points.values()) - points[move.name.lower()] for points, move in found) < 3


def test_a_real_2x4_game_is_reviewed():
    reviewed = json.loads(as_json(review_source(str(Path(os.environ["VECTORS"], "2x4.vrs")))))
    assert reviewed["accuracy"] > 0.7 and reviewed["ending"]["kind"] != "blunder"

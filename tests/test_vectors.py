"""The original game's slides, published solver cases and a recorded game. See conftest.py."""

import json
import os
from pathlib import Path

from game2048 import Board, Direction
from game2048.formats.vrs import decode, read_replay, write_replay
from game2048.solver import solve
from game2048.steps import finish
from support import corner_keeping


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

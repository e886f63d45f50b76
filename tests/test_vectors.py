"""Agreement with the original game's slides and with published solver cases. See conftest.py."""

import json
import os
from pathlib import Path

from game2048 import Board, Direction
from game2048.solver import solve
from game2048.steps import finish


def cases(name):
    lines = Path(os.environ["VECTORS"], name).read_text("utf-8").splitlines()
    assert lines
    return map(json.loads, lines)


def test_slides():
    for case in cases("slides.jsonl"):
        for direction in Direction:
            expected = case[direction.name.lower()]
            slid = Board.of(case["board"]).slide(direction)
            assert slid == (Board.of(expected["board"]), expected["gained"])


def test_largest_tiles():
    for case in cases("largest-tile.jsonl"):
        assert finish(solve(Board.of(case["board"]), case["moves"])).largest == case["answer"]

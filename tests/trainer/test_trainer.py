import os
import re
import subprocess
import sys
from statistics import fmean

import numpy as np
import pytest

from game2048 import Direction
from game2048.coach import Coach
from game2048.coach.advice import shipped_weights
from game2048.game import Game, Setup
from game2048.spawn import seed_number
from sitebuild.toolchain import ROOT
from trainer.expectimax import new_evaluator, play
from trainer.pack import unpack
from trainer.strength import measure

RANDOM_PLAY = 1_100  # its mean score


@pytest.fixture(scope="module")
def weights():
    return unpack(shipped_weights())


def mean_score(weights, games):
    return fmean(result.score for result in measure(weights, games, 1, "test"))


def test_a_short_training_learns_and_resumes(tmp_path):
    def train(tune):
        amounts = f"--five 6 --six 2 --count 1 --tune {tune} --keep 50000 --threads 1".split()
        files = ["--checkpoint", tmp_path / "checkpoint.npz", "--out", tmp_path / "weights.bin"]
        environment = os.environ | {"PYTHONPATH": str(ROOT / "py")}
        command = [sys.executable, "-m", "trainer", *amounts, *files]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
        return re.findall(r"^(\w+) \[", done.stderr, re.M)

    assert train(tune=1) == ["five", "six", "tune"]
    assert train(tune=2) == ["tune"]
    (tmp_path / "checkpoint.npz").unlink()
    assert mean_score(unpack((tmp_path / "weights.bin").read_bytes()), 100) > 10 * RANDOM_PLAY


@pytest.mark.parametrize(("depth", "stride"), [(1, 1), (2, 5), (3, 40)])
def test_the_compiled_player_makes_the_shipped_coachs_moves(weights, depth, stride):
    moves, score, largest = play(new_evaluator(weights), np.uint64(seed_number("same")), depth)
    coach, game = Coach.load(), Game.new(Setup("same"))
    for index, direction in enumerate(map(Direction, moves.tolist())):
        if index % stride == 0 or len(moves) - index < 50:
            assert coach.best_move(game.board, depth) is direction
        game = game.play(direction)
    assert (game.score, game.board.largest, game.is_over()) == (score, largest, True)


def test_the_shipped_weights_are_strong(weights):
    assert mean_score(weights, 500) > 170_000

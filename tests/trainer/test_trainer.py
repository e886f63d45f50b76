import re
import runpy
from statistics import fmean

import numpy as np
import pytest

from game2048 import Board, Direction
from game2048.board import Shape
from game2048.coach import Coach
from game2048.coach.cells import cells_of
from game2048.coach.chances import GOALS, KNOTS, STEP, read_chances
from game2048.coach.files import shipped_file
from game2048.coach.search import CERTAIN
from game2048.course.endgame_boards import STARTS
from game2048.course.endgames import Endgame
from game2048.game import Game, Setup
from game2048.spawn import seed_number
from game2048.steps import finish
from support import played
from trainer import chances, players
from trainer.bitboard import largest, packed, seed_thread, spawn
from trainer.endgames import coachs_rate
from trainer.expectimax import new_evaluator, play, read_network
from trainer.learn_chances import chance, new_learner
from trainer.solve import solve, truth
from trainer.steady import play_on
from trainer.strength import measure
from trainer.train import SIZES

RANDOM_PLAY = 1_100  # its mean score

pytestmark = pytest.mark.slow


def mean_score(size, games, data=None, depth=1):
    layout = SIZES[size]
    results = measure(layout, data or shipped_file(layout.file), games, depth, "test")
    return fmean(result.score for result in results)


def test_a_short_training_learns_and_resumes(tmp_path, monkeypatch, capsys):
    def train(tune):
        """In this process, so that the trainer is compiled once."""
        amounts = f"--five 6 --six 2 --tally 1 --tune {tune} --keep 50000 --threads 1".split()
        files = ["--checkpoint", tmp_path / "checkpoint.npz", "--out", tmp_path / "weights.bin"]
        monkeypatch.setattr("sys.argv", ["trainer", *amounts, *map(str, files)])
        runpy.run_module("trainer", run_name="__main__")
        return re.findall(r"^(\w+) \[", capsys.readouterr().err, re.M)

    assert train(tune=1) == ["five", "six", "tune"]
    assert train(tune=2) == ["tune"]
    (tmp_path / "checkpoint.npz").unlink()
    assert mean_score("4x4", 100, (tmp_path / "weights.bin").read_bytes()) > 10 * RANDOM_PLAY


def test_a_short_imitation_learns(tmp_path, monkeypatch):
    out = tmp_path / "weights.bin"
    monkeypatch.setattr("sys.argv", ["trainer", "--size=2x4", "--boards=1", f"--out={out}"])
    runpy.run_module("trainer", run_name="__main__")
    assert mean_score("2x4", 100, out.read_bytes()) > 600  # random play scores under 150


def test_the_solver_finds_what_perfect_play_scores():
    solution = solve(Shape(2, 4))
    dealt = [
        truth(solution, packed(Board([[0] * 4] * 2).with_tile((0, at), tile)))
        for at in (0, 1)
        for tile in (4, *[2] * 9)
    ]
    points, chances = zip(*dealt, strict=True)
    assert (round(fmean(points), 1), round(fmean(chances) / CERTAIN, 2)) == (2641.9, 0.87)


@pytest.mark.parametrize(
    ("size", "depth", "stride"),
    [("4x4", 1, 1), ("4x4", 3, 160), ("3x4", 2, 1), ("3x3", 2, 1), ("2x4", 3, 3)],
)
def test_the_compiled_player_makes_the_shipped_coachs_moves(size, depth, stride):
    layout = SIZES[size]
    evaluator = new_evaluator(layout, read_network(layout, shipped_file(layout.file)))
    moves, score, largest = play(evaluator, np.uint64(seed_number("same")), depth)
    coach = Coach.load()
    game = Game.new(Setup("same", layout.shape))
    for index, direction in enumerate(map(Direction, moves.tolist())):
        if index % stride == 0 or len(moves) - index < 50:
            assert coach.best_move(game.board, depth) is direction
        game = game.play(direction)
    assert (game.score, game.board.largest, game.is_over()) == (score, largest, True)


@pytest.mark.parametrize(
    ("size", "depth", "games", "least"),
    [
        ("4x4", 1, 300, 170_000),
        ("3x4", 2, 60, 27_000),
        ("3x3", 2, 100, 4_300),
        ("2x4", 3, 100, 2_300),
    ],
)
def test_the_shipped_networks_are_strong(size, depth, games, least):
    assert mean_score(size, games, depth=depth) > least


def test_the_page_reads_the_chances_as_they_were_trained():
    trained = {goal: chances.train(goal, 300_000, seed=1, opening_games=20) for goal in GOALS}
    networks = finish(read_chances(chances.pack(list(trained.values()))))
    game = played(moves=60)
    for goal, part in trained.items():
        curve = [networks[goal].chance(value) for value in range(0, CERTAIN + 1, 10_000)]
        assert curve == sorted(set(curve)) and (curve[0], curve[-1]) == (0, 1)
        weights = np.frombuffer(part[:-KNOTS], np.int8) * STEP
        learner = new_learner(goal, weights.astype(np.float32))
        boards = [game.seek(n).board.slide(game.record.moves[n]).board for n in range(60)]
        expected = [chance(learner, packed(board)) for board in boards]
        found = [networks[goal].value(cells_of(board)) / CERTAIN for board in boards]
        assert found == pytest.approx(expected, abs=1e-5) and len(set(found)) > 1


def test_the_coachs_rate_in_an_endgame_is_what_autoplay_scores():
    layout = SIZES["4x4"]
    evaluator = new_evaluator(layout, read_network(layout, shipped_file(layout.file)))
    seed_thread(1)
    stated = STARTS[16384][0][1]
    board = Endgame(16384).deal("s").board
    assert coachs_rate(evaluator, board, 200) == pytest.approx(stated, abs=0.03)
    jammed = Board.parse("2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,1024")
    assert coachs_rate(evaluator, jammed, 5) == 0


def test_the_guide_takes_the_scripted_beginner_to_2048_with_few_stops():
    stops = []
    games = [players.play(players.guided(players.beginner, stops), seed)[0] for seed in "abcdefgh"]
    assert sum(game.is_won() for game in games) >= 5
    assert len(stops) <= 0.15 * sum(game.cursor for game in games)


def test_the_opening_chance_is_how_often_the_steady_player_wins():
    seed_thread(1)
    wins = fmean(largest(play_on(spawn(spawn(0)), 11)) == 11 for _ in range(1500))
    advice = Coach.load().advise(Game.new(Setup("s")).board)
    assert advice.chances[advice.move] == pytest.approx(wins, abs=0.05)

"""Lets the coach play whole games."""

import json
from statistics import fmean

from ..coach import Coach
from ..game import Game, Setup
from .progress import Progress
from .results import MILESTONES, Result, game_seed, share_reaching, summary


def play_games(games: int, depth: int, seed: str) -> list[Result]:
    coach, results = Coach.load(), []
    with Progress("Playing") as progress:
        for number in range(games):
            game = Game.new(Setup(game_seed(seed, number)))
            while direction := coach.best_move(game.board, depth):
                game = game.play(direction)
                if game.cursor % 50 == 0:
                    detail = f"game {number + 1} of {games}, score {game.score:,}"
                    progress.show(number / games, detail)
            results.append(Result(game.setup.seed, game.score, game.board.largest, game.cursor))
    return results


def as_text(results: list[Result]) -> str:
    lines = [
        f"Seed {game.seed}: score {game.score:,}, largest tile {game.largest}, {game.moves:,} moves"
        for game in results
    ]
    return "\n".join([*lines, summary(results)] if len(results) > 1 else lines)


def as_json(results: list[Result], depth: int) -> str:
    report = {
        "depth": depth,
        "mean_score": fmean(result.score for result in results),
        "reached": {tile: share_reaching(results, tile) for tile in MILESTONES},
        "games": [result._asdict() for result in results],
    }
    return json.dumps(report, indent=2)

"""Lets the coach play whole games."""

import json
from statistics import fmean

from ..coach import Coach
from ..game import Setup
from .progress import Progress
from .results import MILESTONES, Result, game_seed, share_reaching, summary


def play_games(games: int, depth: int, seed: str) -> list[Result]:
    coach, results = Coach.load(), []
    with Progress("Playing") as progress:
        for number in range(games):
            setup = Setup(game_seed(seed, number))
            position, moves = setup.first_position(), 0
            while direction := coach.best_move(position.board, depth):
                moves += 1
                position = setup.after(position, direction, moves) or position
                if moves % 50 == 0:
                    detail = f"game {number + 1} of {games}, score {position.score:,}"
                    progress.show(number / games, detail)
            results.append(Result(setup.seed, position.score, position.board.largest, moves))
    return results


def as_text(results: list[Result]) -> str:
    lines = [
        f"Seed {seed}: score {score:,}, largest tile {largest}, {moves:,} moves"
        for seed, score, largest, moves in results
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

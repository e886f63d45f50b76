"""Measures the shipped weights on the game's own seeds, which training never draws from."""

import argparse
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from game2048.bots.series import GameScore, game_seed
from game2048.cli.progress import Progress
from game2048.cli.results import summary
from game2048.coach.files import shipped_file
from game2048.coach.layouts import Layout
from game2048.rules import CLASSIC
from game2048.spawn import seed_number

from .expectimax import MAX_DEPTH, new_evaluator, play, read_network
from .train import SIZES


def measure(layout: Layout, data: bytes, games: int, depth: int, seed: str) -> list[GameScore]:
    network = read_network(layout, data)

    def one(number: int) -> GameScore:
        name = game_seed(seed, number)
        evaluator = new_evaluator(layout, network)
        moves, score, largest = play(evaluator, np.uint64(seed_number(name)), depth)
        return GameScore(name, score, largest, len(moves))

    results = []
    with ThreadPoolExecutor(os.cpu_count()) as pool, Progress(f"depth {depth}") as progress:
        for result in pool.map(one, range(games)):
            results.append(result)
            progress.show(len(results) / games)
    return results


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py strength", description=__doc__)
    parser.add_argument("--size", choices=SIZES, default="4x4")
    parser.add_argument("--depth", type=int, choices=range(1, MAX_DEPTH + 1), default=1)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", default="strength")
    parser.add_argument("--weights", type=Path, help="another weights file")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    layout = SIZES[arguments.size]
    data = arguments.weights.read_bytes() if arguments.weights else shipped_file(layout.file)
    results = measure(layout, data, arguments.games, arguments.depth, arguments.seed)
    goal = CLASSIC.usual_goal(layout.shape)
    print(
        summary(
            results, tuple(sorted({goal, layout.ceiling // 2, layout.ceiling, 2 * layout.ceiling}))
        )
    )


if __name__ == "__main__":
    main()

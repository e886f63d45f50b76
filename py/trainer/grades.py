"""Checks the review: how it ranks players, and whether graded moves cost what it says they do."""

import argparse
import random
from collections.abc import Callable
from statistics import fmean, stdev

from game2048.board import DIRECTIONS, Board, Direction
from game2048.cli.progress import Progress
from game2048.coach.advice import Coach, shipped_network, shipped_weights
from game2048.coach.cells import cells_of
from game2048.coach.review import Grade, Report, Verdict, review
from game2048.game import Game, Setup
from game2048.steps import finish

from .bitboard import seed_thread
from .expectimax import new_evaluator, played_out
from .pack import unpack

LONGEST = 2_000  # moves of a game that are reviewed
PLAYOUTS = 20_000  # for each grade, of the move played and of the better one
HORIZON = 200  # moves in a playout; by then the board is tidy, and the network's value is taken
CORNER = (Direction.LEFT, Direction.DOWN, Direction.RIGHT, Direction.UP)

Player = Callable[[Board, random.Random], Direction | None]


def _at_random(board: Board, chance: random.Random) -> Direction | None:
    return chance.choice([way for way in DIRECTIONS if board.can_slide(way)])


def _careless(board: Board, chance: random.Random) -> Direction | None:
    return _at_random(board, chance) if chance.random() < 0.1 else Coach.load().best_move(board, 2)


PLAYERS: dict[str, Player] = {
    "random": _at_random,
    "corner: the first of left, down, right, up": lambda b, _: next(filter(b.can_slide, CORNER)),
    "the coach, with one move in ten at random": _careless,
    "the coach at depth 2": lambda board, _: Coach.load().best_move(board, 2),
}


def reviewed(player: Player, seed: str, longest: int = LONGEST) -> tuple[Game, Report]:
    game, chance, report = Game.new(Setup(seed)), random.Random(seed), Report()
    while game.cursor < longest and not game.is_over() and (way := player(game.board, chance)):
        game = game.play(way)
    finish(review(shipped_network(), game.record, report.add))
    return game, report


def _with_error(shares: list[float]) -> str:
    return f"{fmean(shares):.1%} ± {stdev(shares) / len(shares) ** 0.5:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py grades", description=__doc__)
    parser.add_argument("--games", type=int, default=30, help="for each player; at least 2")
    games = max(2, parser.parse_args().games)
    graded: dict[Grade, list[tuple[Game, Verdict]]] = {grade: [] for grade in Grade}
    print("| Player | Accuracy |\n|---|---|")
    for name, player in PLAYERS.items():
        accuracies = []
        with Progress(name) as progress:
            for number in range(games):
                game, report = reviewed(player, f"grades-{number}")
                accuracies.append(report.accuracy)
                for verdict in report.verdicts.values():
                    graded[verdict.grade].append((game, verdict))
                progress.show(number / games)
        print(f"| {name} | {_with_error(accuracies)} |", flush=True)
    evaluator, chance = new_evaluator(unpack(shipped_weights())), random.Random(1)
    seed_thread(1)
    print("\n| Grade | Moves | Estimated loss | Loss when played out |\n|---|---|---|---|")
    for grade, moves in list(graded.items())[1:]:
        sample, losses = chance.sample(moves, min(len(moves), 1000)), []
        for game, verdict in sample:
            cells = cells_of(game.seek(verdict.number - 1).board)
            board = int.from_bytes(bytes.fromhex(cells[::-1]), signed=True)
            played, better = (
                played_out(evaluator, board, way.value, HORIZON, PLAYOUTS // len(sample))
                for way in (verdict.played, verdict.better)
            )
            losses.append((better - played, better))
        outlook = fmean(better for _, better in losses)
        measured = _with_error([lost / outlook for lost, _ in losses])
        estimated = fmean(verdict.share for _, verdict in sample)
        print(f"| {grade.name.lower()} | {len(moves):,} | {estimated:.1%} | {measured} |")


if __name__ == "__main__":
    main()

"""Writes the endgame challenges: boards of strong corner play, a few dozen moves from a goal."""

import argparse
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import game2048.course
from game2048.board import Board, Direction
from game2048.coach.evaluators import STRONG_DEPTH
from game2048.coach.files import shipped_file
from game2048.coach.layouts import FULL_SIZE, LAYOUTS
from game2048.course.spoilers import chain
from game2048.formats.codes import write_code
from game2048.puzzle import SYMMETRIES, Puzzle

from .bitboard import compiled, largest, packed, seed_thread, slide, spawn
from .expectimax import Evaluator, choose, expected, new_evaluator, read_network

GOALS = (2048, 4096, 8192, 16384)
FOR_EACH_GOAL = 10
SHORT_BY = 64  # what the tiles lack of the goal: at least 29 moves, at 2.2 a move
PLAYOUTS = 1000
LEAST_CHAIN = 4
CORNERS = (0, 12, 48, 60)  # as shifts
CORNER_BONUS = 1.02
HEAD = '''"""Where the endgame challenges start. `python build.py endgames` writes this file.

For each goal: position codes, each with the share of its tries that autoplay won.
"""

STARTS = {
'''


@compiled
def _corner_move(evaluator: Evaluator, board: int) -> int:
    """The strong network's move, with a liking for the corner. It is -1 if no move is left."""
    choice = -1
    best = -1.0
    for direction in range(4):
        after, gained = slide(board, direction)
        if after != board:
            value = float(gained + expected(evaluator, after, 1))
            for shift in CORNERS:
                if after >> shift & 15 == largest(after):
                    value *= CORNER_BONUS
            if value > best:
                choice = direction
                best = value
    return choice


@compiled
def _play_until(evaluator: Evaluator, total: int) -> int:
    """The board of a new game once its tiles add up to `total`, or 0 if it is lost before that."""
    board = spawn(spawn(0))
    while sum([1 << (board >> shift & 15) & ~1 for shift in range(0, 64, 4)]) < total:
        direction = _corner_move(evaluator, board)
        if direction < 0:
            return 0
        board = spawn(slide(board, direction)[0])
    return board


@compiled
def _finishes(evaluator: Evaluator, board: int) -> bool:
    """Whether autoplay makes the next tile from this board."""
    start = largest(board)
    while largest(board) == start:
        direction = choose(evaluator, board, STRONG_DEPTH)[0]
        if direction < 0:
            return False
        board = spawn(slide(board, direction)[0])
    return True


def coachs_rate(evaluator: Evaluator, board: Board, playouts: int) -> float:
    return sum(_finishes(evaluator, packed(board)) for _ in range(playouts)) / playouts


def _starts(evaluator: Evaluator, goal: int) -> Iterator[tuple[Board, float]]:
    """One board from each game that has a tidy one, turned to the lessons' corner."""
    seen = set()
    while True:
        bits = _play_until(evaluator, goal - SHORT_BY)
        tiles = [1 << (bits >> shift & 15) & ~1 for shift in range(0, 64, 4)]
        played = Puzzle(Board([tiles[at : at + 4] for at in range(0, 16, 4)]), (), Direction.UP)
        board = max((played.turned(times).board for times in range(SYMMETRIES)), key=chain)
        is_tidy = chain(board)[:LEAST_CHAIN] == tuple(goal >> n + 1 for n in range(LEAST_CHAIN))
        if is_tidy and board not in seen:
            seen.add(board)
            yield board, coachs_rate(evaluator, board, PLAYOUTS)


def main() -> None:
    argparse.ArgumentParser(prog="python build.py endgames", description=__doc__).parse_args()
    layout = LAYOUTS[FULL_SIZE]
    evaluator = new_evaluator(layout, read_network(layout, shipped_file(layout.file)))
    seed_thread(1)
    text = HEAD
    for goal in GOALS:
        text += f"    {goal}: (\n"
        for board, rate in islice(_starts(evaluator, goal), FOR_EACH_GOAL):
            text += f'        ("{write_code(board)}", {rate}),\n'
        text += "    ),\n"
    target = Path(game2048.course.__file__).with_name("endgame_boards.py")
    target.write_text(text + "}\n", "utf-8")
    print(f"Wrote {target}.")


if __name__ == "__main__":
    main()

"""The solver on CPython, beside plain recursion over every sequence with the same engine."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter

from game2048.board import DIRECTIONS, MAX_SIDE, Board, slide_line
from game2048.solver import solve
from game2048.steps import finish

from .report import Line, interleaved
from .rig import Rig

BOARDS = 5  # of each kind, in every sample


def plain(board: Board, moves: int) -> int:
    if not moves:
        return board.largest
    return max(plain(board.slide(direction).board, moves - 1) for direction in DIRECTIONS)


def ours(board: Board, moves: int) -> int:
    return finish(solve(board, moves)).largest


def _board(chance: random.Random, filled: float) -> Board:
    def cell() -> int:
        return 1 << chance.randint(1, 10) if chance.random() < filled else 0

    return Board([[cell() for _ in range(MAX_SIDE)] for _ in range(MAX_SIDE)])


def _time(solver: Callable[[Board, int], int], boards: list[Board], moves: int) -> float:
    slide_line.cache_clear()
    began = perf_counter()
    for board in boards:
        solver(board, moves)
    return (perf_counter() - began) * 1000 / len(boards)


def measure(rig: Rig) -> Iterator[Line]:
    for kind, filled in (("dense", 1.0), ("sparse", 0.15)):
        chance = random.Random(kind)
        boards = [_board(chance, filled) for _ in range(BOARDS)]
        assert [ours(board, 5) for board in boards] == [plain(board, 5) for board in boards]
        times = interleaved(rig.rounds, *(partial(_time, f, boards, 5) for f in (ours, plain)))
        yield Line(f"`solve`, 5 moves, {kind} 20×20", "ms", times[0], times[1], 1 / 3)
        longer = [_time(ours, [board], 10) / 1000 for board in boards]
        yield Line(f"`solve`, 10 moves, {kind} 20×20", "s", longer)

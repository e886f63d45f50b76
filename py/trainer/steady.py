"""The steady player, whose chances the coach quotes. It is a script, and was not fitted to people.

It looks two moves ahead, expects every new tile to be a 2, evaluates a board by the coach's
heuristic, which keeps its largest tile in a corner, and now and then slips.
"""

import numpy as np

from game2048.coach.heuristic import line_value

from .bitboard import compiled, inlined, largest, slide, spawn, transpose

SLIPS = 0.001  # the share of its moves that are made at random
LOST = -1e7
NO_MOVE = -1

ROW_VALUES = np.array([line_value(f"{row:04x}") for row in range(16**4)], np.float32)


@inlined
def _liking(board: int) -> float:
    columns = transpose(board)
    total = 0.0
    for shift in (0, 16, 32, 48):
        total += ROW_VALUES[board >> shift & 0xFFFF] + ROW_VALUES[columns >> shift & 0xFFFF]
    return total


@inlined
def _outlook(after: int) -> float:
    total = 0.0
    empties = 0
    for shift in range(0, 64, 4):
        if not after >> shift & 15:
            board = after | 1 << shift
            best = LOST
            for direction in range(4):
                slid = slide(board, direction)[0]
                if slid != board:
                    best = max(best, _liking(slid))
            total = total + best
            empties = empties + 1
    return total / empties


@compiled
def random_move(board: int) -> int:
    """A legal direction, chosen at random. The board must have one."""
    direction = np.random.randint(4)
    while slide(board, direction)[0] == board:
        direction = np.random.randint(4)
    return int(direction)


@compiled
def steady_move(board: int) -> int:
    choice = NO_MOVE
    best = -np.inf
    for direction in range(4):
        after = slide(board, direction)[0]
        outlook = _outlook(after) if after != board else -np.inf
        if outlook > best:
            choice = direction
            best = outlook
    if choice != NO_MOVE and np.random.random() < SLIPS:
        return random_move(board)
    return choice


@compiled
def play_on(board: int, goal: int) -> int:
    """Let the steady player play until it loses or makes `goal`, an exponent. Return the board."""
    while largest(board) < goal:
        direction = steady_move(board)
        if direction == NO_MOVE:
            break
        board = spawn(slide(board, direction)[0])
    return board

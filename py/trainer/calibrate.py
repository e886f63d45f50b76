"""Fits the curve that turns a search's value into the share of games that are really won.

Learning from untidy boards leaves a network a few points gloomy, and a search, which assumes the
best next move, a little hopeful.
"""

import numpy as np

from game2048.coach.chances import KNOT_UNIT, KNOTS
from game2048.coach.network import ALL_ODDS

from .bitboard import SPAWN_ODDS, Array, compiled, largest, slide, spawn
from .learn_chances import Learner, chance
from .steady import NO_MOVE, play_on, random_move, steady_move

BINS = 20  # how many bins the playouts are sorted into, by the search's value
MOST_IN_A_BIN = 8_000  # playouts
SAMPLED = 0.1  # the share of the boards that are played out
CARELESS_SLIPS = 0.1  # the share of moves made at random, once a game turns careless
PRIOR = 30  # playouts' worth of belief, at each knot, that the value is right as it is
LEAST_RISE = 4  # in KNOT_UNIT, so that the curve keeps the moves in order


@compiled
def _searched(learner: Learner, after: int) -> float:
    """The value that the coach's search at depth 2 gives to a board just after a slide."""
    total = 0.0
    empties = 0
    for shift in range(0, 64, 4):
        if not after >> shift & 15:
            empties += 1
            for tile, odds in SPAWN_ODDS:
                board = after | tile << shift
                best = 0.0
                for direction in range(4):
                    slid = slide(board, direction)[0]
                    if slid != board:
                        best = max(best, chance(learner, slid))
                total += odds * best
    return total / (ALL_ODDS * empties)


@compiled
def _play_out_moves(learner: Learner, board: int, bins: Array) -> None:
    """Play out some of a board's moves. Each bin sums its playouts, their values and their wins."""
    for direction in range(4):
        after = slide(board, direction)[0]
        if after != board and largest(after) < learner.goal:
            value = _searched(learner, after)
            found = bins[min(BINS - 1, int(value * BINS))]
            if found[0] < MOST_IN_A_BIN and np.random.random() < 1 - found[0] / MOST_IN_A_BIN:
                found[0] += 1
                found[1] += value
                found[2] += largest(play_on(spawn(after), learner.goal)) >= learner.goal


@compiled
def _sample(learner: Learner, board: int, careless_from: int, bins: Array) -> None:
    moves = 0
    while largest(board) < learner.goal:
        direction = steady_move(board)
        if direction == NO_MOVE:
            break
        if np.random.random() < SAMPLED:
            _play_out_moves(learner, board, bins)
        if moves > careless_from and np.random.random() < CARELESS_SLIPS:
            direction = random_move(board)
        board = spawn(slide(board, direction)[0])
        moves = moves + 1


def calibrate(learner: Learner, openings: Array) -> bytes:
    """Fit the curve's height at each knot. Each game turns careless at another move, or never."""
    bins = np.zeros((BINS, 3))
    for number, board in enumerate(openings):
        _sample(learner, board, number * 37 % 1500, bins)
    counts, values, wins = bins[bins[:, 0] > 0].T
    knots = np.linspace(0, 1, KNOTS)
    shares = np.array([np.interp(values / counts, knots, one) for one in np.eye(KNOTS)])[1:-1]
    errors = shares @ (wins - values)
    shifts = np.linalg.solve(shares * counts @ shares.T + PRIOR * np.eye(KNOTS - 2), errors)
    heights = np.rint((knots + np.pad(shifts, 1)) * KNOT_UNIT)
    floor = LEAST_RISE * np.arange(KNOTS)
    rising = np.maximum.accumulate(heights - floor).clip(0, KNOT_UNIT - floor[-1]) + floor
    return bytes(rising.astype(np.uint8))

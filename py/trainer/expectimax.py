"""The coach's search and the game's spawns, compiled, for runs too long for plain Python.

A test holds its games equal, move for move, to those of the shipped coach.
"""

from typing import NamedTuple

import numpy as np
from numba.extending import overload

from game2048.coach.downgrading import SMALLEST_GAP
from game2048.coach.layouts import Layout
from game2048.coach.network import ALL_ODDS
from game2048.coach.perceptron import FIRST_UNIT, LATER_UNIT, POINTS, SECOND, read_layers
from game2048.coach.weights import read_weights
from game2048.steps import finish

from .bitboard import (
    SPAWN_EXPONENTS,
    SPAWN_ODDS,
    Array,
    Grid,
    Sides,
    compiled,
    context,
    gaps,
    grid_of,
    inlined,
    largest,
    slide,
    survival,
)
from .imitate import Net, first_layer, pick_rows
from .pack import unpack, unpack_net

MAX_DEPTH = 3
CACHE_BITS = 15
LONGEST_GAME = 40_000
LEAST_GAP = SMALLEST_GAP.bit_length() - 1


class Tuples(NamedTuple):
    grid: Grid
    weights: Array
    step: int


class Evaluator(NamedTuple):
    network: Tuples | Net
    sides: Sides
    ceiling: int  # as an exponent
    caches: Array  # for each number of moves left, recent boards and their values


def read_network(layout: Layout, data: bytes) -> Tuples | Net:
    if layout.is_solved:
        return unpack_net(layout, finish(read_layers(data, layout.shape)))
    weights = unpack(finish(read_weights(data, len(layout.tuples))))
    return Tuples(grid_of(layout), weights, layout.step)


def new_evaluator(layout: Layout, network: Tuples | Net) -> Evaluator:
    """An evaluator for one thread."""
    height, width = layout.shape
    caches = np.zeros((MAX_DEPTH, 1 << CACHE_BITS, 2), np.int64)
    return Evaluator(network, (height, width), layout.ceiling.bit_length() - 1, caches)


def _by_tuples(network: Tuples, after: int) -> int:
    total = 0
    for feature in range(network.grid.features):
        total += network.weights[context(network.grid, after, feature)]
    return max(0, total) * network.step


def _by_layers(network: Net, after: int) -> int:
    rows = np.zeros((1, len(network.pairs) + 1), np.int16)
    pick_rows(network, after, rows[0])
    second = np.zeros(SECOND, np.int32)
    for unit, height in enumerate(first_layer(network.first, rows)[0]):
        for later in range(SECOND if height else 0):
            second[later] += height * network.second[unit, later]
    total = 0
    for later in range(SECOND):
        total += max(0, second[later]) * network.outputs[POINTS, later]
    log_odds = total / (FIRST_UNIT * LATER_UNIT**2)
    return int((network.most_points - 1) * ((1 + np.tanh(log_odds / 2)) / 2))


def _points(network: Tuples | Net, after: int) -> int:
    """What a network expects of a board that survives its new tile."""
    return _by_tuples(network, after) if isinstance(network, Tuples) else _by_layers(network, after)


# Compiled code has no isinstance for these, so numba is told which to call for each type.
overload(_points, strict=False)(
    lambda network, after: _by_tuples if network.instance_class is Tuples else _by_layers
)


@inlined
def _place(board: int) -> int:
    return board * 0x1E3779B97F4A7C15 >> 64 - CACHE_BITS & (1 << CACHE_BITS) - 1


@compiled
def _value(evaluator: Evaluator, after: int) -> int:
    saved = evaluator.caches[0, _place(after)]
    if saved[0] != after:
        points = _points(evaluator.network, after)
        saved[0] = after
        saved[1] = points * survival(after, evaluator.sides) // ALL_ODDS
    return int(saved[1])


@compiled
def expected(evaluator: Evaluator, after: int, moves: int) -> int:
    """The value of a board just after a slide, looking `moves` more moves ahead."""
    if moves == 0:
        return _value(evaluator, after)
    place = _place(after)
    sides = evaluator.sides
    if evaluator.caches[moves, place, 0] != after:
        total = empties = 0
        empty = gaps(after, sides)
        for shift in range(0, 64, 4):
            if not empty >> shift & 1:
                continue
            empties += 1
            for tile, odds in SPAWN_ODDS:
                board = after | tile << shift
                best = 0
                for direction in range(4):
                    slid, gained = slide(board, direction, sides)
                    if slid != board and moves == 1:
                        best = max(best, 1, gained + _value(evaluator, slid))
                    elif slid != board:
                        best = max(best, 1, gained + expected(evaluator, slid, moves - 1))
                total += odds * best
        evaluator.caches[moves, place, 0] = after
        evaluator.caches[moves, place, 1] = total // (ALL_ODDS * empties)
    return int(evaluator.caches[moves, place, 1])


@compiled
def choose(evaluator: Evaluator, board: int, depth: int) -> tuple[int, int]:
    """The best direction and its value, or -1 and 0 if no move is left."""
    choice = -1
    best = 0
    for direction in range(4):
        after, gained = slide(board, direction, evaluator.sides)
        if after != board:
            value = gained + expected(evaluator, after, depth - 1)
            if choice < 0 or value > best:
                choice = direction
                best = value
    return choice, best


@compiled
def _downgraded(board: int, ceiling: int) -> int:
    while largest(board) >= ceiling:
        gap = largest(board)
        held = 0
        for shift in range(0, 64, 4):
            held |= 1 << (board >> shift & 15)
        while gap and held >> gap & 1:
            gap -= 1
        if gap < LEAST_GAP:
            break
        for shift in range(0, 64, 4):
            if board >> shift & 15 > gap:
                board -= 1 << shift
    return board


@compiled
def _spawn(board: int, sides: Sides, seed: np.uint64, draw: int) -> int:
    word = np.uint64
    bits = seed + word(draw + 1) * word(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> word(30)) * word(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> word(27)) * word(0x94D049BB133111EB)
    bits ^= bits >> word(31)
    high = np.int64(bits >> word(32))
    low = np.int64(bits & word(0xFFFFFFFF))
    empty = [shift for shift in range(0, 64, 4) if gaps(board, sides) >> shift & 1]
    exponent = int(SPAWN_EXPONENTS[low % ALL_ODDS])
    return board | exponent << empty[high * len(empty) >> 32]


@compiled
def play(evaluator: Evaluator, seed: np.uint64, depth: int) -> tuple[Array, int, int]:
    """Play until a game ends or outgrows the network. Return its moves, score and largest tile."""
    sides = evaluator.sides
    board = _spawn(_spawn(0, sides, seed, 0), sides, seed, 1)
    moves = np.zeros(LONGEST_GAME, np.uint8)
    length = score = 0
    while True:
        seen = _downgraded(board, evaluator.ceiling)
        choice, _ = choose(evaluator, seen, depth)
        if choice < 0 or largest(seen) > evaluator.ceiling:
            return moves[:length], score, 1 << largest(board)
        after, gained = slide(board, choice, sides)
        moves[length] = choice
        length = length + 1
        score = score + gained
        board = _spawn(after, sides, seed, length + 1)

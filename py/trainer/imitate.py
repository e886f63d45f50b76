"""Fits a solved board's perceptron to the true values, by gradient descent."""

from typing import NamedTuple

import numpy as np

from game2048.cli.progress import Progress
from game2048.coach.layouts import Layout
from game2048.coach.network import ALL_ODDS
from game2048.coach.perceptron import (
    CHANCE,
    FIRST,
    FIRST_UNIT,
    KINDS,
    LATER_UNIT,
    POINTS,
    SECOND,
    SUMS,
    neighbour_pairs,
    row_count,
)
from game2048.coach.search import CERTAIN

from .bitboard import (
    Array,
    Sides,
    compiled,
    inlined,
    largest,
    slide,
    spawn,
    standard,
    survival,
    vectorised,
)
from .solve import Solution, truth

ROUND = 2_000_000  # boards that are gathered, shuffled and learned at a time
BATCH = 1024
FIRST_RATE = 0.003
WARM_UP = 0.02  # the share of the training over which the rate rises from nothing
TINY = 1e-12
LARGEST_ERROR = 0.02  # one beyond this counts no more, so that odd boards do not swamp the rest
LENIENCE = 0.5  # on too few points: a search seeks out the boards that are overrated
DETOURS = (
    0.5  # the share of moves from which two moves at random are learned, as a search meets them
)
MOST_SLIPS = 0.5
MOST_WHIM = 0.1  # hints wander among moves that are nearly equal, so the games that teach must too


class Net(NamedTuple):
    """A perceptron's weights: floats in training, and then whole numbers as the file has them."""

    sides: Sides
    most_points: int
    pairs: Array  # for each pair of cells, where the two lie in a board
    first: Array
    second: Array
    outputs: Array


def new_net(layout: Layout, first: Array, second: Array, outputs: Array) -> Net:
    height, width = layout.shape
    cells = height * width - 1 - np.array(neighbour_pairs(layout.shape))  # the highest is first
    pairs = 16 * (cells // width) + 4 * (cells % width)
    return Net((height, width), layout.most_points, pairs, first, second, outputs)


@inlined
def pick_rows(net: Net, after: int, rows: Array) -> None:
    """Note which rows of the first layer a board adds up."""
    board = standard(after, net.sides)
    half_sum = 0
    for shift in range(0, 64, 4):
        half_sum += 1 << (board >> shift & 15) >> 1
    rows[-1] = half_sum % SUMS
    for pair in range(len(net.pairs)):
        one = board >> net.pairs[pair, 0] & 15
        other = board >> net.pairs[pair, 1] & 15
        rows[pair] = SUMS + (pair * KINDS + one) * KINDS + other


@compiled
def _note_moves(
    solution: Solution, board: int, found: Array, count: int, whim: float
) -> tuple[int, int]:
    """Note each afterstate of a board. Return the new count, and the best afterstate.

    `whim` is the share by which a move may be overrated at random.
    """
    most = -1.0
    best = 0
    for direction in range(4):
        after, gained = slide(board, direction, solution.sides)
        if after != board:
            found[count] = after
            count += 1
            points = (gained + truth(solution, after)[POINTS]) * (1 + whim * np.random.random())
            if points > most:
                most = points
                best = after
    return count, best


@compiled
def _gather(solution: Solution, wanted: int) -> Array:
    """Afterstates from perfect games, most of which turn careless at the start or later."""
    sides = solution.sides
    found = np.zeros(wanted + 12, np.int64)
    count = after = sound_moves = 0
    slips = whim = 0.0
    while count < wanted:
        if not after:
            after = spawn(0, sides)
            slips = MOST_SLIPS * 0.02 ** np.random.random()
            whim = MOST_WHIM * 0.02 ** np.random.random()
            sound_moves = np.random.randint(2) * np.random.randint(2 << solution.goal)
        start = count
        count, after = _note_moves(solution, spawn(after, sides), found, count, whim)
        sound_moves -= 1
        if after and sound_moves < 0 and np.random.random() < slips:
            after = found[np.random.randint(start, count)]
        for _ in range(2 * (np.random.random() < DETOURS)):
            if count > start:
                detour = spawn(found[np.random.randint(start, count)], sides)
                start = count
                count, _ = _note_moves(solution, detour, found, count, whim)
    np.random.shuffle(found[:wanted])
    return found[:wanted]


@compiled
def _describe(solution: Solution, net: Net, boards: Array) -> tuple[Array, Array, Array]:
    """For each board: its rows, its two truths as shares, and its chance of surviving.

    A goal that is made needs no network, so such a board's chance is NaN.
    """
    rows = np.zeros((len(boards), len(net.pairs) + 1), np.int16)
    targets = np.zeros((len(boards), 2), np.float32)
    survivals = np.zeros((len(boards), 1), np.float32)
    for index, after in enumerate(boards):
        pick_rows(net, after, rows[index])
        points, chance = truth(solution, after)
        targets[index, POINTS] = points / net.most_points
        targets[index, CHANCE] = chance / CERTAIN if largest(after) < solution.goal else np.nan
        survivals[index] = survival(after, net.sides) / ALL_ODDS
    return rows, targets, survivals


@vectorised
def first_layer(weights: Array, rows: Array) -> Array:
    """For each board, the sum of its rows, cut off at zero."""
    units = np.zeros((len(rows), FIRST), weights.dtype)
    for board in range(len(rows)):
        for row in rows[board]:
            for unit in range(FIRST):
                units[board, unit] += weights[np.uint32(row), unit]
        for unit in range(FIRST):
            units[board, unit] = max(units[board, unit], 0)
    return units


@vectorised
def _first_slopes(weights: Array, rows: Array, blames: Array) -> Array:
    slopes = np.zeros_like(weights)
    for board in range(len(rows)):
        for row in rows[board]:
            for unit in range(FIRST):
                slopes[np.uint32(row), unit] += blames[board, unit]
    return slopes


def _slopes(net: Net, rows: Array, targets: Array, survivals: Array) -> list[Array]:
    """Which way each layer's weights should move, by backpropagation over a batch."""
    first = first_layer(net.first, rows)
    second = np.maximum(first @ net.second, 0)
    shares = (1 + np.tanh(second @ net.outputs.T / 2)) / 2
    errors = np.nan_to_num(targets - survivals * shares).clip(-LARGEST_ERROR, LARGEST_ERROR)
    errors[errors[:, POINTS] > 0, POINTS] *= LENIENCE
    second_blames = errors @ net.outputs * (second > 0)
    first_blames = second_blames @ net.second.T * (first > 0)
    return [
        _first_slopes(net.first, rows, first_blames),
        first.T @ second_blames,
        errors.T @ second,
    ]


@vectorised
def _adam(weights: Array, slopes: Array, means: Array, squares: Array, rate: float) -> None:
    """Take one step of Adam, on flat arrays. TINY keeps them clear of slow, denormal numbers."""
    real = np.float32
    for at in range(len(weights)):
        slope = slopes[at] + real(TINY)
        means[at] += real(0.1) * (slope - means[at])
        squares[at] += real(0.001) * (slope * slope - squares[at])
        weights[at] += real(rate) * means[at] / (np.sqrt(squares[at]) + real(1e-4))


def imitate(layout: Layout, solution: Solution, boards: int, seed: int) -> Net:
    """Learn from this many boards, at a rate that falls to nothing. Return whole weights."""
    normal = np.random.default_rng(seed).normal
    first = normal(0, 0.1, (row_count(layout.shape), FIRST))
    first[:SUMS] = 0
    drawn = (first, normal(0, (2 / FIRST) ** 0.5, (FIRST, SECOND)), normal(0, 0.2, (2, SECOND)))
    layers = [layer.astype(np.float32) for layer in drawn]
    moments = [np.zeros((2, layer.size), np.float32) for layer in layers]
    net = new_net(layout, *layers)
    with Progress("imitate", quiet_seconds=0) as progress:
        for done in range(0, boards, ROUND):
            described = _describe(solution, net, _gather(solution, min(ROUND, boards - done)))
            for start in range(0, len(described[0]), BATCH):
                slopes = _slopes(net, *(it[start : start + BATCH] for it in described))
                share = (done + start) / boards
                rate = FIRST_RATE * min(1 - share, share / WARM_UP)
                for layer, slope, (means, squares) in zip(layers, slopes, moments, strict=True):
                    _adam(layer.ravel(), slope.ravel(), means, squares, rate)
            progress.show(share)
    units = zip(layers, (FIRST_UNIT, LATER_UNIT, LATER_UNIT), strict=True)
    return new_net(layout, *(np.rint(layer * unit).astype(np.int32) for layer, unit in units))

"""Learns how often the steady player makes a goal, by watching it from all kinds of board."""

from itertools import product
from typing import NamedTuple

import numpy as np

from game2048.cli.progress import Progress
from game2048.coach.chances import GOALS, STEP, TUPLES, UNTRAINED, cell_kinds, table_size
from game2048.coach.network import ALL_ODDS

from .bitboard import Array, compiled, inlined, largest, slide, spawn, survival
from .steady import NO_MOVE, play_on, random_move, steady_move

LAMBDA = 0.93
FIRST_RATE = 0.2
LAST_RATE = 0.02
CAUTION = 0.5  # keeps a weight's first steps small
RARE = 4.0  # a weight is rare if its squared errors sum to less than this
COARSE = 4  # a rare weight is rounded to a multiple of this many units
ROUNDS = 100
LONGEST_GAME = 4_000
STEADY, GREEDY, HABIT, CARELESS = range(4)  # the ways to play in training
WAYS = np.repeat([STEADY, GREEDY, HABIT, CARELESS], [14, 2, 1, 3])


def _views() -> list[Array]:
    grid = np.arange(16).reshape(4, 4)
    return [np.rot90(side, turns).ravel() for side, turns in product((grid, grid.T), range(4))]


SHIFTS = np.array([4 * view[list(cells)] for cells in TUPLES for view in _views()])
FEATURES = len(SHIFTS)


class Learner(NamedTuple):
    goal: int  # as an exponent, which is also the number of kinds of cell
    weights: Array
    squares: Array  # of each weight's errors, summed: AdaGrad moves a rare one further
    slots: Array  # those of the board last valued


def new_learner(goal: int, weights: Array) -> Learner:
    squares = np.full_like(weights, CAUTION)
    slots = np.zeros(FEATURES, np.int64)
    return Learner(cell_kinds(goal), weights, squares, slots)


@inlined
def _chance_if_it_survives(learner: Learner, after: int) -> float:
    total = UNTRAINED
    for feature in range(FEATURES):
        slot = feature // 8
        for cell in range(SHIFTS.shape[1]):
            slot = slot * learner.goal + (after >> SHIFTS[feature, cell] & 15)
        learner.slots[feature] = slot
        total += learner.weights[slot]
    return float(1 / (1 + np.exp(-total)))


@compiled
def chance(learner: Learner, after: int) -> float:
    if largest(after) >= learner.goal:
        return 1.0
    return _chance_if_it_survives(learner, after) * survival(after) / ALL_ODDS


@compiled
def _explore(learner: Learner, board: int, way: int, slips: float, steady: int) -> int:
    """Choose a move in one way of playing. With only tidy boards, it would overrate the others."""
    if way == CARELESS and np.random.random() < slips:
        return random_move(board)
    choice = steady
    best = -1.0
    if way in (GREEDY, HABIT):
        for direction in range(4):
            after = slide(board, direction)[0]
            value = chance(learner, after) if way == GREEDY else 0.0
            if after != board and value > best:
                choice = direction
                best = value
    return choice


@compiled
def _play(learner: Learner, board: int, played: Array, steady: Array) -> int:
    """Play a game, noting the board after each slide and the steady one's. Return its length."""
    spell = 1 / (8 * 100 ** np.random.random())  # how often the way of playing changes
    way = STEADY
    slips = 0.0
    length = 0
    while largest(board) < learner.goal:
        direction = steady_move(board)
        if direction == NO_MOVE:
            break
        if not length or np.random.random() < spell:
            way = WAYS[np.random.randint(len(WAYS))]
            slips = 0.02 ** np.random.random()
        steady[length] = slide(board, direction)[0]
        played[length] = slide(board, _explore(learner, board, way, slips, direction))[0]
        board = spawn(played[length])
        length = length + 1
    return length


@compiled
def _learn(learner: Learner, played: Array, steady: Array, rate: float) -> None:
    """Learn by TD(lambda), backward through a game. The trace is cut where the player strayed."""
    outcome = 1.0 if largest(played[-1]) >= learner.goal else 0.0
    for move in range(len(played) - 1, 0, -1):
        value = chance(learner, steady[move])
        outcome = LAMBDA * outcome + (1 - LAMBDA) * value if played[move] == steady[move] else value
        error = outcome - _chance_if_it_survives(learner, played[move - 1])
        for slot in learner.slots:
            learner.squares[slot] += error * error
            learner.weights[slot] += rate * error / np.sqrt(learner.squares[slot])


@compiled
def _practise(learner: Learner, starts: Array, moves: int, rate: float) -> None:
    played = np.zeros(LONGEST_GAME, np.int64)
    steady = np.zeros(LONGEST_GAME, np.int64)
    board = 0
    while moves > 0:
        board = board or starts[np.random.randint(len(starts))]
        length = _play(learner, board, played, steady)
        board = 0
        moves = moves - length
        if length:
            _learn(learner, played[:length], steady[:length], rate)
        # A game is often taken up again before its end, or few would reach the late boards.
        if length > 30 and np.random.random() < 0.8:
            board = spawn(played[max(0, length - np.random.randint(20, 120))])


def openings(goal: int, games: int) -> Array:
    """Boards to start from: new games or, for a later goal, ones that just made the goal before."""
    made = cell_kinds(goal) - 1 if goal > GOALS[0] else 0
    boards = [play_on(spawn(spawn(0)), made) for _ in range(games)]
    return np.array([board for board in boards if largest(board) >= made])


def learn(goal: int, starts: Array, moves: int) -> Array:
    """Train a goal's network on this many moves, and return its weights in units of STEP."""
    weights = np.zeros(len(TUPLES) * table_size(goal), np.float32)
    learner = new_learner(goal, weights)
    with Progress(str(goal)) as progress:
        for done, rate in enumerate(np.geomspace(FIRST_RATE, LAST_RATE, ROUNDS), 1):
            _practise(learner, starts, moves // ROUNDS, rate)
            progress.show(done / ROUNDS)
    units = np.where(learner.squares < RARE, COARSE, 1)
    return np.asarray((np.rint(weights / STEP / units) * units).clip(-128, 127), np.int8)

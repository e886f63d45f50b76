"""Self-play: TD(0.5) on afterstates, with temporal-coherence step sizes."""

from typing import NamedTuple

import numpy as np

from .bitboard import Array, Grid, compiled, context, prefetch, slide, spawn

LAMBDA = 0.5
LONGEST_GAME = 40_000
SHORTEST_RESTART = 300  # a game that lasts longer is played again from its midpoint
RECOVERIES = 16  # from untidy boards, for each game played in earnest
RECOVERY_MOVES = 100


class Model(NamedTuple):
    """The network in training. A context's slot is `context & mask`; pruned, `slots[context]`."""

    mask: int
    slots: Array  # empty until the model is pruned
    weights: Array
    errors: Array  # for each slot, the sum of its errors and the sum of their sizes


class Trace(NamedTuple):
    """One game, with a row for each move."""

    afterstates: Array
    slots: Array  # those of the afterstate
    gains: Array


@compiled
def _play(grid: Grid, model: Model, trace: Trace, start: int, limit: int, sloppiness: float) -> int:
    """Play up to `limit` moves from an afterstate, and count them.

    `sloppiness` is the share of thoughtless moves.
    """
    board = spawn(start, grid.sides)
    features = grid.features
    mask = model.mask
    slots = model.slots
    weights = model.weights
    is_pruned = slots.size > 0
    found = np.zeros(4 * features, np.uint32)
    afters = np.zeros(4, np.int64)
    gains = np.zeros(4, np.int64)
    has_habit = np.random.random() < 0.5  # of sliding into one corner; otherwise any way at all
    for length in range(limit):
        legal = 0
        for direction in range(4):
            afters[legal], gains[legal] = slide(board, direction, grid.sides)
            if afters[legal] != board:
                for i in range(features):
                    seen = context(grid, afters[legal], i) & mask
                    found[np.uint32(legal * features + i)] = seen
                    if is_pruned:
                        prefetch(slots, seen)
                    else:
                        prefetch(weights, seen)
                legal += 1
        if not legal:
            return length
        if is_pruned:
            for i in range(legal * features):
                found[i] = slots[found[i]]
                prefetch(weights, found[i])
        best = np.float32(-np.inf)
        choice = 0
        for option in range(legal):
            value = np.float32(gains[option])
            for i in range(features):
                value += weights[found[np.uint32(option * features + i)]]
            if value > best:
                best = value
                choice = option
        if sloppiness and np.random.random() < sloppiness:
            choice = np.random.randint(min(legal, 2) if has_habit else legal)
        trace.afterstates[length] = afters[choice]
        trace.gains[length] = gains[choice]
        for i in range(features):
            trace.slots[length, i] = found[np.uint32(choice * features + i)]
        board = spawn(afters[choice], grid.sides)
    return limit


@compiled
def _learn(model: Model, trace: Trace, length: int, has_ended: bool, rate: float) -> None:
    """Walk the game backward, moving each afterstate's value toward its lambda-return."""
    weights = model.weights
    errors = model.errors
    slots = trace.slots
    features = slots.shape[1]
    step = np.float32(rate / features)
    target = 0.0
    for move in range(length - 1, -1, -1):
        value = np.float32(0)
        for i in range(features):
            value += weights[slots[move, i]]
            soon = np.int64(slots[max(move - 3, 0), i])
            prefetch(weights, soon)
            prefetch(errors, 2 * soon)
        if move == length - 1 and not has_ended:
            target = float(value)
        error = np.float32(target - value)
        for i in range(features):
            slot = slots[move, i]
            total = errors[slot, 0]
            size = errors[slot, 1]
            weights[slot] += step * error * (abs(total) / size if size else np.float32(1))
            errors[slot, 0] = total + error
            errors[slot, 1] = size + abs(error)
        target = trace.gains[move] + LAMBDA * target + (1 - LAMBDA) * value


@compiled
def _count(trace: Trace, length: int, visits: Array) -> None:
    for move in range(length if visits.size else 0):
        for slot in trace.slots[move]:
            visits[slot] += 1


@compiled
def practise(grid: Grid, model: Model, moves: int, rate: float, visits: Array) -> tuple[int, int]:
    """Learn from at least this many moves, counting each slot's use unless `visits` is empty.

    Returns the number and total score of the games that were played in earnest from the start.
    """
    trace = Trace(
        np.zeros(LONGEST_GAME, np.int64),
        np.zeros((LONGEST_GAME, grid.features), np.uint32),
        np.zeros(LONGEST_GAME, np.int64),
    )
    games = score = 0
    while moves > 0:
        length = _play(grid, model, trace, spawn(0, grid.sides), LONGEST_GAME, 0.0)
        games += 1
        score += trace.gains[:length].sum()
        while True:
            _learn(model, trace, length, True, rate)
            _count(trace, length, visits)
            moves -= length
            if length < SHORTEST_RESTART or np.random.random() < 0.2:
                break
            length = _play(grid, model, trace, trace.afterstates[length // 2], LONGEST_GAME, 0.0)
        # The network has to know the boards people reach, too. It learns only from its own play
        # onward from them: learning from the thoughtless moves themselves makes the values diverge.
        sloppiness = 0.03 ** np.random.random()
        length = _play(grid, model, trace, spawn(0, grid.sides), LONGEST_GAME, sloppiness)
        for start in trace.afterstates[np.random.randint(0, length, RECOVERIES)]:
            length = _play(grid, model, trace, start, RECOVERY_MOVES, 0.0)
            _learn(model, trace, length, length < RECOVERY_MOVES, rate)
            _count(trace, length, visits)
            moves -= length
    return games, score

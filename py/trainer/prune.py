"""Cuts the network down to a tree that fits the download, as coach/weights.py reads it.

A context that is not worth its bytes shares a slot with the others that begin as it does.
"""

import numpy as np

from game2048.coach.weights import ROOTS

from .bitboard import Array
from .learn import Model

TREE_SHAPE = (-1, 16, 16, ROOTS)  # tuple, sixth cell, fifth cell, first four cells
UNSEEN = 1e-3  # the visits that a context is assumed to have when none were counted
FIVE_COST = 2  # a five-cell node has a mask as well as a weight


def _mean(weights: Array, visits: Array, axis: int | tuple[int, ...]) -> Array:
    total = visits.sum(axis, keepdims=True)
    mean: Array = (weights * visits).sum(axis, keepdims=True) / np.maximum(total, UNSEEN / 2)
    return mean


def _worth(weights: Array, parents: Array, visits: Array) -> Array:
    """The value of keeping each weight. Visits are damped: rare boards are where games are lost."""
    value: Array = np.floor(visits) ** 0.75 * (weights - parents) ** 2
    return value


def prune(model: Model, counted: Array, keep: int) -> Model:
    """Keep the `keep` six-cell contexts that matter most, and five-cell ones of like value."""
    weights = model.weights.reshape(TREE_SHAPE)
    visits = counted.reshape(TREE_SHAPE).astype(np.float32) + np.float32(UNSEEN)
    fives = _mean(weights, visits, 1)
    value = _worth(weights, fives, visits)
    bar = np.partition(value, -keep, axis=None)[-keep]
    has_six = value > bar
    five_worth = _worth(fives, _mean(weights, visits, (1, 2)), visits.sum(1, keepdims=True))
    has_five = has_six.any(1, keepdims=True) | (five_worth > FIVE_COST * bar)

    five_count = int(has_five.sum())
    six_count = int(has_six.sum())
    roots = len(weights) * ROOTS
    slots = np.empty(weights.shape, np.uint32)
    slots[:] = np.arange(roots).reshape(-1, 1, 1, ROOTS)
    five_slots = np.cumsum(has_five, dtype=np.uint32).reshape(has_five.shape) + (roots - 1)
    np.copyto(slots, five_slots, where=has_five)
    slots[has_six] = roots + five_count + np.arange(six_count)

    size = roots + five_count + six_count
    use = np.bincount(slots.ravel(), visits.ravel(), size)
    total = np.bincount(slots.ravel(), (weights * visits).ravel(), size)
    is_met = np.bincount(slots.ravel(), counted, size) > 0
    shared = (is_met * total / np.maximum(use, UNSEEN / 2)).astype(np.float32)
    return Model(model.mask, slots.ravel(), shared, np.zeros((size, 2), np.float32))

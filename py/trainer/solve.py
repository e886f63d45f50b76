"""Solves 2x4 and 3x3 outright.

Perfect play for points and perfect play for the goal differ a little, so each is solved for.
"""

from typing import NamedTuple

import numpy as np

from game2048.board import Board, Shape
from game2048.coach.perceptron import CHANCE, POINTS
from game2048.coach.search import CERTAIN
from game2048.rules import CLASSIC

from .bitboard import (
    SPAWN_ODDS,
    Array,
    Sides,
    compiled,
    gaps,
    inlined,
    largest,
    packed,
    slide,
    standard,
)

TABLE_BITS = {Shape(2, 4): 23, Shape(3, 3): 26}  # about twice the room that the boards need


class Solution(NamedTuple):
    """A hash table of boards just after a slide. It fills itself as it is read."""

    sides: Sides
    goal: int  # as an exponent
    boards: Array
    truths: Array  # the points still to come, and the chance of the goal out of CERTAIN


@inlined
def _place(solution: Solution, board: int) -> int:
    """Where the table has this board, or else the free place for it."""
    last = len(solution.boards) - 1
    place = board * 0x1E3779B97F4A7C15 >> 36 & last
    while solution.boards[place] and solution.boards[place] != board:
        place = place + 1 & last
    return place


@compiled
def truth(solution: Solution, after: int) -> tuple[float, float]:
    """What perfect play makes of a board just after a slide: its points, and its chance."""
    sides = solution.sides
    after = standard(after, sides)
    place = _place(solution, after)
    if solution.boards[place]:
        return float(solution.truths[place, POINTS]), float(solution.truths[place, CHANCE])
    points = chance = 0.0
    all_odds = 0
    empty = gaps(after, sides)
    while empty:
        cell = empty & -empty
        empty ^= cell
        for tile, odds in SPAWN_ODDS:
            board = after | tile * cell
            most = likeliest = 0.0
            for direction in range(4):
                slid, gained = slide(board, direction, sides)
                if slid != board:
                    later = truth(solution, slid)
                    most = max(most, gained + later[POINTS])
                    likeliest = max(likeliest, later[CHANCE])
            points += odds * most
            chance += odds * likeliest
            all_odds += odds
    points /= all_odds
    chance = CERTAIN if largest(after) >= solution.goal else chance / all_odds
    place = _place(solution, after)
    solution.boards[place] = after
    solution.truths[place, POINTS] = points
    solution.truths[place, CHANCE] = chance
    return points, chance


def solve(shape: Shape) -> Solution:
    """Solve every board that a game can reach."""
    size = 1 << TABLE_BITS[shape]
    goal = CLASSIC.usual_goal(shape).bit_length() - 1
    sides = (shape.height, shape.width)
    solution = Solution(sides, goal, np.zeros(size, np.int64), np.zeros((size, 2), np.float32))
    empty = Board.empty(shape)
    for cell in empty.empty_cells():
        for tile in CLASSIC.spawn_odds:
            truth(solution, packed(empty.with_tile(cell, tile)))
    return solution

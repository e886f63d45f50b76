"""The n-tuple network: how many more points a 4x4 board will yield, counted just after a slide.

It sums four six-cell tuples under each of the board's eight symmetries:

    0: x x x x    1: . . . .    2: x x x .    3: . . . .
       x x . .       x x x x       x x x .       x x x .
       . . . .       x x . .       . . . .       x x x .

Every one lies within two neighbouring lines, so a board is six pairs of lines, each remembered.
"""

from collections.abc import Callable
from functools import partial
from operator import itemgetter

from ..board import Shape
from ..rules import CLASSIC, Rules
from .cells import EMPTY, Memo, Slides, slides_for, square_slides
from .layouts import FULL_SIZE, LAYOUTS, Layout
from .search import spawns
from .weights import Weights

TRAINED_ON = CLASSIC
ALL_ODDS = len(TRAINED_ON.spawn_tiles)
STEP = LAYOUTS[FULL_SIZE].step


def fatal_odds(cells: str, rules: Rules, slides: Callable[[str], Slides]) -> int:
    """Of `len(rules.spawn_tiles)` spawns on this board, how many leave no slide."""
    if cells.count(EMPTY) > 1:
        return 0
    return sum([odds for spawned, odds in spawns(cells, rules) if not slides(spawned)])


def sum_over_pairs(cells: str, outer: Memo[int], middle: Memo[int]) -> int:
    """Sum the six pairs of neighbouring lines of a 4x4 board. An outer pair starts at its edge."""
    top_rows = cells[:8]
    middle_rows = cells[4:12]
    bottom_rows = cells[:7:-1]  # read backward, so that the edge comes first
    left = cells[::4]
    second = cells[1::4]
    third = cells[2::4]
    right = cells[3::4]
    rows = outer[top_rows] + middle[middle_rows] + outer[bottom_rows]
    return rows + outer[left + second] + middle[second + third] + outer[right + third]


def if_it_survives(value: int, cells: str, slides: Callable[[str], Slides] = square_slides) -> int:
    """Scale a value by the chance of surviving the spawn, which the tuples see only dimly."""
    return value * (ALL_ODDS - fatal_odds(cells, TRAINED_ON, slides)) // ALL_ODDS


class Network:
    lost = 0
    counts_points = True

    def __init__(self, weights: Weights) -> None:
        self._weight = weights.of
        self._outer = Memo(lambda pair: self._pair(0, pair))
        self._middle = Memo(lambda pair: self._pair(1, pair) + self._pair(1, pair[::-1]))

    def value(self, cells: str) -> int:
        return if_it_survives(max(0, sum_over_pairs(cells, self._outer, self._middle)), cells)

    def _pair(self, number: int, pair: str) -> int:
        """The points that tuples `number` and `number + 2` give two lines, read from each end."""
        weight = self._weight
        total = 0
        first = pair[:4]
        second = pair[4:]
        for upper, lower in ((first, second), (first[::-1], second[::-1])):
            line_and_two = upper + lower[:2]
            square_and_two = f"{upper[:2]}{lower[:2]}{upper[2]}{lower[2]}"
            total += weight(number, line_and_two) + weight(number + 2, square_and_two)
        return total * STEP


class OblongNetwork:
    """The same kind of network for 3x4, whose tuples lie in no such pairs of lines."""

    lost = 0
    counts_points = True

    def __init__(self, layout: Layout, weights: Weights, shape: Shape) -> None:
        tables = [Memo(partial(weights.of, number)) for number in range(len(layout.tuples))]
        self._features = [(tables[it], itemgetter(*cells)) for it, cells in layout.features(shape)]
        self._slides = slides_for(shape, TRAINED_ON.directions)
        self._step = layout.step

    def value(self, cells: str) -> int:
        total = sum([table["".join(pattern(cells))] for table, pattern in self._features])
        return if_it_survives(max(0, total) * self._step, cells, self._slides)

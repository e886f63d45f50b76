"""The chance that a steady player makes the next goal, from a 4x4 board just after a slide.

Each goal has a network. It sums five-cell tuples under the board's eight symmetries, and the sum
is the log-odds. docs/training.md describes the player, the training and the file.

    outer:  x x x x    block:  x x x .    inner:  . . . .
            x . . .            x x . .            x x x x
            . . . .            . . . .            x . . .
"""

import math

from ..steps import Steps
from ..text import Translator
from .cells import Memo, cell_of
from .inflater import Inflater
from .network import if_it_survives, sum_over_pairs
from .search import CERTAIN

MAGIC = b"2048odds"
GOALS = (2048, 4096)
OUTER, BLOCK, INNER = range(3)
TUPLES = ((0, 1, 2, 3, 4), (0, 1, 2, 4, 5), (4, 5, 6, 7, 8))  # cells, in reading order
STEP = 1 / 32  # log-odds for each unit of a stored weight
UNTRAINED = -6.0  # the log-odds of a board that is like none in training
KNOTS = 11  # points on the curve that corrects a search's value
KNOT_UNIT = 250  # the curve's heights are whole parts of this


def shown_chance(chance: float, words: Translator) -> str:
    """A chance as a percentage. Only what is certain reads as 0% or 100%."""
    if 0 < chance < 0.005:
        return f"<{words.number(0.01, '.0%')}"
    return words.number(chance if chance == 1 else min(chance, 0.99), ".0%")


def cell_kinds(goal: int) -> int:
    """How many things a cell can hold: nothing, or any tile below the goal."""
    return goal.bit_length() - 1


def table_size(goal: int) -> int:
    return int(cell_kinds(goal) ** len(TUPLES[0]))


class ChanceNetwork:
    lost = 0
    counts_points = False

    def __init__(self, goal: int, weights: bytes, curve: bytes) -> None:
        size = table_size(goal)
        signed = memoryview(weights).cast("b")
        self._tables = [signed[start : start + size] for start in range(0, len(signed), size)]
        self._goal = cell_of(goal)
        self._base = cell_kinds(goal)
        self._curve = curve
        self._outer = Memo(self._outer_pair)
        self._middle = Memo(self._middle_pair)

    def chance(self, searched: int) -> float:
        """Turn a search's value into the share of such boards that were won when played out."""
        place = searched / CERTAIN * (KNOTS - 1)
        knot = min(int(place), KNOTS - 2)
        low, high = self._curve[knot : knot + 2]
        return (low + (high - low) * (place - knot)) / KNOT_UNIT

    def value(self, cells: str) -> int:
        """The chance of making the goal from these cells, out of CERTAIN."""
        if max(cells) >= self._goal:
            return CERTAIN
        odds = math.exp(UNTRAINED + sum_over_pairs(cells, self._outer, self._middle) * STEP)
        return if_it_survives(int(CERTAIN * odds / (1 + odds)), cells)

    def _outer_pair(self, pair: str) -> int:
        """The summed weights of an edge of the board and the line beside it, from each end."""
        outer = self._tables[OUTER]
        block = self._tables[BLOCK]
        base = self._base
        edge = pair[:4]
        beside = pair[4:]
        backward = edge[::-1] + beside[::-1]
        return sum(
            [
                outer[int(cells[:5], base)] + block[int(cells[:3] + cells[4:6], base)]
                for cells in (pair, backward)
            ]
        )

    def _middle_pair(self, pair: str) -> int:
        """The summed weights of the two middle lines, each with an end cell of the other."""
        inner = self._tables[INNER]
        first = pair[:4]
        second = pair[4:]
        patterns = (
            first + second[0],
            second + first[0],
            first[::-1] + second[-1],
            second[::-1] + first[-1],
        )
        return sum([inner[int(pattern, self._base)] for pattern in patterns])


def read_chances(data: bytes) -> Steps[dict[int, ChanceNetwork]]:
    """Each goal's network, by goal."""
    inflater = Inflater(data)
    networks = {}
    yield from inflater.expect(MAGIC)
    for goal in GOALS:
        weights = yield from inflater.read(len(TUPLES) * table_size(goal))
        curve = yield from inflater.read(KNOTS)
        networks[goal] = ChanceNetwork(goal, bytes(weights), bytes(curve))
    yield from inflater.finish()
    return networks

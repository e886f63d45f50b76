"""The network of a solved board: a small multilayer perceptron, fitted to perfect play.

A board just after a slide is turned to its standard orientation. Each pair of neighbouring cells,
and the sum of the tiles, then picks a row of weights. Those rows add up to the first layer. The
second layer leads to two outputs: the points still to come, and the chance of the usual goal.
"""

import math
from array import array
from operator import itemgetter, mul
from typing import NamedTuple

from ..board import Shape
from ..steps import Steps
from .cells import Memo, cell_of, exponent, slides_for
from .inflater import Inflater
from .layouts import Layout
from .network import TRAINED_ON, if_it_survives
from .search import CERTAIN

MAGIC = b"2048mlp1"
KINDS = 11  # of cell: empty, or a tile up to 1024
SUMS = 1024  # rows for half the sum of the tiles
FIRST = 256  # units in each layer
SECOND = 32
FIRST_UNIT = 256  # a stored weight is a whole number of such parts of 1
LATER_UNIT = 512
POINTS, CHANCE = range(2)  # the outputs


def neighbour_pairs(shape: Shape) -> list[tuple[int, int]]:
    height, width = shape
    across = [(cell, cell + 1) for cell in range(height * width) if (cell + 1) % width]
    return across + [(cell, cell + width) for cell in range((height - 1) * width)]


def row_count(shape: Shape) -> int:
    return SUMS + len(neighbour_pairs(shape)) * KINDS**2


class Lanes:
    """Packs a row of numbers into one large integer, so that one `+` or `*` works on them all.

    That is some ten times quicker than a loop, and the page has no NumPy.
    """

    def __init__(self, typecode: str, count: int) -> None:
        self._typecode = typecode
        width = array(typecode).itemsize
        self._size = width * count
        self._signs = int.from_bytes((bytes(width - 1) + b"\x80") * count, "little")

    def pack(self, numbers: "array[int]") -> int:
        raw = int.from_bytes(array(self._typecode, numbers), "little")
        return (raw ^ self._signs) - self._signs

    def unpack(self, packed: int) -> "array[int]":
        raw = (packed + self._signs) ^ self._signs
        return array(self._typecode, raw.to_bytes(self._size, "little"))


FIRST_LANES = Lanes("h", FIRST)
SECOND_LANES = Lanes("i", SECOND)


class Layers(NamedTuple):
    first: list[int]  # packed, by row
    second: list[int]  # packed, by unit of the first layer
    outputs: "list[array[int]]"


class Perceptron:
    """Evaluates a board by one of the two outputs. `shape` is the layout's, either way round."""

    lost = 0

    def __init__(self, layout: Layout, layers: Layers, shape: Shape, output: int) -> None:
        self.counts_points = output == POINTS
        self._layers = layers
        self._output = layers.outputs[output]
        self._most = layout.most_points if self.counts_points else CERTAIN
        self._goal = cell_of(TRAINED_ON.usual_goal(shape))
        self._views = [itemgetter(*view) for view in layout.views(shape)]
        self._pairs = list(enumerate(neighbour_pairs(layout.shape)))
        self._slides = slides_for(shape, TRAINED_ON.directions)
        self._values = Memo(self._value)

    def chance(self, searched: int) -> float:
        return searched / CERTAIN

    def value(self, cells: str) -> int:
        return self._values[cells]

    def _value(self, cells: str) -> int:
        if not self.counts_points and max(cells) >= self._goal:
            return CERTAIN
        standard = max([view(cells) for view in self._views])
        powers = [min(exponent(cell), KINDS - 1) for cell in standard]
        rows, weights, _ = self._layers
        total = rows[sum([1 << power >> 1 for power in powers]) % SUMS]
        for number, (one, other) in self._pairs:
            total += rows[SUMS + (number * KINDS + powers[one]) * KINDS + powers[other]]
        first = zip(FIRST_LANES.unpack(total), weights, strict=True)
        second = SECOND_LANES.unpack(sum([unit * row for unit, row in first if unit > 0]))
        active = [max(0, unit) for unit in second]
        log_odds = sum(map(mul, active, self._output)) / (FIRST_UNIT * LATER_UNIT**2)
        share = (1 + math.tanh(log_odds / 2)) / 2  # the logistic function, which cannot overflow
        return if_it_survives(int((self._most - 1) * share), cells, self._slides)


def _packed_rows(inflater: Inflater, count: int, lanes: Lanes, width: int) -> Steps[list[int]]:
    numbers = yield from inflater.numbers("h", count * width)
    rows = []
    for start in range(0, len(numbers), width):
        rows.append(lanes.pack(numbers[start : start + width]))
        yield inflater.share
    return rows


def read_layers(data: bytes, shape: Shape) -> Steps[Layers]:
    inflater = Inflater(data)
    yield from inflater.expect(MAGIC)
    first = yield from _packed_rows(inflater, row_count(shape), FIRST_LANES, FIRST)
    second = yield from _packed_rows(inflater, FIRST, SECOND_LANES, SECOND)
    outputs = yield from inflater.numbers("h", 2 * SECOND)
    yield from inflater.finish()
    return Layers(first, second, [outputs[:SECOND], outputs[SECOND:]])

"""The network's weights, and the file they come in. docs/training.md describes both.

A pattern is six cells. The weights form a tree: every first four cells have a root, and the fifth
and sixth cells each add a correction where training found one worth its bytes.
"""

from array import array
from itertools import accumulate
from typing import NamedTuple

from ..steps import Steps
from .inflater import CHUNK, Inflater

MAGIC = b"2048net1"
ROOTS = 16**4  # for each tuple
BIAS = 128  # added to each stored weight, so that most have a high byte of zero


class Level(NamedTuple):
    """The nodes at one depth of the tree."""

    values: "array[int]"
    masks: "array[int]"  # a bit for each next cell that has a node of its own
    firsts: "array[int]"  # where those nodes begin in the next level


class Weights(NamedTuple):
    fours: Level
    fives: Level
    sixes: "array[int]"

    def of(self, tuple_number: int, pattern: str) -> int:
        """The weight that one tuple gives to a pattern, in its network's steps."""
        cells = int(pattern, 16)
        first_four = cells >> 8
        fifth_bit = 1 << (cells >> 4 & 15)
        sixth_bit = 1 << (cells & 15)
        fours = self.fours
        node = tuple_number << 16 | first_four
        weight = fours.values[node] - BIAS
        children = fours.masks[node]
        if children & fifth_bit:
            fives = self.fives
            earlier_children = children & (fifth_bit - 1)
            node = fours.firsts[node] + earlier_children.bit_count()
            weight += fives.values[node] - BIAS
            children = fives.masks[node]
            if children & sixth_bit:
                earlier_children = children & (sixth_bit - 1)
                node = fives.firsts[node] + earlier_children.bit_count()
                weight += self.sixes[node] - BIAS
        return weight


def _level(inflater: Inflater, count: int) -> Steps[Level]:
    values = yield from inflater.numbers("h", count)
    masks = yield from inflater.numbers("H", count)
    firsts = array("i", [0])
    for start in range(0, count, CHUNK):
        sizes = map(int.bit_count, masks[start : start + CHUNK])
        firsts.extend(accumulate(sizes, initial=firsts.pop()))
        yield inflater.share
    return Level(values, masks, firsts)


def read_weights(data: bytes, tuples: int) -> Steps[Weights]:
    inflater = Inflater(data)
    yield from inflater.expect(MAGIC)
    fours = yield from _level(inflater, tuples * ROOTS)
    fives = yield from _level(inflater, fours.firsts[-1])
    sixes = yield from inflater.numbers("h", fives.firsts[-1])
    yield from inflater.finish()
    return Weights(fours, fives, sixes)

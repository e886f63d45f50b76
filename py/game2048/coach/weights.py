"""The network's weights, and the file they come in. docs/coach.md describes both.

A pattern is six cells. The weights form a tree: every first four cells have a root, and the fifth
and sixth cells each add a correction where training found one worth its bytes.
"""

import sys
import zlib
from array import array
from itertools import accumulate
from typing import NamedTuple

from ..errors import InputError
from ..steps import Steps

MAGIC = b"2048net1"
TUPLES = 4
ROOTS = TUPLES * 16**4
STEP = 64  # points for each unit of a stored weight
BIAS = 128  # added to each stored weight, so that most have a high byte of zero
CHUNK = 1 << 13  # how much to unpack between two pauses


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
        """In units of STEP."""
        cells = int(pattern, 16)
        first_four, fifth_bit, sixth_bit = cells >> 8, 1 << (cells >> 4 & 15), 1 << (cells & 15)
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


class _Reader:
    """Inflates the file a little at a time."""

    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0
        self._inflater = zlib.decompressobj(wbits=31)  # gzip, whose checksum it checks
        self._ready = bytearray()

    def read(self, size: int) -> Steps[bytearray]:
        """Fewer bytes than were asked for means the end of the file."""
        while len(self._ready) < size and self._at < len(self._data):
            try:
                self._ready += self._inflater.decompress(self._data[self._at : self._at + CHUNK])
            except zlib.error:
                raise InputError("weights_damaged") from None
            self._at += CHUNK
            yield self._share()
        taken = self._ready[:size]
        del self._ready[:size]
        return taken

    def numbers(self, typecode: str, count: int) -> Steps["array[int]"]:
        """16-bit numbers, stored as all their low bytes and then all their high bytes."""
        planes = yield from self.read(2 * count)
        if len(planes) < 2 * count:
            raise InputError("weights_damaged")
        numbers = array(typecode)
        for start in range(0, count, CHUNK):
            end = min(start + CHUNK, count)
            pairs = bytearray(2 * (end - start))
            pairs[::2], pairs[1::2] = planes[start:end], planes[count + start : count + end]
            numbers.frombytes(pairs)
            yield self._share()
        if sys.byteorder == "big":
            numbers.byteswap()
        return numbers

    def level(self, count: int) -> Steps[Level]:
        values = yield from self.numbers("h", count)
        masks = yield from self.numbers("H", count)
        firsts = array("i", [0])
        for start in range(0, count, CHUNK):
            sizes = map(int.bit_count, masks[start : start + CHUNK])
            firsts.extend(accumulate(sizes, initial=firsts.pop()))
            yield self._share()
        return Level(values, masks, firsts)

    def finish(self) -> Steps[None]:
        if (yield from self.read(1)) or not self._inflater.eof:
            raise InputError("weights_damaged")

    def _share(self) -> float:
        return min(1.0, self._at / len(self._data))


def read_weights(data: bytes) -> Steps[Weights]:
    reader = _Reader(data)
    if (yield from reader.read(len(MAGIC))) != MAGIC:
        raise InputError("weights_damaged")
    fours = yield from reader.level(ROOTS)
    fives = yield from reader.level(fours.firsts[-1])
    sixes = yield from reader.numbers("h", fives.firsts[-1])
    yield from reader.finish()
    return Weights(fours, fives, sixes)

"""Unpacks one of the coach's gzipped files a little at a time, and checks that it is whole."""

import sys
import zlib
from array import array

from ..errors import InputError
from ..steps import Steps

CHUNK = 1 << 13  # how much to unpack between two pauses


class Inflater:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._at = 0
        self._stream = zlib.decompressobj(wbits=31)  # gzip, whose checksum it checks
        self._ready = bytearray()

    @property
    def share(self) -> float:
        return min(1.0, self._at / len(self._data))

    def read(self, size: int) -> Steps[bytearray]:
        yield from self._fill(size)
        if len(self._ready) < size:
            raise InputError("weights_damaged")
        taken = self._ready[:size]
        del self._ready[:size]
        return taken

    def numbers(self, typecode: str, count: int) -> Steps["array[int]"]:
        """Read 16-bit numbers, stored as all their low bytes and then all their high bytes."""
        planes = yield from self.read(2 * count)
        numbers = array(typecode)
        for start in range(0, count, CHUNK):
            end = min(start + CHUNK, count)
            pairs = bytearray(2 * (end - start))
            pairs[::2] = planes[start:end]
            pairs[1::2] = planes[count + start : count + end]
            numbers.frombytes(pairs)
            yield self.share
        if sys.byteorder == "big":
            numbers.byteswap()
        return numbers

    def expect(self, tag: bytes) -> Steps[None]:
        if (yield from self.read(len(tag))) != tag:
            raise InputError("weights_damaged")

    def finish(self) -> Steps[None]:
        yield from self._fill(1)
        if self._ready or not self._stream.eof:
            raise InputError("weights_damaged")

    def _fill(self, size: int) -> Steps[None]:
        while len(self._ready) < size and self._at < len(self._data):
            try:
                self._ready += self._stream.decompress(self._data[self._at : self._at + CHUNK])
            except zlib.error:
                raise InputError("weights_damaged") from None
            self._at += CHUNK
            yield self.share

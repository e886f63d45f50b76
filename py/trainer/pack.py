"""Writes a trained network as one of the coach's files, and reads it back."""

import zlib
from collections.abc import Iterable

import numpy as np

from game2048.coach import perceptron
from game2048.coach.layouts import Layout
from game2048.coach.weights import BIAS, MAGIC, Weights

from .bitboard import Array
from .imitate import Net, new_net
from .learn import Model

BITS = 1 << np.arange(16)


def _turned(table: Array) -> Array:
    """Reverse each pattern's digits. Training has the first cell lowest, and the file highest."""
    return table.reshape(-1, *[16] * 6).transpose(0, 6, 5, 4, 3, 2, 1).reshape(-1, 16, 16)


def _planes(numbers: Array) -> list[bytes]:
    low, high = numbers.astype("<u2").view(np.uint8).reshape(-1, 2).T
    return [low.tobytes(), high.tobytes()]


def _shared(values: Array, slots: Array) -> Array:
    """For each row, the value of its lowest slot: the one that its unkept contexts share."""
    lowest: Array = np.take_along_axis(values, slots.argmin(1)[:, None], 1)[:, 0]
    return lowest


def pack_tree(model: Model, step: int) -> bytes:
    slots = _turned(model.slots)
    values = np.rint(model.weights / step).astype(np.int32)[slots]
    fours = _shared(values.reshape(-1, 256), slots.reshape(-1, 256))
    fives = _shared(values.reshape(-1, 16), slots.reshape(-1, 16)).reshape(-1, 16)
    has_six = values != fives[:, :, None]
    has_five = has_six.any(2) | (fives != fours[:, None])
    sections = (
        fours + BIAS,
        has_five @ BITS,
        (fives - fours[:, None])[has_five] + BIAS,
        has_six[has_five] @ BITS,
        (values - fives[:, :, None])[has_six] + BIAS,
    )
    return _packed(MAGIC, sections)


def pack_net(net: Net) -> bytes:
    layers = (net.first, net.second, net.outputs)
    return _packed(perceptron.MAGIC, [layer.ravel() for layer in layers])


def _packed(tag: bytes, sections: Iterable[Array]) -> bytes:
    """Each plane of bytes is compressed apart, as they are unlike."""
    planes = [tag, *(plane for section in sections for plane in _planes(section))]
    packer = zlib.compressobj(9, wbits=31, memLevel=9, strategy=zlib.Z_FILTERED)
    blocks = [packer.compress(plane) + packer.flush(zlib.Z_BLOCK) for plane in planes]
    return b"".join(blocks) + packer.flush()


def unpack(weights: Weights) -> Array:
    """Every context's stored weight, indexed as in training."""
    fours = weights.fours
    fives = weights.fives
    has_five = (np.array(fours.masks)[:, None] & BITS) > 0
    has_six = np.zeros((len(fours.values), 16, 16), bool)
    has_six[has_five] = (np.array(fives.masks)[:, None] & BITS) > 0
    table = np.empty((len(fours.values), 16, 16), np.int16)
    table[:] = np.array(fours.values)[:, None, None] - BIAS
    table[has_five] += np.array(fives.values)[:, None] - BIAS
    table[has_six] += np.array(weights.sixes) - BIAS
    return _turned(table).ravel()


def unpack_net(layout: Layout, layers: perceptron.Layers) -> Net:
    first = map(perceptron.FIRST_LANES.unpack, layers.first)
    second = map(perceptron.SECOND_LANES.unpack, layers.second)
    return new_net(layout, *(np.array([*it], np.int32) for it in (first, second, layers.outputs)))

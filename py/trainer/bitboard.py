"""Compiled play: a board is 16 exponents of 4 bits, the top left cell lowest.

A board smaller than 4x4 lies in the top left of those, and the functions are given its sides.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic
from numpy.typing import NDArray

from game2048.board import Board, slide_line
from game2048.coach.layouts import Layout
from game2048.coach.network import ALL_ODDS, TRAINED_ON

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])
Sides = tuple[int, int]  # height, width

FULL = (4, 4)
CONTEXTS = 16**6  # the ways to fill one tuple

# The rules' spawns, as exponents, in forms that compiled code can read.
SPAWN_EXPONENTS = np.array([tile.bit_length() - 1 for tile in TRAINED_ON.spawn_tiles])
SPAWN_ODDS = tuple((tile.bit_length() - 1, odds) for tile, odds in TRAINED_ON.spawn_odds.items())


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(nogil=True, error_model="numpy")(function))


def vectorised(function: Function) -> Function:
    """Compile a function whose sums may be reordered, so that several are done at once."""
    return cast(Function, numba.njit(nogil=True, error_model="numpy", fastmath=True)(function))


def inlined(function: Function) -> Function:
    """Compile a small function that allocates nothing. Reference counts would double its cost."""
    return cast(Function, numba.njit(forceinline=True, _nrt=False)(function))


def _prefetch(_: Any, array: Any, index: Any) -> Any:
    """Ask the processor to start fetching `array[index]`. LLVM drops the hint where it has none."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        address = builder.gep(data, [arguments[1]])
        word = ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [address.type, word, word, word])
        hint = builder.module.declare_intrinsic("llvm.prefetch", [address.type], kind)
        builder.call(hint, [address, word(0), word(3), word(1)])

    return numba.void(array, numba.int64), emit


prefetch: Any = intrinsic(_prefetch)


def _row_table(backward: bool) -> Array:
    """For each row: the row after the game's own slide, and above bit 16 the points gained."""
    table = np.zeros(16**4, np.int64)
    for row in range(16**4):
        exponents = [row >> shift & 15 for shift in (0, 4, 8, 12)]
        slid = slide_line(tuple(1 << e if e else 0 for e in exponents), backward)
        after = [min(15, (tile or 1).bit_length() - 1) for tile in slid.line]
        table[row] = sum(e << 4 * i for i, e in enumerate(after)) | slid.gained << 16
    return table


ROWS = np.stack([_row_table(False), _row_table(True)])
ROW_LARGEST = np.array([int(max(f"{row:04x}"), 16) for row in range(16**4)], np.int8)


def packed(board: Board) -> int:
    tiles = board.tiles().items()
    bits = sum(tile.bit_length() - 1 << 16 * row + 4 * column for (row, column), tile in tiles)
    return int.from_bytes(bits.to_bytes(8), signed=True)


@inlined
def transpose(board: int) -> int:
    swap = (board ^ board >> 12) & 0x0000F0F00000F0F0
    board ^= swap ^ swap << 12
    swap = (board ^ board >> 24) & 0x00000000FF00FF00
    return board ^ swap ^ swap << 24


@inlined
def mirror(board: int) -> int:
    board = (board & 0x0F0F0F0F0F0F0F0F) << 4 | board >> 4 & 0x0F0F0F0F0F0F0F0F
    return (board & 0x00FF00FF00FF00FF) << 8 | board >> 8 & 0x00FF00FF00FF00FF


@inlined
def flip(board: int) -> int:
    board = (board & 0x0000FFFF0000FFFF) << 16 | board >> 16 & 0x0000FFFF0000FFFF
    return board << 32 | board >> 32 & 0xFFFFFFFF


@inlined
def _greatest_mirror(board: int, sides: Sides) -> int:
    mirrored = mirror(board) >> 4 * (4 - sides[1])
    unused = 16 * (4 - sides[0])
    rows = (1 << 16 * sides[0]) - 1
    return max(board, mirrored, flip(board) >> unused & rows, flip(mirrored) >> unused & rows)


@inlined
def standard(board: int, sides: Sides) -> int:
    """The greatest of the symmetries of a board that has at most three rows."""
    turned = transpose(board) if sides[0] == sides[1] else board
    return max(_greatest_mirror(board, sides), _greatest_mirror(turned, sides))


@inlined
def slide(board: int, direction: int, sides: Sides = FULL) -> tuple[int, int]:
    """The board after a slide, and the points. Directions are numbered as `Direction` is."""
    lines = transpose(board) if direction & 1 else board
    overshoot = 4 * (4 - sides[~direction & 1]) * (direction >> 1)  # past a small board's far end
    after = gained = 0
    for shift in (0, 16, 32, 48):
        saved = ROWS[direction >> 1, lines >> shift & 0xFFFF]
        after |= (saved & 0xFFFF) >> overshoot << shift
        gained += saved >> 16
    return (transpose(after) if direction & 1 else after), gained


@inlined
def gaps(board: int, sides: Sides = FULL) -> int:
    """The lowest bit of each empty cell."""
    cells = (0x1111 >> 4 * (4 - sides[1])) * (0x0001000100010001 >> 16 * (4 - sides[0]))
    return ~(board | board >> 1 | board >> 2 | board >> 3) & cells


@inlined
def largest(board: int) -> int:
    """The exponent of the board's largest tile."""
    top = max(ROW_LARGEST[board & 0xFFFF], ROW_LARGEST[board >> 16 & 0xFFFF])
    return int(max(top, ROW_LARGEST[board >> 32 & 0xFFFF], ROW_LARGEST[board >> 48 & 0xFFFF]))


@inlined
def survival(after: int, sides: Sides = FULL) -> int:
    """The chance that the spawn leaves a move, out of ALL_ODDS."""
    gap = gaps(after, sides)
    if gap & gap - 1:
        return ALL_ODDS
    surviving = 0
    for tile, odds in SPAWN_ODDS:
        board = after | tile * gap
        if slide(board, 0, sides)[0] != board or slide(board, 1, sides)[0] != board:
            surviving += odds
    return surviving


@compiled
def spawn(board: int, sides: Sides = FULL) -> int:
    empty = gaps(board, sides)
    while True:
        shift = 4 * np.random.randint(16)
        if empty >> shift & 1:
            exponent = SPAWN_EXPONENTS[int(np.random.random() * len(SPAWN_EXPONENTS))]
            return board | int(exponent) << shift


@compiled
def seed_thread(seed: int) -> None:
    np.random.seed(seed)


class Grid(NamedTuple):
    """A network's layout, in the form that compiled code reads fastest."""

    sides: Sides
    features: int
    parts: Array  # by a row's number, its cells and a feature: what the row adds to the context


@cache
def grid_of(layout: Layout) -> Grid:
    height, width = layout.shape
    features = layout.features(layout.shape)
    rows = np.arange(16**4, dtype=np.uint32)
    parts = np.zeros((4, len(rows), len(features)), np.uint32)
    for feature, (number, cells) in enumerate(features):
        parts[0, :, feature] = number * CONTEXTS
        for place, cell in enumerate(cells):
            row, column = divmod(cell, width)
            parts[row, :, feature] += (rows >> 4 * column & 15) << 4 * place
    return Grid((height, width), len(features), parts)


@inlined
def context(grid: Grid, board: int, feature: int) -> int:
    """What a feature sees of the board. A context's first cell is its lowest 4 bits."""
    parts = grid.parts
    upper = parts[0, board & 0xFFFF, feature] + parts[1, board >> 16 & 0xFFFF, feature]
    lower = parts[2, board >> 32 & 0xFFFF, feature] + parts[3, board >> 48 & 0xFFFF, feature]
    return int(upper + lower)

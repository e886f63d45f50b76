"""The board, and what a slide does to it. Nothing here is random."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import lru_cache
from typing import NamedTuple, SupportsIndex

from .errors import InputError
from .formats.grid import read_grid

MAX_SIDE = 20

Line = tuple[int, ...]
Rows = Iterable[Iterable[int]]
Cell = tuple[int, int]  # row, column


class Direction(Enum):
    """A way to slide the tiles. Stored games hold these numbers, so they must not change."""

    LEFT = 0
    UP = 1
    RIGHT = 2
    DOWN = 3

    def __init__(self, value: int) -> None:
        self.is_vertical = value % 2 == 1
        self.is_backward = value >= 2  # toward the last column or row

    __hash__ = object.__hash__  # an Enum's own is written in Python, and each move needs several

    @classmethod
    def _missing_(cls, name: object) -> Direction:
        return read_direction(name)


DIRECTIONS = tuple(Direction)


def read_direction(given: object) -> Direction:
    """The Direction given, or named. Numbers are refused: programs number the four differently."""
    if isinstance(given, Direction):
        return given
    if isinstance(given, str) and (name := given.strip().upper()) in Direction.__members__:
        return Direction[name]
    raise InputError("bad_direction", text=repr(given))


class Shape(NamedTuple):
    height: int
    width: int

    def __str__(self) -> str:
        return f"{self.height}x{self.width}"


class Slide(NamedTuple):
    board: Board
    gained: int


class SlidLine(NamedTuple):
    line: Line
    gained: int
    travels: tuple[tuple[int, int], ...]  # (from, to) for each tile; two share a `to` in a merge


def slide_to_start(line: Line) -> SlidLine:
    """Slide and merge a line's tiles toward its start. Every direction is this rule, turned."""
    tiles: list[int] = []
    travels = []
    gained = mergeable = 0
    for index, tile in enumerate(line):
        if not tile:
            continue
        if tile == mergeable:
            tiles[-1] += tile
            gained += tiles[-1]
            mergeable = 0
        else:
            tiles.append(tile)
            mergeable = tile
        travels.append((index, len(tiles) - 1))
    return SlidLine((*tiles, *(0,) * (len(line) - len(tiles))), gained, tuple(travels))


@lru_cache(maxsize=2048)
def slide_line(line: Line, backward: bool) -> SlidLine:
    if not backward:
        return slide_to_start(line)
    mirrored = slide_to_start(line[::-1])
    last = len(line) - 1
    travels = tuple((last - start, last - end) for start, end in mirrored.travels)
    return SlidLine(mirrored.line[::-1], mirrored.gained, travels)


def wrong_length(row: int, found: int, expected: int) -> InputError:
    column = min(found, expected) + 1
    return InputError("row_length", row=row, column=column, found=found, expected=expected)


def _read_tile(given: object, row: int, column: int) -> int:
    if not isinstance(given, (int, SupportsIndex)):  # which NumPy's integers are
        raise InputError("bad_tile", row=row, column=column, text=repr(given))
    tile = int(given)
    if tile and (tile < 2 or tile & (tile - 1)):
        raise InputError("bad_tile", row=row, column=column, text=str(tile))
    return tile


def _read_rows(given: Rows) -> tuple[Line, ...]:
    try:
        rows = [list(row) for row in given]
    except TypeError:
        raise InputError("not_rows") from None
    width = len(rows[0]) if rows else 0
    if any(len(line) != width for line in rows):  # the odd row is blamed, and a tie is the square's
        counts = Counter(map(len, rows))
        width = max(counts, key=lambda length: (counts[length], length == len(rows)))
    if not (1 <= len(rows) <= MAX_SIDE and 1 <= width <= MAX_SIDE):
        raise InputError("board_size", low=1, high=MAX_SIDE, height=len(rows), width=width)
    checked = []
    for row, line in enumerate(rows, 1):
        if len(line) != width:
            raise wrong_length(row, len(line), width)
        checked.append(tuple(_read_tile(tile, row, at) for at, tile in enumerate(line, 1)))
    return tuple(checked)


class Board:
    """Rows of tile values, with 0 for an empty cell. It never changes.

    >>> board = Board([[2, 2], [0, 4]])
    >>> board[1][1], board.slide("left").board.rows
    (4, ((4, 0), (4, 0)))
    """

    __slots__ = ("rows",)
    rows: tuple[Line, ...]

    def __init__(self, rows: Rows | str) -> None:
        checked = _read_rows(read_grid(rows) if isinstance(rows, str) else rows)
        object.__setattr__(self, "rows", checked)

    @classmethod
    def empty(cls, shape: Shape) -> Board:
        return cls([[0] * shape.width] * shape.height)

    @classmethod
    def parse(cls, text: str) -> Board:
        """Read `2,0/0,4`, or any other way of writing a grid that `formats.grid` knows."""
        return cls(text)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A board never changes. Make another, as in Board(rows).")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.rows == other.rows

    def __hash__(self) -> int:
        return hash(self.rows)

    def __getitem__(self, row: int) -> Line:
        if isinstance(row, tuple):
            raise TypeError("Write board[row][column] for a tile.")
        return self.rows[row]

    def __iter__(self) -> Iterator[Line]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __reduce__(self) -> tuple[type[Board], tuple[Rows]]:
        return Board, (self.rows,)

    def __repr__(self) -> str:
        return f"Board(rows={self.rows})"

    def __str__(self) -> str:
        return "/".join([",".join(map(str, row)) for row in self.rows])

    @property
    def shape(self) -> Shape:
        return Shape(len(self.rows), len(self.rows[0]))

    @property
    def largest(self) -> int:
        return max(map(max, self.rows))

    def lines(self, direction: Direction) -> tuple[Line, ...]:
        """The rows or the columns, whichever a slide in this direction runs along."""
        return tuple(zip(*self.rows, strict=False)) if direction.is_vertical else self.rows

    def slide(self, direction: Direction | str) -> Slide:
        """The board after this slide, and the points gained. Nothing spawns."""
        direction = read_direction(direction)
        backward = direction.is_backward
        slid = [slide_line(line, backward) for line in self.lines(direction)]
        lines, gains, _ = zip(*slid, strict=False)
        rows = tuple(zip(*lines, strict=False)) if direction.is_vertical else lines
        return Slide(_unchecked(rows), sum(gains))

    def can_slide(self, direction: Direction | str) -> bool:
        direction = read_direction(direction)
        backward = direction.is_backward
        for line in self.lines(direction):  # noqa: SIM110 (every move asks, and any() is slower)
            if slide_line(line, backward).line != line:
                return True
        return False

    def merges(self, direction: Direction) -> list[int]:
        """The tiles that this slide would make."""
        made = []
        for line in self.lines(direction):
            slid = slide_line(line, direction.is_backward)
            ends = {end for start, end in slid.travels if slid.line[end] != line[start]}
            made += [slid.line[end] for end in ends]
        return made

    def tiles(self) -> dict[Cell, int]:
        """Each tile by its cell, in reading order."""
        rows = enumerate(self.rows)
        return {(r, c): tile for r, row in rows for c, tile in enumerate(row) if tile}

    def empty_cells(self) -> list[Cell]:
        """The cells that hold no tile, in reading order."""
        return [(r, c) for r, row in enumerate(self.rows) for c, tile in enumerate(row) if not tile]

    def with_tile(self, cell: Cell, tile: int) -> Board:
        """Another board, with this tile, or 0, at (row, column)."""
        r, c = cell
        if not (0 <= r < len(self.rows) and 0 <= c < len(self.rows[0])):
            raise InputError("bad_cell", cell=str(cell), size=self.shape)
        row = self.rows[r]
        tile = _read_tile(tile, r + 1, c + 1)
        return _unchecked((*self.rows[:r], (*row[:c], tile, *row[c + 1 :]), *self.rows[r + 1 :]))


def _unchecked(rows: tuple[Line, ...]) -> Board:
    board = object.__new__(Board)
    object.__setattr__(board, "rows", rows)
    return board

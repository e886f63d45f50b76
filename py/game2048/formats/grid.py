"""Reading a grid of numbers, however a person or a spreadsheet wrote it."""

import re

from ..errors import InputError

MAX_TEXT = 100_000
MAX_DIGITS = 1_000
EMPTY_MARKS = (".", "-")
INVISIBLE = "\ufeff\u200b"


def read_grid(text: str) -> list[list[int]]:
    """Rows by line, slash or nested list; cells by space, tab, comma or semicolon."""
    if len(text) > MAX_TEXT:
        raise InputError("text_too_long", limit=MAX_TEXT)
    if not text.strip("0123456789,/"):  # the form that games are stored in, so worth a short cut
        try:
            return [list(map(int, row.split(","))) for row in text.split("/")]
        except ValueError:
            pass
    rows = [cells for row in _rows(text) if (cells := _cells(row))]
    if not rows:
        raise InputError("grid_empty")
    return [
        [_number(cell, row, column) for column, cell in enumerate(cells, 1)]
        for row, cells in enumerate(rows, 1)
    ]


def _rows(text: str) -> list[str]:
    text = text.translate(dict.fromkeys(map(ord, INVISIBLE))).strip()
    if text.startswith(("[", "(")):
        if text.count("[") + text.count("(") != text.count("]") + text.count(")"):
            raise InputError("grid_brackets")
        return re.split(r"[\[\]()]", text)
    rows = [row for line in text.splitlines() for row in line.split("/")]
    if len(rows) == 1 and "," in text:
        return text.split(";")  # 2,0;0,4
    return rows


def _cells(row: str) -> list[str]:
    """Separators after the last cell are ignored. A gap between two is kept, to be refused."""
    row = " ".join(row.split()).rstrip(",; ")
    return re.split(r" ?[,;] ?| ", row) if row else []


def _number(cell: str, row: int, column: int) -> int:
    cell = cell.strip("\"'")
    if cell in EMPTY_MARKS:
        return 0
    if not cell:
        raise InputError("blank_tile", row=row, column=column)
    if not cell.isdecimal() or len(cell) > MAX_DIGITS:
        raise InputError("bad_tile", row=row, column=column, text=cell)
    return int(cell)

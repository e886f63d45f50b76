"""What the commands read: files, standard input, and the judge's form of a board."""

import sys

from ..board import MAX_SIDE, Board, wrong_length
from ..errors import InputError
from ..files import MAX_BYTES, decode
from ..grid import MAX_TEXT, read_grid


class CommandError(Exception):
    """Bad input that only the command line meets, so it is told in English alone."""


def read_text(path: str) -> str:
    """`-` is standard input."""
    if path == "-":
        return decode(sys.stdin.buffer.read(MAX_BYTES + 1))
    try:
        with open(path, "rb") as file:
            return decode(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}.") from None


def read_problem(text: str) -> Board:
    """N, then N rows of N tiles. A judge reads it word by word, so one long line will do too."""
    if len(text) > MAX_TEXT:
        raise InputError("text_too_long", limit=MAX_TEXT)
    first, *lines = text.strip().splitlines() or [""]
    size, *words = first.replace(",", " ").replace(";", " ").split() or [""]
    size = size.strip("\"'")
    if not (size.isdecimal() and len(size) < 9 and 1 <= int(size) <= MAX_SIDE) or (words and lines):
        raise CommandError(f"the first line must be N, the board's size, from 1 to {MAX_SIDE}.")
    side = int(size)
    lines += (" ".join(words[start : start + side]) for start in range(0, len(words), side))
    rows = read_grid("\n".join(lines)) if lines else []
    if len(rows) != side:
        raise CommandError(f"N is {side}, but the number of rows is {len(rows)}.")
    for number, row in enumerate(rows, 1):
        if len(row) != side:
            raise wrong_length(number, len(row), side)
    return Board.of(rows)

"""Position codes: one hex digit a cell in reading order, which is its tile's exponent, or 0."""

import re

from ..board import Board, Shape
from ..errors import InputError
from ..game import USUAL_SHAPE

LARGEST_TILE = 2**0xF
SHORTEST = 8  # digits, unless the board has fewer cells. Less is taken for the start of a grid.

_CODE = re.compile(r"\s*(?:0x)?([0-9a-z]{4,})\s*", re.IGNORECASE | re.ASCII)


def read_code(text: str, shape: Shape) -> Board | None:
    """None if it does not look like one. A code has no shape, so it takes this one, or 4×4."""
    if not (found := _CODE.fullmatch(text)):
        return None
    code = found[1]
    if len(code) < min(SHORTEST, shape.height * shape.width):
        return None
    if wrong := re.search("[^0-9a-fA-F]", code):
        raise InputError("code_digit", text=wrong[0], number=wrong.start() + 1)
    fitting = [it for it in (shape, USUAL_SHAPE) if it.height * it.width == len(code)]
    if not fitting:
        raise InputError("code_length", found=len(code))
    width = fitting[0].width
    tiles = [2 ** int(digit, 16) if digit != "0" else 0 for digit in code]
    return Board([tiles[start : start + width] for start in range(0, len(code), width)])


def write_code(board: Board) -> str | None:
    """None if a tile is too large for one digit."""
    if board.largest > LARGEST_TILE:
        return None
    return "".join(f"{max(0, tile.bit_length() - 1):x}" for row in board for tile in row)

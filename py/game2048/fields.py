"""The parts of a record as text. Links, saves and backups all read and write them here."""

import binascii
import unicodedata
from typing import Any, TypeVar

from .board import Board, Shape
from .errors import InputError
from .game import Setup
from .moves import Moves
from .rules import RULE_SETS, Rules

SMALLEST_SIDE, LARGEST_SIDE = 2, 8  # of a board on the page
LARGEST_START_EXPONENT = 100
MAX_SEED = 200

Value = TypeVar("Value")
Fields = dict[str, Any]

_URL_SAFE = bytes.maketrans(b"+/", b"-_")
_STANDARD = bytes.maketrans(b"-_", b"+/")
_TWO_MOVES = {ord(f"{n:x}"): f"{n // 4}{n % 4}" for n in range(16)}


def to_base64(data: bytes) -> str:
    """URL-safe, without padding."""
    return binascii.b2a_base64(data).translate(_URL_SAFE, b"=\n").decode()


def from_base64(text: str) -> bytes:
    padded = text.encode().translate(_STANDARD) + b"=" * (-len(text) % 4)
    return binascii.a2b_base64(padded, strict_mode=True)


def checksum(text: str) -> str:
    return f"{binascii.crc32(text.encode(errors='replace')):08x}"


def pack_moves(moves: Moves) -> str:
    """Two bits a move, the first move highest, padded with zeros to whole bytes."""
    padded = moves.codes + "0" * (-len(moves) % 4)
    return to_base64(int(padded or "0", 4).to_bytes(len(padded) // 4))


def unpack_moves(text: str, count: int) -> Moves:
    try:
        data = from_base64(text)
    except ValueError:
        raise InputError("bad_field", name="moves") from None
    if len(data) != (count + 3) // 4:
        raise InputError("bad_field", name="moves")
    return Moves(data.hex().translate(_TWO_MOVES)[:count])


def read_shape(text: str) -> Shape:
    """`5` or `3x4`."""
    sides = [side.strip() for side in text.lower().replace("×", "x").split("x")]
    if len(sides) > 2 or not all(side.isdecimal() and len(side) < 9 for side in sides):
        raise InputError("bad_size", text=text)
    return _playable(Shape(int(sides[0]), int(sides[-1])))


def _playable(shape: Shape) -> Shape:
    if not SMALLEST_SIDE <= min(shape) <= max(shape) <= LARGEST_SIDE:
        raise InputError("board_size", low=SMALLEST_SIDE, high=LARGEST_SIDE, **shape._asdict())
    return shape


def read_rules(text: str) -> Rules:
    if rules := RULE_SETS.get(text.strip().lower()):
        return rules
    raise InputError("bad_rules", text=text, choices=tuple(RULE_SETS))


def read_seed(text: str) -> str:
    """Systems differ in how they spell é or 한, and both ways must deal the same game."""
    text = unicodedata.normalize("NFC", text)
    if len(text) > MAX_SEED:
        raise InputError("seed_too_long", limit=MAX_SEED)
    if any("\ud800" <= character <= "\udfff" for character in text):
        raise InputError("bad_field", name="seed")
    return text


def read_start(text: str) -> Board:
    """A position that a game on the page can start from."""
    board = Board.parse(text)
    _playable(board.shape)
    if not board.largest:
        raise InputError("no_tiles")
    if board.largest > 2**LARGEST_START_EXPONENT:
        raise InputError("tile_too_large", exponent=LARGEST_START_EXPONENT)
    return board


def field(fields: object, name: str, kind: type[Value]) -> Value:
    """One value from decoded JSON, of exactly this type. A number may not be negative."""
    value = fields.get(name) if isinstance(fields, dict) else None
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not kind or (isinstance(value, int) and value < 0):
        raise InputError("bad_field", name=name)
    return value


def check_version(version: int, newest: int) -> None:
    if version > newest:
        raise InputError("newer_format", version=version)
    if version < 1:
        raise InputError("bad_field", name="version")


def setup_fields(setup: Setup) -> Fields:
    return {
        "size": str(setup.shape),
        "rules": setup.rules.name,
        "seed": setup.seed,
        "start": str(setup.start or ""),
    }


def read_setup(fields: object) -> Setup:
    shape = read_shape(field(fields, "size", str))
    start = read_start(text) if (text := field(fields, "start", str)) else None
    if start and start.shape != shape:
        raise InputError("size_mismatch", size=shape, board=start.shape)
    seed, rules = read_seed(field(fields, "seed", str)), read_rules(field(fields, "rules", str))
    return Setup(seed, shape, rules, start)

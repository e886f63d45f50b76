"""The fields that links, saves and backups have in common, and the checks on each."""

import json
import re
import unicodedata
from collections.abc import Mapping
from typing import Any, TypeVar

from ..board import Board, Rows, Shape
from ..errors import InputError
from ..game import Setup
from ..modes import RULE_SETS, VARIANT_NAMES, VARIANTS
from ..rules import Rules
from ..saved_game import Edits, Metadata, Origin, Result, RivalResult, Split
from .grid import read_grid

SMALLEST_SIDE = 2  # the fewest cells along a side of a board on the page
LARGEST_SIDE = 8  # and the most
_SIDES = range(SMALLEST_SIDE, LARGEST_SIDE + 1)
SHAPES = tuple(Shape(height, width) for height in _SIDES for width in _SIDES)
LARGEST_START_EXPONENT = 100
SMALLEST_GOAL = 8  # a game may be dealt a 4
MAX_SEED = 200
MOST_DIGITS = 99  # the most digits in a score
LAST_TIME = 2**37  # seconds since 1970: thousands of years away, and still a date to a browser

Value = TypeVar("Value")
Fields = dict[str, Any]


def reader_for(version: int, readers: Mapping[int, Value]) -> Value:
    """Pick a version's reader from a format's table, which covers every version ever written."""
    if version in readers:
        return readers[version]
    if version > max(readers):
        raise InputError("newer_format", version=version)
    raise InputError("bad_field", name="version")


def read_json(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("not_json") from None


def read_shape(text: str) -> Shape:
    """Read a board's size, such as `5` or `3x4`."""
    sides = [side.strip() for side in text.lower().replace("×", "x").split("x")]
    if len(sides) > 2 or not all(side.isdecimal() and len(side) < 9 for side in sides):
        raise InputError("bad_size", text=text)
    return _playable(Shape(int(sides[0]), int(sides[-1])))


def _playable(shape: Shape) -> Shape:
    if not SMALLEST_SIDE <= min(shape) <= max(shape) <= LARGEST_SIDE:
        raise InputError("board_size", low=SMALLEST_SIDE, high=LARGEST_SIDE, **shape._asdict())
    return shape


def read_rules(text: str, mode: str = "") -> Rules:
    """The rule set with this name. `mode` is the field that names a variant of it."""
    name = text.strip().lower()
    variant = mode.strip().lower()
    if name not in RULE_SETS:
        raise InputError("bad_rules", text=text, choices=tuple(RULE_SETS))
    if mode and variant not in VARIANT_NAMES:
        raise InputError("bad_value", text=mode, name="mode", choices=VARIANT_NAMES)
    if mode and (name, variant) not in VARIANTS:
        raise InputError("mode_mismatch", mode=variant, rules=name)
    return VARIANTS[name, variant] if mode else RULE_SETS[name]


def read_goal(text: str) -> int:
    """Read the tile that is to win, such as `512` or `16,384`."""
    digits = re.sub(r"[, ](?=\d{3}\b)", "", text.strip())
    goal = int(digits) if digits.isdecimal() and len(digits) <= MOST_DIGITS else 0
    if goal.bit_count() != 1 or not SMALLEST_GOAL <= goal <= 2**LARGEST_START_EXPONENT:
        raise InputError("bad_goal", text=text, exponent=LARGEST_START_EXPONENT)
    return goal


def read_seed(text: str) -> str:
    """Check a seed, and unify the ways of encoding é or 한, so that all deal the same game."""
    text = unicodedata.normalize("NFC", text)
    if len(text) > MAX_SEED:
        raise InputError("seed_too_long", limit=MAX_SEED)
    if any("\ud800" <= character <= "\udfff" for character in text):
        raise InputError("bad_field", name="seed")
    return text


def read_start(given: Board | Rows | str, shape: Shape | None = None) -> Board:
    """Read a board that a game on the page can start from. A known `shape` helps to read a grid."""
    board = Board(read_grid(given, shape) if isinstance(given, str) else given)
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


def setup_fields(setup: Setup) -> Fields:
    return {
        "size": str(setup.shape),
        "rules": setup.rules.name,
        "seed": setup.seed,
        "start": str(setup.start or ""),
        **({"mode": setup.rules.variant} if setup.rules.variant else {}),
        **({"goal": str(setup.chosen_goal)} if setup.chosen_goal else {}),
    }


def read_setup(fields: object) -> Setup:
    shape = read_shape(field(fields, "size", str))
    start = read_start(text) if (text := field(fields, "start", str)) else None
    if start and start.shape != shape:
        raise InputError("size_mismatch", size=shape, board=start.shape)
    seed = read_seed(field(fields, "seed", str))
    rules = read_rules(field(fields, "rules", str), optional_field(fields, "mode", str) or "")
    goal = optional_field(fields, "goal", str)
    return Setup(seed, shape, rules, start).with_goal(read_goal(goal) if goal else 0)


def read_cursor(fields: object) -> int:
    cursor = field(fields, "cursor", int)
    if cursor > field(fields, "length", int):
        raise InputError("bad_field", name="cursor")
    return cursor


def metadata_fields(metadata: Metadata) -> Fields:
    """A game's metadata, ready for JSON. Rare fields are left out when empty, to save room."""
    rare = {
        "earned": result_values(metadata.best_reached),
        "unaided": result_values(metadata.best_unaided),
        "shares_win": metadata.shares_win,
        "clock": metadata.clock,
        "splits": list(map(list, metadata.splits)),
        "rival": list(metadata.rival or ()),
        "hints": metadata.hints,
        "parent": metadata.parent,
        "guided": metadata.is_guided,
        "target": metadata.target,
        "edits": list(map(list, metadata.edits)),
    }
    return {
        "origin": metadata.origin.value,
        "assisted": metadata.assisted,
        "celebrated": metadata.celebrated,
        "played": metadata.played,
        "copied": metadata.copied,
        "undos": metadata.undos,
        **{name: value for name, value in rare.items() if value},
    }


def optional_field(fields: object, name: str, kind: type[Value]) -> Value | None:
    """One value from decoded JSON, checked as by `field`, or None if it is null or left out."""
    is_given = isinstance(fields, dict) and fields.get(name) is not None
    return field(fields, name, kind) if is_given else None


def result_values(result: Result | None) -> list[int | None] | None:
    """A result as a list: score, largest tile, moves and undos, then hints if there were any."""
    return None if result is None else list(result if result.hints else result[:-1])


def read_result(fields: object, name: str) -> Result | None:
    values = optional_field(fields, name, list)
    if values is None:
        return None
    if len(values) not in (4, 5):
        raise InputError("bad_field", name=name)
    score, tile, moves, *hints = (read_number(value, name) for value in values[:3] + values[4:])
    if tile < 2 or tile & (tile - 1):
        raise InputError("bad_field", name=name)
    return Result(score, tile, moves, optional_field({name: values[3]}, name, int), *hints)


def read_number(value: object, name: str) -> int:
    """Check that a value is a whole number short enough to show. `name` is its field."""
    if (number := field({name: value}, name, int)) >= 10**MOST_DIGITS:
        raise InputError("bad_field", name=name)
    return number


def _read_split(values: object) -> Split:
    match values:
        case [tile, time, best]:
            known = None if best is None else read_number(best, "splits")
            return Split(read_number(tile, "splits"), read_number(time, "splits"), known)
    raise InputError("bad_field", name="splits")


def _read_edits(values: object) -> Edits:
    match values:
        case [str(sitting), changes]:
            return Edits(sitting, read_number(changes, "edits"))
    raise InputError("bad_field", name="edits")


def _read_rival(values: object) -> RivalResult | None:
    match values:
        case None:
            return None
        case [*numbers, bool(assisted)] if len(numbers) == len(RivalResult._fields) - 1:
            score, tile, moves, time = (read_number(value, "rival") for value in numbers)
            return RivalResult(score, tile, moves, time, assisted)
    raise InputError("bad_field", name="rival")


def read_played(fields: object) -> int:
    if (played := field(fields, "played", int)) > LAST_TIME:
        raise InputError("bad_field", name="played")
    return played


def read_metadata(fields: object) -> Metadata:
    """Read a game's metadata. Older data may lack fields, or name `unaided` `before_undo`."""
    try:
        origin = Origin(field(fields, "origin", str))
    except ValueError:
        raise InputError("bad_field", name="origin") from None
    flags = {name: field(fields, name, bool) for name in ("assisted", "celebrated", "copied")}
    return Metadata(
        origin,
        played=read_played(fields),
        undos=optional_field(fields, "undos", int),
        best_reached=read_result(fields, "earned"),
        best_unaided=read_result(fields, "unaided") or read_result(fields, "before_undo"),
        shares_win=bool(optional_field(fields, "shares_win", bool)),
        clock=read_number(optional_field(fields, "clock", int) or 0, "clock"),
        splits=tuple(map(_read_split, optional_field(fields, "splits", list) or ())),
        rival=_read_rival(optional_field(fields, "rival", list)),
        hints=read_number(optional_field(fields, "hints", int) or 0, "hints"),
        parent=optional_field(fields, "parent", str) or "",
        is_guided=bool(optional_field(fields, "guided", bool)),
        target=read_number(optional_field(fields, "target", int) or 0, "target"),
        edits=tuple(map(_read_edits, optional_field(fields, "edits", list) or ())),
        **flags,
    )

"""A whole game as the value of a link's `game` parameter: VERSION.FIELD.FIELD….CHECKSUM."""

import re
from typing import NamedTuple

from ..errors import InputError
from ..game import Record
from .fields import read_setup, reader_for, setup_fields
from .move_ranges import move_fields, read_move_range
from .packing import checksum, from_base64, to_base64

VERSION = 3  # the one that is written
ADDED_IN_2 = ("mode", "powerups", "spawns", "times")
ADDED_IN_3 = ("goal",)
MAX_MOVES = 1_000_000
MOST_PARTS = 15  # between dots, in any version


class SharedGame(NamedTuple):
    record: Record
    assisted: bool = False

    @property
    def check(self) -> str:
        """The checksum of its link, which names the game in the library."""
        return checksum(f"#game={write_shared_game(self)}")


def write_shared_game(shared: SharedGame) -> str:
    _check_length(len(shared.record.moves))
    fields = setup_fields(shared.record.setup) | move_fields(shared.record)
    parts = (
        VERSION,
        fields["size"],
        fields["rules"],
        to_base64(fields["seed"].encode()),
        to_base64(fields["start"].encode()),
        int(shared.assisted),
        fields["length"],
        fields["cursor"],
        fields["moves"],
        *(fields.get(name, "") for name in ADDED_IN_2 + ADDED_IN_3),
    )
    body = ".".join(map(str, parts))
    return f"{body}.{checksum(body)}"


def read_shared_game(text: str) -> SharedGame:
    """The game ends at its checksum, so whatever follows that is passed over."""
    text = re.sub(r"[\s>]+", "", text)  # mail wraps and quotes long lines
    parts = text.replace("…", "...").split(".", MOST_PARTS)  # an editor joins a run of dots
    if not (parts[0].isdecimal() and len(parts[0]) < 9):
        raise InputError("link_damaged")
    read = reader_for(int(parts[0]), READERS)
    for count, part in enumerate(parts[1:], 1):
        if part.startswith(checksum(".".join(parts[:count]))):
            return read(parts[1:count])
    raise InputError("link_damaged")


def _read_1(parts: list[str]) -> SharedGame:
    return _read_2(parts + [""] * len(ADDED_IN_2))


def _read_2(parts: list[str]) -> SharedGame:
    return _read_3(parts + [""] * len(ADDED_IN_3))


def _read_3(parts: list[str]) -> SharedGame:
    try:
        size, rules, packed_seed, packed_start, assisted, length, cursor, moves, *added = parts
        fields = dict(zip(ADDED_IN_2 + ADDED_IN_3, added, strict=True))
        seed = from_base64(packed_seed).decode()
        start = from_base64(packed_start).decode()
        count = int(length)
        at = int(cursor)
    except ValueError:
        raise InputError("link_damaged") from None
    _check_length(count)
    if assisted not in ("0", "1") or not 0 <= at <= count:
        raise InputError("link_damaged")
    fields |= {"size": size, "rules": rules, "seed": seed, "start": start, "moves": moves}
    record = Record.joined(read_setup(fields), [read_move_range(fields, count)], at)
    return SharedGame(record, assisted == "1")


def _check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise InputError("too_many_moves", limit=MAX_MOVES)


READERS = {1: _read_1, 2: _read_2, 3: _read_3}

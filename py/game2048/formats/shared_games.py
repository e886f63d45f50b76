"""A whole game as the value of a link's `game` parameter: VERSION.FIELD.FIELD….CHECKSUM."""

from typing import NamedTuple

from ..errors import InputError
from ..game import Record
from .fields import move_fields, read_setup, reader_for, setup_fields
from .packing import checksum, from_base64, to_base64, unpack_slides

VERSION = 1  # the one that is written
MAX_MOVES = 1_000_000
CHECKSUM_LENGTH = 8


class SharedGame(NamedTuple):
    record: Record
    assisted: bool = False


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
    )
    body = ".".join(map(str, parts))
    return f"{body}.{checksum(body)}"


def read_shared_game(text: str) -> SharedGame:
    text = "".join(text.split())  # mail programs wrap long lines
    version = text.partition(".")[0]
    if not (version.isdecimal() and len(version) < 9):
        raise InputError("link_damaged")
    read = reader_for(int(version), READERS)
    body, _, tail = text.rpartition(".")
    check, next_character = tail[:CHECKSUM_LENGTH], tail[CHECKSUM_LENGTH:][:1]
    runs_on = next_character.isascii() and next_character.isalnum()  # other text may follow a link
    if check != checksum(body) or runs_on:
        raise InputError("link_damaged")
    return read(body.split(".")[1:])


def _read_1(parts: list[str]) -> SharedGame:
    try:
        size, rules, packed_seed, packed_start, assisted, length, cursor, moves = parts
        seed, start = from_base64(packed_seed).decode(), from_base64(packed_start).decode()
        count, at = int(length), int(cursor)
    except ValueError:
        raise InputError("link_damaged") from None
    _check_length(count)
    if assisted not in ("0", "1") or not 0 <= at <= count:
        raise InputError("link_damaged")
    setup = read_setup({"size": size, "rules": rules, "seed": seed, "start": start})
    return SharedGame(Record(setup, unpack_slides(moves, count), at), assisted == "1")


def _check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise InputError("too_many_moves", limit=MAX_MOVES)


READERS = {1: _read_1}

"""A game in the player's collection, and its text in storage."""

import json
from enum import Enum
from typing import NamedTuple

from ..board import Board, Shape
from ..errors import InputError
from ..fields import (
    Fields,
    check_version,
    field,
    pack_moves,
    read_setup,
    setup_fields,
    unpack_moves,
)
from ..game import CHECKPOINT_EVERY, Game, Setup
from ..moves import Moves
from ..rules import Position

VERSION = 1
LAST_TIME = 2**37  # seconds since 1970: thousands of years away, and still a date to a browser

_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Origin(Enum):
    OWN = "own"
    DAILY = "daily"
    POSITION = "position"
    SHARED = "shared"


class Metadata(NamedTuple):
    """What is known about a game besides its record."""

    origin: Origin = Origin.OWN
    assisted: bool = False  # the coach helped
    celebrated: bool = False  # the win has been announced
    played: int = 0  # when it last changed, in seconds since 1970
    copied: bool = False  # branched from another game, and with no move of its own yet

    @property
    def counts(self) -> bool:
        """Whether the game may enter best scores and statistics."""
        return not (self.assisted or self.copied) and self.origin in (Origin.OWN, Origin.DAILY)

    def is_worth_keeping(self, moves: int) -> bool:
        """An ordinary deal that was never played is not."""
        return moves > 0 or self.origin is not Origin.OWN


class Entry(NamedTuple):
    id: str
    game: Game
    metadata: Metadata


class Summary(NamedTuple):
    """The part of a save that each move rewrites. It is enough to list the game."""

    setup: Setup
    metadata: Metadata
    position: Position
    cursor: int
    length: int
    last_moves: Moves  # those after the last whole block

    def is_won(self) -> bool:
        return self.setup.rules.is_won(self.position)

    def is_over(self) -> bool:
        return self.setup.rules.is_over(self.position)


def metadata_fields(metadata: Metadata) -> Fields:
    return metadata._asdict() | {"origin": metadata.origin.value}


def read_metadata(fields: object) -> Metadata:
    try:
        origin = Origin(field(fields, "origin", str))
    except ValueError:
        raise InputError("bad_field", name="origin") from None
    if (played := field(fields, "played", int)) > LAST_TIME:
        raise InputError("bad_field", name="played")
    flags = {name: field(fields, name, bool) for name in ("assisted", "celebrated", "copied")}
    return Metadata(origin, played=played, **flags)


def read_extent(fields: object) -> tuple[int, int]:
    """The cursor and the number of moves."""
    cursor, length = field(fields, "cursor", int), field(fields, "length", int)
    if cursor > length:
        raise InputError("bad_field", name="cursor")
    return cursor, length


def read_json(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("not_json") from None


def summary_text(game: Game, metadata: Metadata) -> str:
    setup, moves, cursor = game.setup, game.record.moves, game.cursor
    return _to_json(
        {
            "version": VERSION,
            **setup_fields(setup),
            **metadata_fields(metadata),
            "board": str(game.board),
            "score": game.score,
            "cursor": cursor,
            "length": len(moves),
            "moves": pack_moves(
                moves.between(len(moves) - len(moves) % CHECKPOINT_EVERY, len(moves))
            ),
        }
    )


def read_summary(text: str) -> Summary:
    fields = read_json(text)
    check_version(field(fields, "version", int), VERSION)
    setup = read_setup(fields)
    cursor, length = read_extent(fields)
    moves = unpack_moves(field(fields, "moves", str), length % CHECKPOINT_EVERY)
    position = _read_position(fields, setup.shape)
    return Summary(setup, read_metadata(fields), position, cursor, length, moves)


def block_text(game: Game, number: int) -> str:
    """The moves that lead up to checkpoint `number` (from 1), and that checkpoint."""
    moves = game.record.moves.between((number - 1) * CHECKPOINT_EVERY, number * CHECKPOINT_EVERY)
    board, score = game.checkpoints[number]
    return _to_json({"moves": pack_moves(moves), "board": str(board), "score": score})


def read_block(text: str, shape: Shape) -> tuple[Moves, Position]:
    fields = read_json(text)
    moves = unpack_moves(field(fields, "moves", str), CHECKPOINT_EVERY)
    return moves, _read_position(fields, shape)


def _read_position(fields: object, shape: Shape) -> Position:
    board = Board.parse(field(fields, "board", str))
    if board.shape != shape or not board.largest:
        raise InputError("bad_field", name="board")
    return Position(board, field(fields, "score", int))

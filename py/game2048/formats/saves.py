"""A game in storage: a summary that each move rewrites, and blocks of its earlier moves."""

import json
from functools import lru_cache
from typing import NamedTuple

from ..board import Board, Shape
from ..errors import InputError
from ..game import CHECKPOINT_EVERY, Game, MoveRange
from ..rules import Position
from ..saved_game import Metadata, Summary
from .fields import (
    Fields,
    field,
    metadata_fields,
    optional_field,
    read_cursor,
    read_json,
    read_metadata,
    read_setup,
    reader_for,
    setup_fields,
)
from .move_ranges import move_fields, move_range_fields, read_move_range, slide_digits
from .packing import checksum

VERSION = 6  # the one that is written

_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Block(NamedTuple):
    move_range: MoveRange
    checkpoint: Position  # the position after its moves
    previous: str = ""  # the checksum of the block before; empty in version 1

    @property
    def check(self) -> str:
        """A checksum that names the block, so two branches of a game never overwrite each other."""
        return _check(self.move_range, self.checkpoint)


@lru_cache(maxsize=2)  # every move asks for the last block's checksum
def _check(move_range: MoveRange, checkpoint: Position) -> str:
    _, *rare = move_range_fields(move_range).values()
    parts = (slide_digits(move_range.moves), checkpoint.board, checkpoint.score, *rare)
    return checksum(" ".join(map(str, parts)))


def _position_fields(position: Position) -> Fields:
    """A position, ready for JSON. What only Power-ups has is left out of other games."""
    rare = {
        "swaps": position.swaps,
        "removes": position.removes,
        "removed": position.removed,
        "ended": position.is_ended,
    }
    fields = {"board": str(position.board), "score": position.score}
    return fields | {name: value for name, value in rare.items() if value}


def block_of(game: Game, number: int) -> Block:
    """The moves that lead up to checkpoint `number` (from 1), and that checkpoint."""
    end = number * CHECKPOINT_EVERY
    return Block(game.record.move_range(end - CHECKPOINT_EVERY, end), game.checkpoints[number])


def write_summary(game: Game, metadata: Metadata) -> str:
    blocks = game.length // CHECKPOINT_EVERY
    fields = {
        "version": VERSION,
        **setup_fields(game.setup),
        **metadata_fields(metadata),
        **_position_fields(game.position),
        **move_fields(game.record, first=blocks * CHECKPOINT_EVERY),
    }
    if blocks:
        fields["block"] = block_of(game, blocks).check
    return _to_json(fields)


def write_block(game: Game, number: int) -> str:
    move_range, checkpoint, _ = block_of(game, number)
    return _to_json(
        {
            "version": VERSION,
            **move_range_fields(move_range),
            **_position_fields(checkpoint),
            "block": block_of(game, number - 1).check if number > 1 else "",
        }
    )


def read_summary(text: str) -> Summary:
    fields = read_json(text)
    return reader_for(field(fields, "version", int), SUMMARY_READERS)(fields)


def read_block(text: str, shape: Shape) -> Block:
    """Read a stored block. It outlives the summary written with it, so it has its own version."""
    fields = read_json(text)
    has_version = isinstance(fields, dict) and "version" in fields  # version 1 does not say
    version = field(fields, "version", int) if has_version else 1
    return reader_for(version, BLOCK_READERS)(fields, shape)


def _read_summary_1(fields: object) -> Summary:
    setup = read_setup(fields)
    length = field(fields, "length", int)
    return Summary(
        setup=setup,
        cursor=read_cursor(fields),
        length=length,
        last_moves=read_move_range(fields, length % CHECKPOINT_EVERY),
        position=_read_position(fields, setup.shape),
        metadata=read_metadata(fields),
    )


def _read_block_1(fields: object, shape: Shape) -> Block:
    return Block(read_move_range(fields, CHECKPOINT_EVERY), _read_position(fields, shape))


def _read_summary_2(fields: object) -> Summary:
    summary = _read_summary_1(fields)
    return summary._replace(
        last_block=field(fields, "block", str) if summary.length >= CHECKPOINT_EVERY else "",
    )


def _read_block_2(fields: object, shape: Shape) -> Block:
    return _read_block_1(fields, shape)._replace(previous=field(fields, "block", str))


def _read_position(fields: object, shape: Shape) -> Position:
    board = Board.parse(field(fields, "board", str))
    if board.shape != shape or not board.largest:
        raise InputError("bad_field", name="board")
    return Position(
        board,
        field(fields, "score", int),
        swaps=optional_field(fields, "swaps", int) or 0,
        removes=optional_field(fields, "removes", int) or 0,
        removed=optional_field(fields, "removed", int) or 0,
        is_ended=bool(optional_field(fields, "ended", bool)),
    )


# Versions 3 to 6 add only optional fields. A new number keeps an older release from dropping them.
SUMMARY_READERS = {1: _read_summary_1} | dict.fromkeys((2, 3, 4, 5, 6), _read_summary_2)
BLOCK_READERS = {1: _read_block_1} | dict.fromkeys((2, 3, 4, 5, 6), _read_block_2)

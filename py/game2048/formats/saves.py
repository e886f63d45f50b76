"""A game in storage: a summary that each move rewrites, and blocks of its earlier moves."""

import json
from typing import NamedTuple

from ..board import Board, Shape
from ..entry import Metadata, Summary
from ..errors import InputError
from ..game import CHECKPOINT_EVERY, Game
from ..moves import Moves
from ..rules import Position
from .fields import (
    field,
    metadata_fields,
    move_fields,
    optional_field,
    read_cursor,
    read_json,
    read_metadata,
    read_setup,
    reader_for,
    setup_fields,
)
from .packing import checksum, pack_slides, unpack_slides

VERSION = 2  # the one that is written

_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Block(NamedTuple):
    moves: Moves
    checkpoint: Position  # after them
    previous: str = ""  # the check of the block before; none in version 1

    @property
    def check(self) -> str:
        """It names the block, so two lines of one game never write over each other's."""
        return checksum(f"{self.moves.codes} {self.checkpoint.board} {self.checkpoint.score}")


def block_of(game: Game, number: int) -> Block:
    """The moves that lead up to checkpoint `number` (from 1), and that checkpoint."""
    end = number * CHECKPOINT_EVERY
    return Block(game.record.moves.between(end - CHECKPOINT_EVERY, end), game.checkpoints[number])


def write_summary(game: Game, metadata: Metadata, follows: str = "") -> str:
    blocks = game.length // CHECKPOINT_EVERY
    fields = {
        "version": VERSION,
        **setup_fields(game.setup),
        **metadata_fields(metadata),
        "board": str(game.board),
        "score": game.score,
        **move_fields(game.record, first=blocks * CHECKPOINT_EVERY),
    }
    if blocks:
        fields["block"] = block_of(game, blocks).check
    if follows:
        fields["follows"] = follows
    return _to_json(fields)


def write_block(game: Game, number: int) -> str:
    moves, checkpoint, _ = block_of(game, number)
    return _to_json(
        {
            "version": VERSION,
            "moves": pack_slides(moves),
            "board": str(checkpoint.board),
            "score": checkpoint.score,
            "block": block_of(game, number - 1).check if number > 1 else "",
        }
    )


def read_summary(text: str) -> Summary:
    fields = read_json(text)
    return reader_for(field(fields, "version", int), SUMMARY_READERS)(fields)


def read_block(text: str, shape: Shape) -> Block:
    """A block outlives the summary it was written with, so it has a version of its own."""
    fields = read_json(text)
    has_version = isinstance(fields, dict) and "version" in fields  # version 1 does not say
    version = field(fields, "version", int) if has_version else 1
    return reader_for(version, BLOCK_READERS)(fields, shape)


def _read_summary_1(fields: object) -> Summary:
    setup, length = read_setup(fields), field(fields, "length", int)
    return Summary(
        setup=setup,
        cursor=read_cursor(fields),
        length=length,
        last_moves=unpack_slides(field(fields, "moves", str), length % CHECKPOINT_EVERY),
        position=_read_position(fields, setup.shape),
        metadata=read_metadata(fields),
    )


def _read_block_1(fields: object, shape: Shape) -> Block:
    moves = unpack_slides(field(fields, "moves", str), CHECKPOINT_EVERY)
    return Block(moves, _read_position(fields, shape))


def _read_summary_2(fields: object) -> Summary:
    summary = _read_summary_1(fields)
    return summary._replace(
        last_block=field(fields, "block", str) if summary.length >= CHECKPOINT_EVERY else "",
        follows=optional_field(fields, "follows", str) or "",
    )


def _read_block_2(fields: object, shape: Shape) -> Block:
    return _read_block_1(fields, shape)._replace(previous=field(fields, "block", str))


def _read_position(fields: object, shape: Shape) -> Position:
    board = Board.parse(field(fields, "board", str))
    if board.shape != shape or not board.largest:
        raise InputError("bad_field", name="board")
    return Position(board, field(fields, "score", int))


SUMMARY_READERS = {1: _read_summary_1, 2: _read_summary_2}
BLOCK_READERS = {1: _read_block_1, 2: _read_block_2}

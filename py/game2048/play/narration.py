"""What a screen reader is told."""

from ..board import Board, Direction
from ..text import Translator
from .frame import Frame


def describe_move(
    words: Translator, direction: Direction, frame: Frame, width: int, score: int
) -> str:
    parts = [words.say(direction.name.lower()) + "."]
    if frame.merged:
        tiles = ", ".join(map(str, sorted(frame.merged.values(), reverse=True)[:4]))
        parts.append(words.say("said_merged", tiles=tiles, score=score))
    if frame.spawned is not None:
        row, column = divmod(frame.spawned, width)
        tile = frame.tiles[frame.spawned]
        parts.append(words.say("said_spawn", tile=tile, row=row + 1, column=column + 1))
    return " ".join(parts)


def describe_blocked(words: Translator, direction: Direction) -> str:
    return words.say("said_blocked", direction=words.say(direction.name.lower()))


def describe_board(words: Translator, board: Board) -> str:
    empty = words.say("empty")
    return " ".join(
        words.say("said_row", row=number, tiles=", ".join(str(tile or empty) for tile in row))
        for number, row in enumerate(board.rows, 1)
    )

"""What a screen reader is told."""

from ..board import Board, Direction
from ..text import say
from .frame import Frame


def describe_move(language: str, direction: Direction, frame: Frame, width: int, score: int) -> str:
    parts = [say(language, direction.name.lower()) + "."]
    if frame.merged:
        tiles = ", ".join(map(str, sorted(frame.merged, reverse=True)[:4]))
        parts.append(say(language, "said_merged", tiles=tiles, score=score))
    if frame.spawned is not None:
        row, column = divmod(frame.spawned, width)
        tile = frame.tiles[frame.spawned]
        parts.append(say(language, "said_spawn", tile=tile, row=row + 1, column=column + 1))
    return " ".join(parts)


def describe_board(language: str, board: Board) -> str:
    empty = say(language, "empty")
    return " ".join(
        say(language, "said_row", row=number, tiles=", ".join(str(tile or empty) for tile in row))
        for number, row in enumerate(board.rows, 1)
    )

"""A board as text for a person to read."""

from ..board import Board


def drawn(board: Board) -> str:
    width = len(str(board.largest))
    return "\n".join(" ".join(f"{tile or '.':>{width}}" for tile in row) for row in board)

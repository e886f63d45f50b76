"""The game of 2048. These names, and `game2048.coach.Coach`, are the public Python API."""

from .api import new_game, read_game, to_link
from .board import Board, Direction

__all__ = ["Board", "Direction", "new_game", "read_game", "to_link"]

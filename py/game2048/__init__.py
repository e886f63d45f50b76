"""The game of 2048. These two names, and `game2048.coach.Coach`, are the public Python API."""

from .board import Board, Direction

__all__ = ["Board", "Direction"]

"""The coach. It is given a board, never a seed, so it knows no more than the player does."""

from .advice import Coach

__all__ = ["Coach"]

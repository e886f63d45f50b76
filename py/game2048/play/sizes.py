"""The sizes of board that the page offers, and for what."""

from ..game import USUAL_SHAPE, Game

COMMON_SIZES = ("3x3", "4x4", "5x5", "6x6")
SIZES = (*COMMON_SIZES, "7x7", "8x8", "3x4", "2x4")  # the menu keeps the rest one level down


def is_reviewable(game: Game) -> bool:
    """It is here, and not in the coach, so that asking does not load the coach."""
    return game.cursor > 0 and game.board.shape == USUAL_SHAPE

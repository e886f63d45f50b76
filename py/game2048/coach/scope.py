"""Which games the coach can review. Everything that needs to know asks here."""

from ..game import Game
from .layouts import layout_for


def why_not_reviewable(game: Game) -> str:
    """The key of the message that says why, or nothing if the coach can review this game."""
    if not layout_for(game.board.shape):
        return "review_size"
    return "" if game.cursor else "review_needs"

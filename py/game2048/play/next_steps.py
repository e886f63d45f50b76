"""What a game offers besides its moves: a review, and the steps after its end."""

from ..coach.scope import why_not_reviewable
from ..modes import MODE_OF
from ..saved_game import Origin, SavedGame


def why_no_review(saved: SavedGame) -> str:
    """The key of the message that says why, or nothing if the coach will review this game."""
    game = saved.game
    is_too_soon = not (saved.allows_help or game.is_won() or game.is_over())
    return why_not_reviewable(game) or (f"review_{MODE_OF[game.rules].name}" if is_too_soon else "")


def next_steps(saved: SavedGame, is_minimal: bool) -> list[str]:
    """The ids of the buttons to offer at the end of a game, the main one first."""
    _, game, metadata = saved
    is_theirs = saved.is_someone_elses
    has_review = not why_no_review(saved)
    has_lost = metadata.rival is not None and not saved.has_beaten_target
    steps = {
        "daily-result": metadata.origin is Origin.DAILY,
        "beat-this": is_theirs,
        "rematch": has_lost,
        "guided": metadata.is_guided,
        "review": has_review,
        "replay": is_theirs and not has_review,
        "play-again": not (
            is_theirs or has_lost or metadata.is_guided or game.setup.is_set_position
        ),
        "same-start": game.setup.is_set_position,
    }
    return ["play-again"] if is_minimal else [name for name, applies in steps.items() if applies]

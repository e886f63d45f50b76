"""What the end of a game offers."""

from ..entry import Entry, Origin
from .entries import has_beaten_rival, is_someone_elses
from .sizes import is_reviewable


def next_steps(entry: Entry, is_minimal: bool) -> list[str]:
    """By the ids of their buttons, the main one first."""
    _, game, metadata = entry
    is_theirs, has_review = is_someone_elses(entry), is_reviewable(game)
    steps = {
        "daily-result": metadata.origin is Origin.DAILY,
        "beat-this": is_theirs,
        "rematch": metadata.rival is not None and not has_beaten_rival(entry),
        "review": has_review,
        "replay": is_theirs and not has_review,
        "play-again": not (is_theirs or game.setup.is_set_position),
        "same-start": game.setup.is_set_position,
    }
    return ["play-again"] if is_minimal else [name for name, applies in steps.items() if applies]

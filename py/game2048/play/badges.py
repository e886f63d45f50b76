"""The words that set a game apart from an ordinary one."""

from ..entry import Metadata, Origin
from ..game import Setup
from ..rules import CLASSIC
from ..text import Translator
from .daily import day_of


def badges(words: Translator, setup: Setup, metadata: Metadata) -> list[str]:
    keys = {
        f"rules_{setup.rules.name}": setup.rules is not CLASSIC,
        f"origin_{metadata.origin.value}": metadata.origin is not Origin.OWN,
        "assisted": metadata.assisted,
    }
    date = day_of(setup, metadata)
    return [words.say(key, date=date) for key, applies in keys.items() if applies]


def undo_count(words: Translator, undos: int | None) -> list[str]:
    """Nothing is claimed of a game whose undos were not counted."""
    if undos is None:
        return []
    return [words.say("undos", count=undos) if undos else words.say("no_undos")]


def standing(words: Translator, metadata: Metadata) -> list[str]:
    """What goes beside a game's score: its undos, and what counts if the coach helped."""
    earned = metadata.earned if metadata.assisted else None
    unaided = [words.say("before_help", score=earned.score)] if earned else []
    return undo_count(words, metadata.undos) + unaided

"""The words that set a game apart from an ordinary one."""

from ..entry import Metadata, Origin
from ..game import Setup
from ..rules import CLASSIC, Position
from ..text import Translator, shown_size
from .daily import day_of
from .timing import shown_time


def badges(words: Translator, setup: Setup, metadata: Metadata) -> list[str]:
    origin = "origin_imported" if setup.is_imported else f"origin_{metadata.origin.value}"
    keys = {
        "rules_timed": setup.is_timed,
        f"rules_{setup.rules.name}": setup.rules is not CLASSIC,
        origin: metadata.origin is not Origin.OWN,
        "assisted": metadata.assisted,
    }
    date = day_of(setup, metadata)
    return [words.say(key, date=date) for key, applies in keys.items() if applies]


def kind_name(words: Translator, setup: Setup) -> str:
    """Such as 4×4 · Classic. Games with one name share a best score."""
    names = badges(words, setup, Metadata()) or [words.say("rules_classic")]
    return " · ".join([shown_size(setup.shape), *names])


def in_hand(words: Translator, position: Position) -> list[str]:
    """For where there are no buttons to show them."""
    counts = {"swap": position.swaps, "remove": position.removes}
    return [f"{words.say(key)} ×{count}" for key, count in counts.items() if count]


def undo_count(words: Translator, undos: int | None) -> list[str]:
    """Nothing is claimed of a game whose undos were not counted."""
    if undos is None:
        return []
    return [words.say("undos", count=undos) if undos else words.say("no_undos")]


def standing(words: Translator, metadata: Metadata) -> list[str]:
    """What goes beside a game's score: its time or undos, and what counts if the coach helped."""
    if metadata.clock:
        return [shown_time(metadata.clock)]
    earned = metadata.earned if metadata.assisted else None
    unaided = [words.say("before_help", score=earned.score)] if earned else []
    return undo_count(words, metadata.undos) + unaided

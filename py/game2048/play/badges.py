"""The words that set a game apart from an ordinary one."""

from ..game import Setup
from ..rules import CLASSIC, Position
from ..saved_game import BOT, SHARED, Metadata, Origin
from ..text import Translator, shown_size, shown_time
from .daily import day_of


def badges(words: Translator, game_id: str, setup: Setup, metadata: Metadata) -> list[str]:
    origin = metadata.origin
    keys = {
        **_mode_keys(setup),
        _origin_key(game_id, setup, origin): origin is not Origin.OWN,
        "origin_position": setup.is_set_position,
        "goal_badge": setup.goal != CLASSIC.goal,
        "guided_badge": metadata.is_guided,
        "assisted": metadata.assisted and origin is not Origin.COACH,
    }
    date = day_of(setup, metadata)
    return [words.say(key, date=date, goal=setup.goal) for key, applies in keys.items() if applies]


def _origin_key(game_id: str, setup: Setup, origin: Origin) -> str:
    if game_id.startswith(BOT):
        return "origin_bot"
    if origin is Origin.SHARED and not game_id.startswith(SHARED):
        return "origin_continued"
    if origin is Origin.SHARED and setup.is_imported:
        return "origin_imported"
    return f"origin_{origin.value}"


def _mode_keys(setup: Setup) -> dict[str, bool]:
    rules = setup.rules
    return {f"rules_{name}": name not in ("", CLASSIC.name) for name in (rules.variant, rules.name)}


def kind_name(words: Translator, setup: Setup) -> str:
    """A name such as 4×4 · Classic. Games with one name share a best score."""
    keys = [key for key, applies in _mode_keys(setup).items() if applies] or ["rules_classic"]
    return " · ".join([shown_size(setup.shape), *map(words.say, keys)])


def in_hand(words: Translator, position: Position) -> list[str]:
    """The power-ups in hand, for where there are no buttons to show them."""
    counts = {"swap": position.swaps, "remove": position.removes}
    return [f"{words.say(key)} ×{count}" for key, count in counts.items() if count]


def help_counts(words: Translator, hints: int, undos: int | None) -> list[str]:
    """The numbers of hints and undos in words, leaving out any that is 0."""
    counts = {"hints": hints, "undos": undos}
    return [words.say(key, count=count) for key, count in counts.items() if count]


def help_taken(words: Translator, hints: int, undos: int | None) -> list[str]:
    """The hints and undos, or that there were none, if undos were counted from the start."""
    return help_counts(words, hints, undos) or ([words.say("no_help")] if undos == 0 else [])


def standing(words: Translator, metadata: Metadata) -> list[str]:
    """What goes beside a game's score in a list: its target, and its time or the help it took."""
    target = [words.say("target", score=metadata.rival.score)] if metadata.rival else []
    if metadata.clock:
        return [*target, shown_time(metadata.clock)]
    if not metadata.assisted:
        return target + help_taken(words, metadata.hints_counted, metadata.undos)
    best_reached = (
        [words.say("before_help", score=metadata.best_reached.score)]
        if metadata.best_reached
        else []
    )
    return target + help_counts(words, metadata.hints, metadata.undos) + best_reached

"""The words that set a game apart from an ordinary one."""

from ..entry import Metadata, Origin
from ..game import Setup
from ..rules import CLASSIC
from ..text import Translator


def badges(words: Translator, setup: Setup, metadata: Metadata) -> list[str]:
    keys = {
        f"rules_{setup.rules.name}": setup.rules is not CLASSIC,
        f"origin_{metadata.origin.value}": metadata.origin is not Origin.OWN,
        "assisted": metadata.assisted,
    }
    return [words.say(key) for key, applies in keys.items() if applies]

"""Settings and best scores. Each is a key of its own, so two tabs never undo each other's."""

from ..fields import checksum
from ..game import Setup
from ..text import languages
from .store import Store

SIZES = ("3x3", "4x4", "5x5", "6x6", "7x7", "8x8", "3x4", "2x4")
THRESHOLDS = range(4, 81)  # CSS pixels

# The values each setting may take. The first is its default.
SETTINGS = {
    "theme": ("system", "light", "dark"),
    "language": ("auto", *languages()),
    "keys": ("release", "press"),
    "letters": ("on", "off"),
    "arrows": ("off", "on"),
    "threshold": ("16", *map(str, THRESHOLDS)),
}


def category(setup: Setup) -> str:
    """Scores are compared within one shape and rule set."""
    return f"{setup.shape}:{setup.rules.name}"


class Profile:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.found_damage = False
        self.settings: dict[str, str] = {}
        self.reload()

    def reload(self) -> None:
        self.settings = {name: values[0] for name, values in SETTINGS.items()} | self.chosen()

    def chosen(self) -> dict[str, str]:
        """The settings that the player has set."""
        chosen = {}
        for name, values in SETTINGS.items():
            value = self._store.get(f"setting:{name}")
            if value in values:
                chosen[name] = value
            elif value is not None:
                self.keep_damaged(f"setting:{name}", value)
        return chosen

    def choose(self, name: str, value: str) -> None:
        self.settings[name] = value
        self._store.set(f"setting:{name}", value)

    def best(self, category: str) -> int:
        text = self._store.get(f"best:{category}") or "0"
        if text.isdecimal() and len(text) < 100:
            return int(text)
        self.keep_damaged(f"best:{category}", text)
        return 0

    def bests(self) -> dict[str, int]:
        return {category: self.best(category) for category in self._store.names("best:")}

    def raise_best(self, category: str, score: int) -> int:
        """Returns the best, which another tab may have taken higher."""
        best = self.best(category)
        if score > best:
            self._store.set(f"best:{category}", str(score))
        return max(best, score)

    def keep_damaged(self, key: str, text: str) -> None:
        """Copy a value that cannot be read to where nothing will write over it."""
        copy = f"kept:{key}:{checksum(text)}"
        if self._store.get(copy) is None:
            self._store.set(copy, text)
            self.found_damage = True

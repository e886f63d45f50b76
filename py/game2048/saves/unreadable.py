"""Stored text that cannot be read. It is kept as it is, in case a later release can read it."""

from collections.abc import Callable

from ..errors import InputError
from ..formats.fields import MOST_DIGITS, Fields, Value, field, read_json
from ..formats.packing import checksum
from ..steps import Steps, at_once
from .section import Section
from .store import Store


class Unreadable(Section[dict[str, str]]):
    """Holds copies of damaged values. In a backup, the library adds its damaged games to them."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.has_found_damage = False  # since the page was loaded

    def keep_copy(self, key: str, text: str, is_news: bool = True) -> None:
        """Copy a value to where nothing will write over it."""
        copy = f"kept:{key}:{checksum(text)}"
        if self._store.get(copy) is None:
            self._store.set(copy, text)
            self.has_found_damage |= is_news

    def read_json(self, key: str, reader: Callable[[object], Value]) -> Value | None:
        """What `reader` makes of the JSON under a key, or None. What it refuses is copied."""
        if (text := self._store.get(key)) is None:
            return None
        try:
            return reader(read_json(text))
        except InputError:
            self.keep_copy(key, text)
            return None

    def number(self, key: str) -> int | None:
        """The whole number stored under a key, or None. Any other text is copied as damaged."""
        text = self._store.get(key)
        if text and text.isdecimal() and len(text) <= MOST_DIGITS:
            return int(text)
        if text:
            self.keep_copy(key, text)
        return None

    def copies(self) -> dict[str, str]:
        return self._store.items("kept:")

    def with_originals(self) -> dict[str, str]:
        """The copies, and any damaged setting or score that nothing has replaced yet."""
        found = self.copies()
        for copy, text in list(found.items()):
            key = copy.removeprefix("kept:").rpartition(":")[0]
            if not key.startswith(("game:", "moves:")) and self._store.get(key) == text:
                found[key] = text
        return found

    def export(self) -> Steps[Fields]:
        return at_once({"unreadable": self.copies()})

    def read(self, backup: Fields) -> Steps[dict[str, str]]:
        items = field(backup, "unreadable", dict)
        for key, text in items.items():
            if not (key.startswith(("game:", "moves:", "kept:")) and isinstance(text, str)):
                raise InputError("bad_field", name="unreadable")
        return at_once(items)

    def merge(self, contents: dict[str, str]) -> Steps[int]:
        """Store the new texts, but none of a game whose id is taken: they could join that game."""
        taken_ids = set(self._store.names("game:"))
        count = 0
        for key, text in contents.items():
            kind, game_id, *_ = key.split(":")
            if self._store.get(key) is None and (kind == "kept" or game_id not in taken_ids):
                self._store.set(key, text)
                count += 1
        return at_once(count)

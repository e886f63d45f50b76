"""The bots that the player has written in the workshop. Each is a key of its own."""

import json
from itertools import count
from typing import NamedTuple

from ..formats.fields import LAST_TIME, Fields, field, read_number
from ..steps import Steps
from .section import Section
from .store import Store
from .unreadable import Unreadable


class Tally(NamedTuple):
    """What the workshop's deals came to: the mean score, and the largest tile of each game."""

    mean: int
    tiles: tuple[int, ...]


class Draft(NamedTuple):
    name: str  # of its file, without the .py
    source: str
    edited: int = 0  # when it was last stored, in seconds since 1970
    runs: tuple[Tally, ...] = ()  # oldest first


def _write(draft: Draft) -> Fields:
    return draft._asdict() | {"runs": [run._asdict() for run in draft.runs]}


def _read_tally(fields: object) -> Tally:
    tiles = (read_number(tile, "tiles") for tile in field(fields, "tiles", list))
    return Tally(read_number(field(fields, "mean", int), "mean"), tuple(tiles))


def _read(fields: object) -> Draft:
    name, source = (field(fields, it, str) for it in ("name", "source"))
    runs = tuple(map(_read_tally, field(fields, "runs", list)))
    return Draft(name, source, min(field(fields, "edited", int), LAST_TIME), runs)


class Drafts(Section[list[Draft]]):
    def __init__(self, store: Store, unreadable: Unreadable) -> None:
        self._store = store
        self._unreadable = unreadable

    def get(self, name: str) -> Draft | None:
        return self._unreadable.read_json(f"draft:{name}", _read)

    def newest_first(self) -> list[Draft]:
        drafts = filter(None, map(self.get, self._store.names("draft:")))
        return sorted(drafts, key=lambda draft: -draft.edited)

    def put(self, draft: Draft) -> Draft:
        self._store.set(f"draft:{draft.name}", json.dumps(_write(draft)))
        return draft

    def add(self, draft: Draft) -> Draft:
        """Store a draft beside the others. If its name is taken, it gets a number."""
        stem, _, number = draft.name.rpartition("-")
        stem = stem if stem and number.isdecimal() else draft.name
        name = draft.name
        numbers = count(2)
        while self._store.get(f"draft:{name}") is not None:
            name = f"{stem}-{next(numbers)}"
        return self.put(draft._replace(name=name))

    def remove(self, name: str) -> None:
        self._store.remove(f"draft:{name}")

    def export(self) -> Steps[Fields]:
        yield 0.0
        return {"drafts": list(map(_write, self.newest_first()))}

    def read(self, backup: Fields) -> Steps[list[Draft]]:
        yield 0.0
        return list(map(_read, field(backup, "drafts", list)))

    def merge(self, contents: list[Draft]) -> Steps[int]:
        """Add each draft, unless one that is here has its code and all of its runs."""
        held = self.newest_first()
        added = 0
        for draft in contents:
            if not any(it.source == draft.source and {*it.runs} >= {*draft.runs} for it in held):
                self.add(draft)
                added += 1
            yield 0.0
        return added

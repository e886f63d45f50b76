"""The bots that the player has written in the workshop. Each is a key of its own."""

import json
from itertools import count
from typing import NamedTuple

from ..errors import InputError
from ..formats.fields import Fields, field, read_number
from ..steps import Steps
from .section import Section
from .store import Store
from .unreadable import Unreadable

MOST_CHARACTERS = 100_000


class Tally(NamedTuple):
    """What the workshop's deals came to: the mean score, and the largest tile of each game."""

    mean: int
    tiles: tuple[int, ...]


class ScoredRun(NamedTuple):
    number: int  # from 1, in its draft
    source: str  # as it was then
    tally: Tally


class Draft(NamedTuple):
    name: str  # of its file, without the .py
    source: str
    edited: int = 0  # when it was last stored, in milliseconds since 1970
    runs: tuple[ScoredRun, ...] = ()  # oldest first


def _write(draft: Draft) -> Fields:
    runs = [{"number": it.number, "source": it.source, **it.tally._asdict()} for it in draft.runs]
    return draft._asdict() | {"runs": runs}


def _read_source(fields: object) -> str:
    if len(source := field(fields, "source", str)) > MOST_CHARACTERS:
        raise InputError("bad_field", name="source")
    return source


def _read_run(fields: object) -> ScoredRun:
    number, mean = (read_number(field(fields, it, int), it) for it in ("number", "mean"))
    tiles = tuple(read_number(tile, "tiles") for tile in field(fields, "tiles", list))
    return ScoredRun(number, _read_source(fields), Tally(mean, tiles))


def _read(fields: object) -> Draft:
    if not (name := field(fields, "name", str)):
        raise InputError("bad_field", name="name")
    runs = tuple(map(_read_run, field(fields, "runs", list)))
    return Draft(name, _read_source(fields), field(fields, "edited", int), runs)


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

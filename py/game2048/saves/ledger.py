"""A table of small facts about the player's progress. Each row is a key of its own."""

import json
import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..errors import InputError
from ..formats.fields import LAST_TIME, Fields, field
from ..steps import Steps
from .section import Section
from .store import Store
from .unreadable import Unreadable

Row = tuple[int, ...]
Rows = dict[str, Row]


class Table(NamedTuple):
    name: str  # in a backup, and at the start of each key
    row_name: str  # a pattern
    width: int  # the numbers in a row
    better: Callable[[Row, Row], Row]  # chooses between two rows of one name


DATE = r"\d{4}-\d\d-\d\d"
# By tile: when it was first made, or first made with no help.
FIRSTS = Table("firsts", r"\d{1,9}(-own)?", 1, min)
# By game: its reviewed moves, and then its mistakes of each `Habit`.
HABITS = Table("habits", r"[A-Za-z\d-]{1,100}", 8, max)
# By goal and seed: 1 if that try was won.
ENDGAMES = Table("endgames", r"\d{1,9}-\w{1,40}", 1, max)
# By date: 1 if the first answer to its puzzle was right.
PUZZLES = Table("puzzles", DATE, 1, max)
# By date: a friend's score in its daily game.
FRIENDS = Table("friends", DATE, 1, max)
TABLES = (FIRSTS, HABITS, ENDGAMES, PUZZLES, FRIENDS)


class Ledger(Section[Rows]):
    def __init__(self, store: Store, unreadable: Unreadable, table: Table) -> None:
        self._store = store
        self._unreadable = unreadable
        self._table = table
        self._group = f"{table.name}:"

    def get(self, name: str) -> Row | None:
        return self._unreadable.read_json(self._group + name, partial(self._checked, name))

    def rows(self) -> Steps[Rows]:
        found = {}
        for name in self._store.names(self._group):
            if row := self.get(name):
                found[name] = row
            yield 1.0
        return found

    def record(self, name: str, *row: int) -> bool:
        """Store a row, unless the stored one is better. Return whether anything changed."""
        held = self.get(name)
        if is_new := held is None or self._table.better(held, row) != held:
            self._store.set(self._group + name, json.dumps(row, separators=(",", ":")))
        return is_new

    def _checked(self, name: str, values: object) -> Row:
        table = self._table
        given = field({table.name: values}, table.name, list)
        row = tuple(field({table.name: value}, table.name, int) for value in given)
        if (
            len(row) != table.width
            or max(row) > LAST_TIME
            or not re.fullmatch(table.row_name, name)
        ):
            raise InputError("bad_field", name=table.name)
        return row

    def export(self) -> Steps[Fields]:
        return {self._table.name: (yield from self.rows())}

    def read(self, backup: Fields) -> Steps[Rows]:
        found = {}
        for name, values in field(backup, self._table.name, dict).items():
            found[name] = self._checked(name, values)
            yield 0.0
        return found

    def merge(self, contents: Rows) -> Steps[int]:
        count = 0
        for name, row in contents.items():
            count += self.record(name, *row)
            yield 0.0
        return count

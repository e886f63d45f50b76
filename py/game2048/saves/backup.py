"""Everything a player has stored as one file, and the merging of such a file."""

from typing import Any, NamedTuple

from ..errors import InputError
from ..formats.backups import read_backup, write_backup
from ..formats.fields import Fields
from ..steps import Steps
from . import Saves
from .ledger import TABLES
from .section import Section
from .store import Changes

Checked = dict[Section[Any], Any]  # what each section read


class Exported(NamedTuple):
    files: list[str]
    games: int


class Imported(NamedTuple):
    """How many of a backup's games were added, and how many were here already."""

    added: int
    known: int


def export_backup(saves: Saves) -> Steps[Exported]:
    parts: Fields = {}
    for section in saves.sections:
        exported = yield from section.export()
        for name, part in exported.items():  # several sections may add to one part
            parts[name] = parts[name] | part if name in parts else part
    return Exported((yield from write_backup(parts)), len(parts["games"]))


def export_unreadable(items: dict[str, str]) -> Steps[list[str]]:
    tables = ("settings", "bests", "splits", "days", "accuracy", "scorecards")
    parts: Fields = {name: {} for name in (*tables, *(it.name for it in TABLES))}
    parts |= {name: [] for name in ("lessons", "drills", "drafts", "games")}
    return write_backup(parts | {"unreadable": items})


def check_backup(saves: Saves, text: str) -> Steps[Checked]:
    """Check all of the file, replaying every game. Nothing is stored."""
    parts = read_backup(text)
    checked = {}
    for section in saves.sections:
        checked[section] = yield from section.read(parts)
    return checked


def merge_backup(saves: Saves, checked: Checked) -> Steps[Imported]:
    """Add whatever is new in a checked backup, or, if there is no room for all of it, nothing."""
    store = saves.store
    steps = _merge_sections(saves, checked)
    replaced: Changes = {}
    while True:
        try:
            with store.noting(replaced):  # not between steps, when the open game may be saved
                share = next(steps)
        except StopIteration as stop:
            imported: Imported = stop.value
            return imported
        if replaced and not store.is_saving:
            yield from _put_back(saves, replaced)
            raise InputError("no_room")
        yield share


def _merge_sections(saves: Saves, checked: Checked) -> Steps[Imported]:
    taken = {}
    for section, contents in checked.items():
        taken[section] = yield from section.merge(contents)
        yield 0.0
    while saves.store.is_writing:
        yield 1.0
    yield 1.0  # so that the caller sees whether all of it found room
    added = taken[saves.library]
    return Imported(added, known=len(checked[saves.library]) - added)


def _put_back(saves: Saves, replaced: Changes) -> Steps[None]:
    """Undo a merge's writes, the last first, so that no summary is left without its blocks."""
    for key, text in reversed(replaced.items()):
        if text is None:
            saves.store.remove(key)
        else:
            saves.store.set(key, text)
        yield 1.0

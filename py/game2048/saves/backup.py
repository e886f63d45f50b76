"""Everything a player has stored as one file, and the merging of such a file."""

from typing import Any, NamedTuple

from ..errors import InputError
from ..formats.backups import read_backup, write_backup
from ..formats.fields import Fields
from ..steps import Steps
from . import Saves
from .section import Section

Checked = dict[Section[Any], Any]  # what each section read


class Exported(NamedTuple):
    text: str
    games: int


class Imported(NamedTuple):
    """Numbers of games."""

    added: int
    known: int


def export_backup(saves: Saves) -> Steps[Exported]:
    parts: Fields = {}
    for section in saves.sections:
        exported = yield from section.export()
        for name, part in exported.items():  # several sections may add to one part
            parts[name] = parts[name] | part if name in parts else part
    return Exported(write_backup(parts), len(parts["games"]))


def check_backup(saves: Saves, text: str) -> Steps[Checked]:
    """Check all of the file, replaying every game. Nothing is stored."""
    parts, checked = read_backup(text), {}
    for section in saves.sections:
        checked[section] = yield from section.read(parts)
    return checked


def merge_backup(saves: Saves, checked: Checked) -> Imported:
    """Add whatever is new, or, if there is no room for all of it, nothing."""
    store = saves.store
    before = store.items()
    taken = {section: section.merge(contents) for section, contents in checked.items()}
    if not store.is_saving and (after := store.items()) != before:
        for key in after.keys() - before.keys():
            store.remove(key)
        for key, text in before.items() - after.items():
            store.set(key, text)
        raise InputError("no_room")
    added = taken[saves.library]
    return Imported(added, known=len(checked[saves.library]) - added)

"""Everything a player has stored, as one file, and the merging of such a file."""

import json
from contextlib import suppress
from typing import NamedTuple

from .. import fields
from ..errors import InputError
from ..fields import Fields, field
from ..game import Record, Setup
from ..steps import Steps, part
from .entry import Entry, metadata_fields, read_extent, read_json, read_metadata
from .library import Library
from .profile import SETTINGS, Profile
from .store import Store

FORMAT = "game2048-backup"
VERSION = 1
LONGEST_ID = 100
COPY = "copy-"  # begins the id of an imported game whose own was taken


class Backup(NamedTuple):
    entries: list[Entry]
    settings: dict[str, str]
    bests: dict[str, int]
    unreadable: dict[str, str]  # stored keys that the exporting page could not read, as they were


def write_backup(store: Store) -> Steps[tuple[str, int]]:
    """The file's text, and its number of games. One that an import would refuse goes as it is."""
    library, profile, ids = Library(store), Profile(store), store.names("game:")
    games: list[Fields] = []
    unreadable: dict[str, str] = {}
    for index, game_id in enumerate(ids):
        try:
            entry = library.load(game_id)
            if entry.metadata.is_worth_keeping(entry.game.length):
                written = _game_fields(entry)
                yield from part(_read_game(written), index, len(ids))
                games.append(written)
        except InputError:
            unreadable |= library.raw(game_id)
        yield (index + 1) / len(ids)
    bests = profile.bests()
    unreadable |= {f"kept:{name}": store.get(f"kept:{name}") or "" for name in store.names("kept:")}
    contents = {
        "format": FORMAT,
        "version": VERSION,
        "settings": profile.chosen(),
        "bests": {name: best for name, best in bests.items() if best},
        "games": games,
        "unreadable": unreadable,
    }
    return json.dumps(contents, indent=1) + "\n", len(games)


def _game_fields(entry: Entry) -> Fields:
    setup, moves, cursor = entry.game.setup, entry.game.record.moves, entry.game.cursor
    return {
        "id": entry.id,
        **fields.setup_fields(setup),
        **metadata_fields(entry.metadata),
        "score": entry.game.score,
        "cursor": cursor,
        "length": len(moves),
        "moves": fields.pack_moves(moves),
    }


def read_backup(text: str) -> Steps[Backup]:
    """Checks all of the file, replaying every game, before any of it is believed."""
    contents = read_json(text) if text.lstrip().startswith("{") else None
    if not isinstance(contents, dict) or contents.get("format") != FORMAT:
        raise InputError("not_backup")
    fields.check_version(field(contents, "version", int), VERSION)
    settings, bests, unreadable, games = (
        field(contents, "settings", dict),
        field(contents, "bests", dict),
        field(contents, "unreadable", dict),
        field(contents, "games", list),
    )
    # A later release may have more settings and rule sets, so their names are not held against it.
    settings = {
        name: settings[name]
        for name in settings
        if field(settings, name, str) in SETTINGS.get(name, ())
    }
    for name in bests:
        bests[name] = field(bests, name, int)
        if bests[name] >= 10**99:
            raise InputError("bad_field", name=name)
    for key, value in unreadable.items():
        if not (key.startswith(("game:", "moves:", "kept:")) and isinstance(value, str)):
            raise InputError("bad_field", name="unreadable")
    entries = []
    for index, game in enumerate(games):
        try:
            entries.append((yield from part(_read_game(game), index, len(games))))
        except InputError as error:
            raise InputError("in_game", number=index + 1, cause=error) from None
        yield (index + 1) / len(games)
    return Backup(entries, settings, bests, unreadable)


def _read_game(given: object) -> Steps[Entry]:
    game_id, metadata = field(given, "id", str), read_metadata(given)
    if not (game_id.isascii() and game_id.replace("-", "").isalnum()) or len(game_id) > LONGEST_ID:
        raise InputError("bad_field", name="id")
    cursor, length = read_extent(given)
    moves = fields.unpack_moves(field(given, "moves", str), length)
    game = yield from Record(fields.read_setup(given), moves, cursor).replay()
    if game.score != field(given, "score", int):
        raise InputError("bad_field", name="score")
    return Entry(game_id, game, metadata)


def merge(backup: Backup, store: Store) -> int:
    """Add whatever is new, or, if there is no room for all of it, nothing. Counts the games."""
    before = _contents(store)
    library, profile = Library(store), Profile(store)
    added = _merge_games(backup.entries, library)
    for name, best in backup.bests.items():
        profile.raise_best(name, best)
    for name in backup.settings.keys() - profile.chosen().keys():
        profile.choose(name, backup.settings[name])
    taken = set(store.names("game:"))
    for key, text in backup.unreadable.items():
        if store.get(key) is None and (key.startswith("kept:") or key.split(":")[1] not in taken):
            store.set(key, text)
    if not store.is_saving and (after := _contents(store)) != before:
        for key in after.keys() - before.keys():
            store.remove(key)
        for key, text in before.items() - after.items():
            store.set(key, text)
        raise InputError("no_room")
    return added


def _contents(store: Store) -> dict[str, str]:
    return {key: store.get(key) or "" for key in store.names("")}


def _merge_games(entries: list[Entry], library: Library) -> int:
    """A game replaces only an earlier stage of itself. One that went another way is kept too."""
    held: dict[Setup, list[Entry]] = {}
    for game_id in library.summaries()[0]:
        with suppress(InputError):
            entry = library.load(game_id)
            held.setdefault(entry.game.setup, []).append(entry)
    added = 0
    for game_id, game, metadata in entries:
        setup, moves = game.setup, game.record.moves
        relatives = held.get(setup, [])
        stages = [entry for entry in relatives if _may_be_one_game(entry.id, game_id)]
        if any(entry.game.record.moves.starts_with(moves) for entry in stages):
            continue
        earlier = [entry for entry in stages if moves.starts_with(entry.game.record.moves)]
        if replaced := max(earlier, key=lambda entry: entry.game.length, default=None):
            relatives.remove(replaced)
            game_id = replaced.id
            metadata = metadata._replace(assisted=metadata.assisted or replaced.metadata.assisted)
        else:
            while library.text(game_id) is not None:
                game_id = f"{COPY}{fields.checksum(game_id)}"
        library.save(Entry(game_id, game, metadata))
        added += 1
    return added


def _may_be_one_game(one_id: str, other_id: str) -> bool:
    """An import on either side may have renamed it."""
    return one_id == other_id or one_id.startswith(COPY) or other_id.startswith(COPY)

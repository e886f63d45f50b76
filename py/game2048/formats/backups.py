"""A backup file: its envelope and its games. Each section of `saves` fills in its own part."""

import json

from ..errors import InputError
from ..game import Record
from ..saved_game import SavedGame
from ..steps import Steps, part
from .fields import (
    Fields,
    field,
    metadata_fields,
    read_cursor,
    read_json,
    read_metadata,
    read_setup,
    reader_for,
    setup_fields,
)
from .files import MAX_BYTES
from .move_ranges import move_fields, read_move_range

FORMAT = "game2048-backup"
VERSION = 8  # the one that is written
LONGEST_ID = 100
FULLEST = MAX_BYTES * 0.95  # characters in a file, with room for an editor's line endings


def write_backup(parts: Fields) -> Steps[list[str]]:
    """The text of one file, or of as many as it takes for each to be small enough to import."""
    lines = []
    for index, game in enumerate(parts["games"]):
        lines.append(json.dumps(game))
        yield index / len(parts["games"])
    rest = json.dumps({"format": FORMAT, "version": VERSION, **parts, "games": []}, indent=1)
    files: list[list[str]] = [[]]
    size = len(rest)
    for line in lines:
        if files[-1] and size + len(line) > FULLEST:
            files.append([])
            size = len(rest)
        files[-1].append(line)
        size += len(line) + 2
    games = ('\n "games": [\n' + ",\n".join(file) + "\n ]" for file in files)
    return [rest.replace('\n "games": []', text, 1) + "\n" for text in games]


def read_backup(text: str) -> Fields:
    """The file's parts by name. Whatever its version, they come as the newest would have them."""
    contents = read_json(text) if text.lstrip().startswith("{") else None
    if not isinstance(contents, dict) or contents.get("format") != FORMAT:
        raise InputError("not_backup")
    return reader_for(field(contents, "version", int), READERS)(contents)


def _read_1(contents: Fields) -> Fields:
    return _read_2(contents | {"days": {}})


def _read_2(contents: Fields) -> Fields:
    return _read_3(contents | {"lessons": [], "drills": [], "accuracy": {}})


def _read_3(contents: Fields) -> Fields:
    return _read_4(contents | {"splits": {}})


def _read_4(contents: Fields) -> Fields:
    return _read_5(contents | {"scorecards": {}})


def _read_5(contents: Fields) -> Fields:
    """Read version 5, or version 6, which adds only an optional field."""
    tables = ("firsts", "habits", "endgames", "puzzles", "friends")
    return _read_7(contents | {name: {} for name in tables})


def _read_7(contents: Fields) -> Fields:
    return _read_8(contents | {"drafts": []})


def _read_8(contents: Fields) -> Fields:
    return contents


READERS = {
    1: _read_1,
    2: _read_2,
    3: _read_3,
    4: _read_4,
    5: _read_5,
    6: _read_5,
    7: _read_7,
    8: _read_8,
}


def write_saved_game(saved: SavedGame) -> Fields:
    game = saved.game
    return {
        "id": saved.id,
        **setup_fields(game.setup),
        **metadata_fields(saved.metadata),
        "score": game.score,
        **move_fields(game.record),
    }


def read_saved_game(fields: object) -> Steps[SavedGame]:
    """Read one game of a backup, replaying it and checking its score."""
    game_id = field(fields, "id", str)
    metadata = read_metadata(fields)
    if not (game_id.isascii() and game_id.replace("-", "").isalnum()) or len(game_id) > LONGEST_ID:
        raise InputError("bad_field", name="id")
    cursor = read_cursor(fields)
    move_range = read_move_range(fields, field(fields, "length", int))
    game = yield from Record.joined(read_setup(fields), [move_range], cursor).replay()
    if game.score != field(fields, "score", int):
        raise InputError("bad_field", name="score")
    return SavedGame(game_id, game, metadata)


def read_saved_games(games: list[object]) -> Steps[list[SavedGame]]:
    saved_games = []
    for index, fields in enumerate(games):
        try:
            saved_games.append((yield from part(read_saved_game(fields), index, len(games))))
        except InputError as error:
            raise InputError("in_game", number=index + 1, cause=error) from None
        yield (index + 1) / len(games)
    return saved_games

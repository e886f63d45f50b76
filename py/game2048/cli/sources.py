"""The games that a command is given: a shared link, or a file with a link, a replay or a backup."""

import os

from ..entry import Entry, Metadata, Origin
from ..formats.games import holds_game, read_played
from ..formats.vrs import decode
from ..saves import Saves
from ..saves.backup import check_backup
from ..steps import Steps, finish
from .progress import Progress
from .reading import CommandError, read_bytes

LINK_MARKS = ("=", "#", "%3d", "://")


class _NoStorage:
    """A backend that holds nothing, since checking a backup stores nothing."""

    def get(self, key: str) -> None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]:
        return []


def _looks_like_link(text: str) -> bool:
    return any(mark in text.lower() for mark in LINK_MARKS)


def _games_of_backup(text: str) -> Steps[list[Entry]]:
    """Every section is checked, so a file that passes here is one that the page would take."""
    saves = Saves(_NoStorage(), _NoStorage())
    checked = yield from check_backup(saves, text)
    return list(checked[saves.library])


def read_games(source: str) -> Entry | list[Entry]:
    """A backup's games, or the one game of anything else. Every move is replayed."""
    is_link = _looks_like_link(source) and not os.path.exists(source)
    text = source if is_link else decode(read_bytes(source))
    with Progress("Replaying") as progress:
        if not is_link and text.lstrip().startswith(("{", "[")):
            return finish(_games_of_backup(text), progress.show)
        if _looks_like_link(text) and not holds_game(text):
            raise CommandError("the link holds no played game. Use the one that Share gives.")
        game, assisted = finish(read_played(text), progress.show)
        return Entry("", game, Metadata(Origin.SHARED, assisted))

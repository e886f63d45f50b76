"""Replays a shared link or a backup, and prints what the moves come to."""

import os
from urllib.parse import unquote

from ..entry import Entry
from ..formats.links import read_link
from ..game import Game
from ..saves import Saves
from ..saves.backup import check_backup
from ..steps import Steps, finish
from .progress import Progress
from .reading import CommandError, read_text

LINK_MARKS = ("=", "#", "%3d", "://")


class _NoStorage:
    """A backend that holds nothing, since checking a backup stores nothing."""

    def get(self, key: str) -> None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]:
        return []


def describe(game: Game, assisted: bool) -> str:
    width = len(str(game.board.largest))
    lines = [" ".join(f"{tile or '.':>{width}}" for tile in row) for row in game.board.rows]
    lines += [f"Board: {game.board}", f"Score: {game.score}", f"Moves: {game.cursor}"]
    notes = {
        f"{game.rules.goal} was made.": game.is_won(),
        "No move is left.": game.is_over(),
        f"Undone moves: {game.length - game.cursor}": game.cursor < game.length,
        "It began from a set position.": game.setup.start is not None,
        "The coach helped.": assisted,
    }
    return "\n".join(lines + [note for note, applies in notes.items() if applies])


def _looks_like_link(text: str) -> bool:
    return any(mark in text.lower() for mark in LINK_MARKS)


def _games_of_backup(text: str) -> Steps[list[Entry]]:
    """Every section is checked, so a file that passes here is one that the page would take."""
    saves = Saves(_NoStorage(), _NoStorage())
    checked = yield from check_backup(saves, text)
    return list(checked[saves.library])


def verify(source: str) -> str:
    is_link = _looks_like_link(source) and not os.path.exists(source)
    text = source if is_link else read_text(source)
    with Progress("Replaying") as progress:
        if is_link or (_looks_like_link(text) and not text.lstrip().startswith(("{", "["))):
            shared = read_link(text).shared if "game=" in unquote(text).lower() else None
            if shared is None:
                raise CommandError("the link holds no played game. Use the one that Share gives.")
            return describe(finish(shared.record.replay(), progress.show), shared.assisted)
        entries = finish(_games_of_backup(text), progress.show)
    games = [f"Game {it.id}\n{describe(it.game, it.metadata.assisted)}" for it in entries]
    return "\n\n".join([*games, f"Games verified: {len(games)}"])

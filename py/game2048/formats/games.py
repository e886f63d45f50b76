"""A played game, from whichever text holds one: a shared link or a 2048verse replay."""

from urllib.parse import unquote

from ..errors import InputError
from ..game import Game
from ..steps import Steps
from .links import read_link
from .vrs import is_replay, read_replay


def holds_game(text: str) -> bool:
    """Whether it is meant to, though it may be damaged."""
    return is_replay(text) or "game=" in unquote(text).lower()


def read_played(text: str) -> Steps[tuple[Game, bool]]:
    """The game, with every move replayed, and whether the coach helped."""
    if is_replay(text):
        return (yield from read_replay(text)), False
    if not holds_game(text) or (shared := read_link(text).shared) is None:
        raise InputError("not_replay")
    return (yield from shared.record.replay()), shared.assisted

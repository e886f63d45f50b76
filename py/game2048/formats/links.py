"""Links: what a fragment asks for, and the fragments that the game hands out."""

import re
from contextlib import suppress
from datetime import date
from difflib import get_close_matches
from typing import NamedTuple
from urllib.parse import unquote

from ..board import Board, Shape
from ..errors import InputError
from ..game import USUAL_SHAPE, Setup
from ..rules import CLASSIC, Rules
from ..text import languages
from . import fields
from .look import CHOICES, Look
from .shared_games import SharedGame, read_shared_game, write_shared_game

MAX_LENGTH = 350_000  # characters: room for a million slides
ADDRESS_ROOM = 2_000  # of those, for what comes before the fragment
GAME_PARAMETERS = ("board", "size", "rules", "mode", "goal", "seed", "game")
PARAMETERS = (*GAME_PARAMETERS, *Look._fields, "daily")
PANELS = ("practice", "daily", "workshop")  # that a link opens by naming them
PUNCTUATION = " \t\r\n.,;:!?'\"`*_~)]}>/…’”»。、！？）」"  # what a chat app takes into a link
NEAR = 0.7  # how like a parameter's name a slip in typing it is, from 0 to 1

FRAGMENT = rf"(?i)(?:#|%23)(?=(?:{'|'.join(PARAMETERS)})(?:=|%3D))"
# A value that the game writes has its own = encoded, so whatever joins on `name=` ends the value.
SEPARATOR = r"(?i)&(?:amp;)*|(?:[?#]|%26|%3F)(?=[\w.-]{1,40}=)"


class FriendsDay(NamedTuple):
    """A friend's score in the daily game of a date."""

    day: str
    score: int


class Link(NamedTuple):
    board: Board | None = None
    shape: Shape | None = None
    rules: Rules | None = None
    seed: str | None = None
    goal: int = 0
    look: Look = Look()
    shared: SharedGame | None = None
    slips: tuple[tuple[str, str], ...] = ()  # names that were passed over, each with one like it
    friends_day: FriendsDay | None = None
    panel: str = ""  # to open
    is_replay: bool = False  # the shared game is to be watched, even if it has not ended

    def notices(self) -> list[InputError]:
        return [InputError("near_miss", name=name, meant=meant) for name, meant in self.slips]

    def starts_game(self) -> bool:
        return any((self.board, self.shape, self.rules, self.seed, self.goal))

    def setup(self, fresh_seed: str) -> Setup:
        """The setup that the link asks for. Defaults fill the gaps, never the reader's settings."""
        shape = self.board.shape if self.board else self.shape or USUAL_SHAPE
        setup = Setup(self.seed or fresh_seed, shape, self.rules or CLASSIC, self.board)
        return setup.with_goal(self.goal)


def read_link(text: str) -> Link:
    """Read a whole address, or only its fragment. Other text may stand round it."""
    if len(text) > MAX_LENGTH:
        raise InputError("link_too_long", limit=MAX_LENGTH)
    given = _parameters(_fragment(text.strip()))
    bare = {name: _first_word(value) for name, value in given.items()}
    shape = fields.read_shape(bare["size"]) if "size" in given else None
    unknown = (name for name in given if name not in PARAMETERS)
    rules = fields.read_rules(bare.get("rules", CLASSIC.name), bare.get("mode", ""))
    link = Link(
        board=_read_board(given["board"], shape) if "board" in given else None,
        shape=shape,
        rules=rules if "rules" in given or rules.variant else None,
        seed=fields.read_seed(given.get("seed", "").strip()) or None,
        goal=fields.read_goal(bare["goal"]) if "goal" in given else 0,
        look=_read_look(bare),
        shared=read_shared_game(given["game"]) if "game" in given else None,
        slips=tuple(
            (it, to) for it in unknown for to in get_close_matches(it, PARAMETERS, 1, NEAR)
        ),
        friends_day=_read_friends_day(given["daily"]) if given.get("daily") else None,
        panel=next((name for name in map(_first_word, given) if name in PANELS), ""),
        is_replay="watch" in map(_first_word, given),
    )
    if link.board and link.shape and link.board.shape != link.shape:
        raise InputError("size_mismatch", size=link.shape, board=link.board.shape)
    if link.shared and link.starts_game():
        raise InputError("link_mixed")
    return link


def _fragment(text: str) -> str:
    if start := re.search(FRAGMENT, text) or re.search("#|%23", text):
        text = text[start.end() :]
    text = re.split(r"\n\s*\n|\n-- ", text, maxsplit=1)[0]  # a paragraph or a signature follows
    first = re.split(SEPARATOR, text, maxsplit=1)[0]
    return text if "=" in first else _decoded(first) + text[len(first) :]  # encoded as a whole


def _parameters(fragment: str) -> dict[str, str]:
    given: dict[str, str] = {}
    for parameter in filter(str.strip, re.split(SEPARATOR, fragment)):
        name, _, value = parameter.partition("=")
        name = _decoded(name).strip().lower()
        is_last = name == "game" and len(value.split()) > 1  # words follow, with links of their own
        value = _decoded(value) if name in ("seed", "board") else unquote(value)
        if given.setdefault(name, value) != value and name in PARAMETERS:
            raise InputError("repeated_parameter", name=name)
        if is_last:
            break
    return given


def _first_word(value: str) -> str:
    """The value's first word, or all of the value if that is no word, so an error can quote it."""
    first = re.split(r"\s+(?![\s\d]|[xX×]\s*\d)", value.strip())[0].rstrip(PUNCTUATION)  # 3 x 4
    return first if re.fullmatch(r"[\w\s×-]*", first) else value.strip()


def _decoded(text: str) -> str:
    try:
        return unquote(text, errors="strict")
    except UnicodeError:
        raise InputError("bad_encoding") from None


def _read_board(text: str, shape: Shape | None) -> Board:
    try:
        return fields.read_start(text, shape)
    except InputError as error:  # a full stop may be an empty cell, so it is tried as one first
        try:
            return fields.read_start(re.sub(r"\s+[^\W\d]\D*$", "", text).rstrip(PUNCTUATION), shape)
        except InputError:
            raise error from None


def _read_friends_day(text: str) -> FriendsDay:
    """Read a date and a score, as in `2030-05-01-5120p`. The letter shows that nothing was cut."""
    if found := re.match(r"(?ai)\s*(\d{4}-\d\d-\d\d)-(\d{1,9})p", text):
        with suppress(ValueError):
            return FriendsDay(str(date.fromisoformat(found[1])), int(found[2]))
    raise InputError("link_damaged")


def _read_look(given: dict[str, str]) -> Look:
    chosen = {name: given[name].lower() for name in CHOICES if name in given}
    for name, value in chosen.items():
        if value not in CHOICES[name]:
            raise InputError("bad_value", text=given[name], name=name, choices=CHOICES[name])
    return Look(_read_language(given["lang"]) if "lang" in given else None, **chosen)


def _read_language(text: str) -> str:
    language = text.lower().replace("_", "-").partition("-")[0]
    if language not in languages():
        raise InputError("bad_language", text=text, choices=languages())
    return language


def game_fragment(shared: SharedGame) -> str:
    fragment = f"#game={write_shared_game(shared)}"
    if len(fragment) > MAX_LENGTH - ADDRESS_ROOM:
        raise InputError("game_too_long")
    return fragment


def position_fragment(board: Board, rules: Rules) -> str:
    return f"#board={board}" + ("" if rules is CLASSIC else f"&rules={rules.name}")


def daily_fragment(day: str, score: int) -> str:
    return f"#daily={day}-{score}p"

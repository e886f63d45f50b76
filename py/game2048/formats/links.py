"""Links: what a fragment asks for, and the fragments that the game hands out."""

from typing import NamedTuple
from urllib.parse import quote, unquote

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
GAME_PARAMETERS = ("board", "size", "rules", "mode", "seed", "game")
PARAMETERS = (*GAME_PARAMETERS, *Look._fields)
TRACKING = ("utm_", "fbclid", "gclid")
PUNCTUATION = " \t\r\n.,;:!?'\"`*_~)]}>/…’”»。、！？）」"  # what a chat app takes into a link


class Link(NamedTuple):
    board: Board | None = None
    shape: Shape | None = None
    rules: Rules | None = None
    seed: str | None = None
    is_timed: bool = False
    look: Look = Look()
    shared: SharedGame | None = None

    def starts_game(self) -> bool:
        return any((self.board, self.shape, self.rules, self.seed, self.is_timed))

    def setup(self, fresh_seed: str) -> Setup:
        """What is left out is the default, never the reader's setting: a link means one game."""
        shape = self.board.shape if self.board else self.shape or USUAL_SHAPE
        seed, rules = self.seed or fresh_seed, self.rules or CLASSIC
        return Setup(seed, shape, rules, self.board, self.is_timed)


def read_link(text: str) -> Link:
    """Read a whole address, or only its fragment."""
    if len(text) > MAX_LENGTH:
        raise InputError("link_too_long", limit=MAX_LENGTH)
    given = _parameters(text.strip())
    bare = {name: value.strip().rstrip(PUNCTUATION) for name, value in given.items()}
    rules = fields.read_rules(bare["rules"]) if "rules" in given else None
    link = Link(
        board=_read_board(given["board"]) if "board" in given else None,
        shape=fields.read_shape(bare["size"]) if "size" in given else None,
        rules=rules,
        seed=fields.read_seed(given.get("seed", "").strip()) or None,
        is_timed=fields.read_mode(bare.get("mode", ""), rules or CLASSIC),
        look=_read_look(bare),
        shared=read_shared_game(bare["game"]) if "game" in given else None,
    )
    if link.board and link.shape and link.board.shape != link.shape:
        raise InputError("size_mismatch", size=link.shape, board=link.board.shape)
    if link.shared and link.starts_game():
        raise InputError("link_mixed")
    return link


def _parameters(text: str) -> dict[str, str]:
    if "#" not in text:
        text = text.replace("%23", "#", 1)
    fragment = text.partition("#")[2] if "#" in text else text
    if "=" not in fragment:  # percent-encoded as a whole
        fragment = _decoded(fragment)
    given: dict[str, str] = {}
    for parameter in filter(str.strip, fragment.replace("&amp;", "&").split("&")):
        name, _, value = parameter.partition("=")
        name, value = _decoded(name).strip().lower(), _decoded(value)
        if name.startswith(TRACKING):
            continue
        if name not in PARAMETERS:
            raise InputError("unknown_parameter", name=name, choices=PARAMETERS)
        if given.setdefault(name, value) != value:
            raise InputError("repeated_parameter", name=name)
    return given


def _decoded(text: str) -> str:
    try:
        return unquote(text, errors="strict")
    except UnicodeError:
        raise InputError("bad_encoding") from None


def _read_board(text: str) -> Board:
    try:
        return fields.read_start(text)
    except InputError as error:  # a full stop may be an empty cell, so it is tried as one first
        try:
            return fields.read_start(text.rstrip(PUNCTUATION))
        except InputError:
            raise error from None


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


def challenge_fragment(setup: Setup) -> str:
    """The seed goes first, where punctuation after the link cannot become part of it."""
    where = f"board={setup.start}" if setup.start else f"size={setup.shape}"
    mode = f"&mode={fields.TIMED}" if setup.is_timed else ""
    return f"#seed={quote(setup.seed, safe='')}&{where}&rules={setup.rules.name}{mode}"


def position_fragment(board: Board, rules: Rules) -> str:
    return f"#board={board}" + ("" if rules is CLASSIC else f"&rules={rules.name}")

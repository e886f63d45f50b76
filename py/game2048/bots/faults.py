"""The ways in which a bot can fail, and the words for each."""

from enum import Enum

from ..board import DIRECTIONS
from ..errors import InputError
from ..formats.drawing import drawn
from ..game import Game
from ..text import Translator


class FaultKind(Enum):
    """Each value is the key of a message."""

    NOT_LOADED = "bot_not_loaded"
    NO_CHOOSE = "bot_no_choose"
    RAISED = "bot_raised"
    NO_MOVE = "bot_no_move"
    ILLEGAL = "bot_illegal"
    CRASHED = "bot_crashed"  # its whole Python ended, which only the workshop survives


class Fault(Exception):
    """`detail` is a traceback, or what was returned. `line` is in the bot's file, or 0."""

    def __init__(self, kind: FaultKind, detail: str = "", line: int = 0) -> None:
        super().__init__(kind, detail, line)
        self.kind = kind
        self.detail = detail
        self.line = line

    def headline(self, game: Game, words: Translator) -> str:
        return words.say(self.kind.value, move=game.cursor + 1, seed=game.setup.seed)

    def cause(self, game: Game, words: Translator) -> str:
        if self.kind is FaultKind.NO_MOVE:
            return InputError("bad_direction", text=self.detail).message(words)
        if self.kind is FaultKind.ILLEGAL:
            legal = ", ".join(way.name.lower() for way in DIRECTIONS if game.board.can_slide(way))
            return words.say("bot_cannot_slide", way=self.detail, legal=legal)
        return self.detail

    def board(self, game: Game, words: Translator) -> str:
        """The board at which it came, to look at and to paste. Nothing if the bot never loaded."""
        if self.kind in (FaultKind.NOT_LOADED, FaultKind.NO_CHOOSE):
            return ""
        return f"{drawn(game.board)}\n{words.say('board')}: {game.board}"

    def report(self, game: Game, words: Translator) -> str:
        parts = (self.headline(game, words), self.board(game, words), self.cause(game, words))
        return "\n".join(filter(None, parts))

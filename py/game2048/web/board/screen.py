"""The first screen, drawn from the session."""

from collections.abc import Iterable
from typing import NamedTuple

from ...board import Cell, Direction
from ...play.badges import badges
from ...play.narration import describe_blocked, describe_move
from ...play.session import Session
from ...rules import Position
from ...saves.library import Library
from ...text import Translator
from ..dom import Text, by_id, set_flag
from . import confetti
from .motion import Animator, float_up
from .outcome import Outcome
from .view import BoardView


class Status(NamedTuple):
    """What seldom changes from one move to the next, and so is drawn only when it does."""

    is_won: bool
    is_over: bool
    is_celebrating: bool
    has_new_best: bool
    can_undo: bool
    can_redo: bool


class Screen:
    def __init__(self, session: Session, words: Translator, library: Library) -> None:
        self._session, self._words = session, words
        self._board = BoardView(by_id("stage"), has_ids=True)
        self._score, self._best = Text(by_id("score")), Text(by_id("best"))
        self._moves, self._badges = Text(by_id("moves")), Text(by_id("badges"))
        self._goal, self._announcer = Text(by_id("goal")), Text(by_id("announcer"))
        self._gain = by_id("gain")
        self._gain_text, self._gain_animator = Text(self._gain), Animator([self._gain])
        self._outcome = Outcome(words, library)
        self._status: Status | None = None
        self._last_said = ""

    def draw(self, said: str = "") -> None:
        """`said` is for a screen reader."""
        game = self._session.game
        self._board.show(game.board)
        self._gain_animator.run([])
        self.draw_badges()
        self._goal.show(self._words.say("how_to_win", goal=game.rules.goal))
        self._status = None
        self._draw_numbers_and_status(said)

    def draw_badges(self) -> None:
        _, game, metadata = self._session.entry
        self._badges.show(" · ".join(badges(self._words, game.setup, metadata)))

    def draw_move(self, before: Position, direction: Direction, aloud: bool = True) -> None:
        after = self._session.game.position
        frame = self._board.slide(before.board, direction, after.board)
        if after.score > before.score:
            self._gain_text.show(f"+{self._words.number(after.score - before.score)}")
            self._gain_animator.run([(0, float_up())])
        width = len(after.board.rows[0])
        said = describe_move(self._words, direction, frame, width, after.score) if aloud else ""
        self._draw_numbers_and_status(said)

    def announce(self, text: str) -> None:
        """A live region is silent unless its text changes, so a repeat gets a trailing space."""
        self._last_said = text + "\N{NO-BREAK SPACE}" if text == self._last_said else text
        self._announcer.show(self._last_said)

    def highlight(self, cells: Iterable[Cell]) -> None:
        self._board.highlight(cells)

    def draw_blocked(self, direction: Direction) -> None:
        self._board.nudge(direction)
        self.announce(describe_blocked(self._words, direction))

    def celebrate(self) -> None:
        confetti.throw()

    def _draw_numbers_and_status(self, said: str) -> None:
        session, game = self._session, self._session.game
        cursor = game.cursor
        # Scripts read these three, and docs/interfaces.md promises them commas in every language.
        self._score.show(f"{game.score:,}")
        self._best.show(f"{session.best:,}")
        self._moves.show(f"{cursor:,}")
        status = Status(
            game.is_won(),
            game.is_over(),
            session.is_celebrating,
            session.has_new_best,
            can_undo=cursor > 0,
            can_redo=cursor < game.length,
        )
        if status != self._status:
            self._status = status
            said = f"{said} {self._draw_status(status)}".strip()
        if said:
            self.announce(said)

    def _draw_status(self, status: Status) -> str:
        """Returns the outcome in words, if there is one."""
        by_id("board").toggleAttribute("data-won", status.is_won)
        by_id("board").toggleAttribute("data-over", status.is_over)
        by_id("best-box").toggleAttribute("data-new", status.has_new_best)
        by_id("best-title").textContent = self._words.say(
            "new_best" if status.has_new_best else "best"
        )
        set_flag(by_id("undo"), "aria-disabled", not status.can_undo)
        set_flag(by_id("redo"), "aria-disabled", not status.can_redo)
        for name in ("hint", "autoplay"):
            set_flag(by_id(name), "aria-disabled", status.is_over)
        if status.is_over or status.is_celebrating:
            return self._outcome.show(self._session.entry)
        self._outcome.hide()
        return ""

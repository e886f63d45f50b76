"""The first screen, drawn from the session."""

from typing import NamedTuple

from js import document

from ...board import Direction
from ...moves import Move
from ...play.badges import badges, help_counts, in_hand
from ...play.narration import describe_blocked, describe_held, describe_move, describe_power_up
from ...play.session import Session
from ...play.times import time_taken
from ...rules import Position
from ...saves.scorecards import Scorecards
from ...text import Translator, shown_time
from ..dom import Text, by_id, set_flag
from ..tasks import Action
from .motion import Animator, float_up
from .outcome import Outcome
from .view import BoardView


class Status(NamedTuple):
    """What seldom changes from one move to the next, and so is drawn only when it does."""

    is_won: bool
    is_over: bool
    is_celebrating: bool
    has_new_best: bool
    has_beaten_target: bool
    can_undo: bool
    can_redo: bool
    allows_help: bool
    has_millions: bool  # of points, which need smaller figures


class Screen:
    def __init__(
        self, session: Session, words: Translator, scorecards: Scorecards, explain_ending: Action
    ) -> None:
        self._session = session
        self._words = words
        self.board = BoardView(by_id("stage"), has_ids=True)
        self._score = Text(by_id("score"))
        self._best = Text(by_id("best"))
        self._moves = Text(by_id("moves"))
        self._badges = Text(by_id("badges"))
        self._goal = Text(by_id("goal"))
        self._announcer = Text(by_id("announcer"))
        self._help = Text(by_id("help-taken"))
        self._gain = by_id("gain")
        self._gain_text = Text(self._gain)
        self._gain_animator = Animator([self._gain])
        self._outcome = Outcome(words, scorecards, explain_ending)
        self._status: Status | None = None
        self._last_said = ""

    def draw(self, said: str = "") -> None:
        """Draw everything, with no animation. `said` is for a screen reader."""
        game = self._session.game
        self.board.show(game.board)
        self._gain_animator.run([])
        self._goal.show(self._words.say("how_to_win", goal=game.goal))
        self._status = None
        self._draw_numbers_and_status(said)

    def draw_badges(self) -> None:
        saved = self._session.saved
        _, game, metadata = saved
        shown = badges(self._words, saved.id, game.setup, metadata)
        if saved.is_someone_elses:  # whose bar shows neither of these
            shown += in_hand(self._words, game.position)
            imported_time = [shown_time(metadata.clock)] if metadata.clock else []
            shown += time_taken(self._words, game) or imported_time
        if (target := metadata.score_to_beat) is not None:
            key = "target_passed" if saved.has_beaten_target else "target"
            shown.append(self._words.say(key, score=target))
        self._badges.show(" · ".join(shown))
        self._help.show(" · ".join(help_counts(self._words, metadata.hints, metadata.undos)))

    def draw_move(self, before: Position, move: Move, aloud: bool = True) -> None:
        game = self._session.game
        words = self._words
        after = game.position
        if isinstance(move, Direction):
            frame = self.board.slide(before.board, move, after.board)
            width = len(after.board.rows[0])
            said = describe_move(words, move, frame, width, after.score) if aloud else ""
        else:
            self.board.use_power_up(before.board, move, after.board)
            said = describe_power_up(words, before.board, move)
        if after.score > before.score:
            self._gain_text.show(f"+{words.number(after.score - before.score)}")
            self._gain_animator.run([(0, float_up())])
        if aloud and (after.swaps or after.removes):
            said = f"{said} {describe_held(words, before, game)}".strip()
        self._draw_numbers_and_status(said)

    def announce(self, text: str) -> None:
        """Tell a screen reader. It speaks only a change, so a repeat gets a trailing space."""
        self._last_said = text + "\N{NO-BREAK SPACE}" if text == self._last_said else text
        self._announcer.show(self._last_said)

    def draw_blocked(self, direction: Direction) -> None:
        self.board.nudge(direction)
        self.announce(describe_blocked(self._words, direction))

    def _draw_numbers_and_status(self, said: str) -> None:
        session = self._session
        saved = self._session.saved
        game = saved.game
        cursor = game.cursor
        is_over = game.is_over()
        # Scripts read these three, and docs/interfaces.md promises them commas in every language.
        self._score.show(f"{game.score:,}")
        self._best.show(f"{session.best:,}")
        self._moves.show(f"{cursor:,}")
        status = Status(
            game.is_won(),
            is_over,
            session.is_celebrating,
            session.has_new_best,
            saved.has_beaten_target,
            can_undo=cursor > 0,
            can_redo=cursor < game.length,
            allows_help=saved.allows_help,
            has_millions=game.score >= 1_000_000 or session.best >= 1_000_000,
        )
        if status != self._status:
            self._status = status
            said = f"{said} {self._draw_status(status)}".strip()
        if said:
            self.announce(said)

    def _draw_status(self, status: Status) -> str:
        """Draw the status, and return the outcome in words if there is one."""
        self.draw_badges()
        by_id("badges").toggleAttribute("data-beaten", status.has_beaten_target)
        by_id("board").toggleAttribute("data-won", status.is_won)
        by_id("board").toggleAttribute("data-over", status.is_over)
        by_id("page").toggleAttribute("data-millions", status.has_millions)
        by_id("best-box").toggleAttribute("data-new", status.has_new_best)
        by_id("best-title").textContent = self._words.say(
            "new_best" if status.has_new_best else "best"
        )
        set_flag(by_id("undo"), "aria-disabled", not status.can_undo)
        set_flag(by_id("redo"), "aria-disabled", not status.can_redo)
        for name in ("hint", "autoplay"):
            set_flag(by_id(name), "aria-disabled", status.is_over)
        document.documentElement.toggleAttribute("data-no-help", not status.allows_help)
        if status.is_over or status.is_celebrating:
            return self._outcome.show(self._session.saved)
        self._outcome.hide()
        return ""

"""A guided game's bar. It takes each move, and passes it on unless the coach stops it."""

from collections import deque

from ...board import Direction
from ...errors import InputError
from ...play.keys import Command, Intent
from .. import actions
from ..app import App
from ..bar import Bar
from ..dom import focus_board, icon, make
from ..host import wait_for_part
from ..tasks import Task, Wait, in_slices
from .imports import import_guide, in_turns


class GuideBar(Bar):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._moves: deque[Direction] = deque()  # made by the player, and not yet judged
        self._is_ready = False
        self._is_busy = False
        self._status = make("p", "note")
        self._retry = self.button("retry", self._start, "plain")
        end = self.button("end_guide", self._end, "plain")
        self.element.append(icon("hint"), self._status, self._retry, end)
        self._start()

    def handles(self, intent: Intent) -> bool:
        if intent in (Command.UNDO, Command.REDO):
            self._moves.clear()
        if not isinstance(intent, Direction) or not self._retry.hidden:
            return False
        if self._is_ready or not self._moves:  # a player who waits for the coach sees no new board
            self._moves.append(intent)
        if not self._is_busy:
            self.runner.run(self._watch())
        return True

    def _start(self) -> None:
        if self._retry.matches(":focus"):
            focus_board()
        self._retry.hidden = True
        self._is_ready = False
        self._status.textContent = self.say("guide_watching")
        self.runner.run(self._watch())

    def _end(self) -> None:
        session = self.app.session
        metadata = session.saved.metadata
        hints = metadata.hints_counted if session.game.length else metadata.hints
        session.save_metadata(metadata._replace(is_guided=False, hints=hints))
        focus_board()
        self.app.redraw(self.say("guide_ended"))

    def _watch(self) -> Task[None]:
        self._is_busy = True
        try:
            if not self._is_ready:
                yield Wait()  # the game is drawn first
                yield from wait_for_part(self.app.host, "features")
                yield from in_turns(import_guide())
            yield from self._judge_moves()
        except InputError as error:
            self._moves.clear()
            self._retry.hidden = False
            self._status.textContent = self.say("guide_absent")
            self.app.tell_load_failure(error)
        finally:
            self._is_busy = False

    def _judge_moves(self) -> Task[None]:
        from ...coach.files import files_to_advise
        from ...coach.guide import stop_for
        from ..coach_files import load_evaluators
        from .stop_card import StopCard

        app = self.app
        session = app.session
        while self._moves or not self._is_ready:
            game = session.game
            evaluators = yield from load_evaluators(
                app.host, files_to_advise(game.board), self._show_progress
            )
            if not self._is_ready:
                self._is_ready = True
                self._status.textContent = self.say("guide_watching")
            if not self._moves:
                break
            direction = self._moves.popleft()
            is_move = game.board.can_slide(direction) and not session.is_celebrating
            stop = (
                (yield from in_slices(stop_for(evaluators, game, direction))) if is_move else None
            )
            if session.game is not game or (app.activity and app.activity.back_steps):
                self._moves.clear()  # the player has turned to something else meanwhile
            elif stop:
                self._moves.clear()
                StopCard(app, stop)
            else:
                actions.move(app, direction)

    def _show_progress(self, share: float) -> None:
        self._is_ready = False
        self._status.textContent = self.say("coach_loading", share=share)

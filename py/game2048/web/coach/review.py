"""The coach's review of a game, filling in as it is worked out."""

from typing import Protocol

from ...coach.review import Report, Verdict
from ...entry import Entry
from ...play.coaching import Coaching, Phase, State
from ...play.sizes import is_reviewable
from ...play.tasks import Action
from ..board.viewer import Viewer
from ..dom import make
from ..panel import Panel
from ..timers import TIMERS
from .review_views import Comparison, Overview

REDRAW_SECONDS = 0.2


class Branch(Protocol):
    def __call__(self, entry: Entry, assisted: bool) -> None: ...


class Review:
    def __init__(
        self, panel: Panel, entry: Entry, coaching: Coaching, branch: Branch, retry: Action
    ) -> None:
        self._panel, self._entry, self._moves = panel, entry, entry.game.cursor
        self._coaching, self._branch, self._retry = coaching, branch, retry
        self._report = Report()
        self._reached = 0  # the last move looked at
        self._drawn_at = 0.0
        self._viewer = Viewer(panel, entry.game.cut(), self._compare)
        self._overview = Overview(panel, self._moves, self._choose)
        self._comparison = Comparison(panel, self._try_again)
        self._status = make("p", "note")
        self._bar = make("progress", value=0, aria_label=panel.say("review"))
        status = make("div", "stack tight", self._status, self._bar)
        self._working = make("div", "working", status, panel.button("cancel", self._stop))
        panel.open_in_columns(
            [self._working, *self._overview.elements],
            [self._viewer.element, self._comparison.element],
        )
        panel.on_close.append(coaching.cancel)
        # Building has taken long enough for one task.
        panel.runner.later(0, lambda: coaching.review(entry.game.record, self._add, self._draw))

    def _add(self, verdict: Verdict) -> None:
        self._reached = verdict.number
        self._report.add(verdict)
        self._overview.add(verdict)

    def _draw(self, state: State) -> None:
        say = self._panel.say
        match state.phase:
            case Phase.LOADING:
                self._show_progress(say("coach_loading", share=state.progress), state.progress)
            case Phase.THINKING if TIMERS.seconds() - self._drawn_at > REDRAW_SECONDS:
                self._drawn_at = TIMERS.seconds()
                text = say("reviewing", move=self._reached, count=self._moves)
                self._show_progress(text, self._reached / self._moves)
                self._overview.draw(self._report)
            case Phase.SHOWING:
                self._finish()
            case Phase.IDLE if state.error:
                self._working.hidden = True
                self._panel.warn(state.error, self._panel.button("retry", self._retry))

    def _show_progress(self, text: str, share: float) -> None:
        self._status.textContent = text
        self._bar.setAttribute("value", str(share))

    def _stop(self) -> None:
        self._panel.runner.stop()
        self._coaching.cancel()
        self._end(self._panel.say("review_stopped", move=self._reached, count=self._moves))
        self._panel.body.focus()

    def _finish(self) -> None:
        say, report = self._panel.say, self._report
        if report.costliest and self._viewer.game.cursor == self._moves:
            self._viewer.jump(report.costliest[0].number - 1)
        if ungraded := self._moves - len(report.verdicts):
            self._end(say("review_ungraded", count=ungraded))
        else:
            self._end("" if report.costliest else say("no_costly"))

    def _end(self, message: str) -> None:
        self._working.hidden = True
        self._overview.draw(self._report)
        self._compare()
        self._panel.tell(message)

    def _choose(self, number: int) -> None:
        self._viewer.jump(number - 1)
        self._comparison.reveal()

    def _compare(self) -> None:
        game = self._viewer.game
        self._overview.mark(game.cursor + 1)
        self._comparison.draw(game.board, self._report.verdicts.get(game.cursor + 1))

    def _try_again(self) -> None:
        at_this_move = self._entry._replace(game=self._viewer.game)
        self._panel.leave_for(lambda: self._branch(at_this_move, assisted=True))


def show(panel: Panel, entry: Entry, coaching: Coaching, branch: Branch, retry: Action) -> None:
    if is_reviewable(entry.game):
        Review(panel, entry, coaching, branch, retry)
    else:
        panel.open(make("p", "", panel.say("review_needs")))

"""The coach's review of a game, filling in as it is worked out."""

from time import perf_counter

from ...coach.network import Network
from ...coach.review import Report, Verdict, review
from ...entry import Entry
from ..app import App
from ..coaching.loader import loader_for
from ..coaching.review_views import Comparison, Overview
from ..dom import make
from ..panel import Panel
from ..tasks import Runner
from ..viewer import Viewer

REDRAW_SECONDS = 0.2


class Review:
    def __init__(self, panel: Panel, entry: Entry) -> None:
        self._panel, self._app, self._entry = panel, panel.app, entry
        self._report = Report()
        self._reached = 0  # the last move looked at
        self._drawn_at = 0.0
        self._viewer = Viewer(panel, entry.game.cut(), self._compare)
        self._overview = Overview(panel, entry.game.cursor, self._choose)
        self._comparison = Comparison(panel, self._try_again)
        self._status = make("p", "note")
        self._bar = make("progress", value=0, aria_label=self._app.say("review"))
        self._cancel = panel.button("cancel", self._stop)
        status = make("div", "stack tight", self._status, self._bar)
        self._working = make("div", "working", status, self._cancel)
        panel.open_in_columns(
            [self._working, *self._overview.elements],
            [self._viewer.element, self._comparison.element],
        )
        loader = loader_for(self._app)
        panel.on_close.append(loader.forget)
        panel.runner.later(0, lambda: loader.load(self._start, self._show_progress, self._fail))

    def _show_progress(self, text: str, share: float) -> None:
        self._status.textContent = text
        self._bar.setAttribute("value", str(share))

    def _fail(self, text: str) -> None:
        self._working.hidden = True
        again = self._panel.button("retry", lambda: show(self._app, self._entry))
        self._panel.tell(text, again, is_warning=True)

    def _start(self, network: Network) -> None:
        steps = review(network, self._entry.game.record, self._add)
        self._panel.runner.run(
            steps,
            lambda _: self._finish(),
            self._advance,
            lambda error: self._fail(self._app.explain("bad_save", error)),
        )

    def _add(self, verdict: Verdict) -> None:
        self._reached = verdict.number
        self._report.add(verdict)
        self._overview.add(verdict)

    def _advance(self, _: float) -> None:
        if perf_counter() - self._drawn_at > REDRAW_SECONDS:
            self._drawn_at, count = perf_counter(), self._entry.game.cursor
            text = self._app.say("reviewing", move=self._reached, count=count)
            self._show_progress(text, self._reached / count)
            self._overview.draw(self._report)

    def _stop(self) -> None:
        loader_for(self._app).forget()
        self._panel.runner.stop()
        count = self._entry.game.cursor
        self._end(self._app.say("review_stopped", move=self._reached, count=count))
        self._panel.body.focus()

    def _finish(self) -> None:
        say, report = self._app.say, self._report
        ungraded = self._entry.game.cursor - len(report.verdicts)
        if report.costliest and self._viewer.game.cursor == self._entry.game.cursor:
            self._viewer.jump(report.costliest[0].number - 1)
        if ungraded:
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
        retry = self._app.session.branch(
            self._entry._replace(game=self._viewer.game), assisted=True
        )
        self._panel.leave_for(lambda: self._app.open(retry))


def show(app: App, entry: Entry | None = None) -> None:
    """Importing, building and thinking each get a task of their own, to keep every task short."""
    Runner().later(0, lambda: _open(app, entry or app.session.entry))


def _open(app: App, entry: Entry) -> None:
    panel = Panel(app, "review")
    if entry.game.is_reviewable():
        Review(panel, entry)
    else:
        panel.open(make("p", "", app.say("review_needs")))

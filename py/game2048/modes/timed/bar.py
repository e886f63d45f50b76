"""The clock and the latest split. It tells the stopwatch when the board is out of sight."""

import time

from js import IntersectionObserver, IntersectionObserverEntry, document, window
from pyodide.ffi import create_proxy

from ...saved_game import Split
from ...text import shown_time
from ...web.app import App
from ...web.bar import Bar
from ...web.dom import Text, by_id, icon, make
from ...web.tasks import Task, Wait
from .splits import show_splits, split_parts
from .stopwatch import Stopwatch

TICK = 100  # milliseconds, as the clock shows tenths


class ClockBar(Bar):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._stopwatch = Stopwatch(app.session, app.saves.splits, time.monotonic)
        app.session.referee = self._stopwatch
        self._is_on_screen = self._is_page_open = True
        self._shown: Split | str | None = None
        face = make("span", id="clock", role="timer", translate="no", aria_label=self.say("clock"))
        self._face = Text(face)
        self._latest = make("span", "row", aria_live="polite")
        button = make("button", "plain", self._latest, icon("next"), id="splits")
        button.title = self.say("splits")
        self.element.className += " stays"  # so that the final time is on show
        self.element.append(icon("clock"), face, button)
        self._paused = make("p", "", self.say("clock_paused"), id="paused", hidden=True)
        by_id("stage").append(self._paused)
        self.on(button, "click", lambda _: show_splits(app))
        self.on(document, "visibilitychange", lambda _: self.follow_game())
        self.on(window, "pagehide", lambda _: self._note_page(is_open=False))
        self.on(window, "pageshow", lambda _: self._note_page(is_open=True))
        self._on_scroll = create_proxy(self._note_place)
        self._observer = IntersectionObserver.new(self._on_scroll)
        self._observer.observe(by_id("stage"))

    def follow_game(self) -> None:
        is_covered = self.app.is_board_covered
        is_shown = self._is_on_screen and self._is_page_open and not document.hidden
        self._stopwatch.set_in_sight(is_shown and not is_covered)
        _, game, metadata = self.app.session.saved
        # A panel may leave the board in view, so the tiles are hidden while the clock waits.
        self._paused.hidden = not (is_covered and game.length > 0 and not game.is_over())
        waiting = self.say("race_to" if game.length else "clock_waits", goal=game.goal)
        shown = metadata.splits[-1] if metadata.splits else waiting
        if shown != self._shown:
            self._shown = shown
            parts = split_parts(shown) if isinstance(shown, Split) else [shown]
            self._latest.replaceChildren(*parts)
        self.runner.run(self._tick())

    def close(self) -> None:
        super().close()
        self._stopwatch.leave()
        self._observer.disconnect()
        self._on_scroll.destroy()
        self._paused.remove()

    def _tick(self) -> Task[None]:
        self._face.show(shown_time(self._stopwatch.milliseconds))
        while self._stopwatch.is_running:
            yield Wait(TICK - self._stopwatch.milliseconds % TICK)
            self._face.show(shown_time(self._stopwatch.milliseconds))

    def _note_page(self, is_open: bool) -> None:
        self._is_page_open = is_open
        self.follow_game()

    def _note_place(self, changes: list[IntersectionObserverEntry], _: object) -> None:
        """Note whether the board is on screen, as a host page or practice may take it away."""
        self._is_on_screen = list(changes)[-1].isIntersecting
        self.follow_game()

"""The coach plays the open game until the player does anything."""

from functools import cache, partial
from typing import NamedTuple

from js import Event, window

from ...coach.advice import HINT_DEPTH, best_of, evaluate_moves
from ...coach.network import Network
from ...game import Record
from ...play.keys import LETTERS, Command
from ...steps import Steps
from ..app import App
from ..dom import by_id, focus, make, set_flag, set_icon
from ..panel import Controls
from ..tasks import Runner
from .hint import hint_for
from .loader import loader_for


class Pace(NamedTuple):
    pause: int  # milliseconds between moves
    depth: int


PACES = {
    "pace_slow": Pace(600, HINT_DEPTH),
    "pace_brisk": Pace(150, HINT_DEPTH),
    "pace_fast": Pace(25, 2),
    "pace_flat": Pace(0, 2),
}
OWN_CONTROLS = "#autoplay, #coach"


class Autoplay:
    def __init__(self, app: App) -> None:
        self._app = app
        self._runner, self._controls = Runner(), Controls(app)
        self._pace = "pace_brisk"
        self._network: Network | None = None
        self._left_at: Record | None = None  # the game as the coach left it; None when off
        self._is_moving = False
        app.watchers.append(self._stop_if_disturbed)
        hint_for(app).on_ask = lambda: self._stop() if self._left_at else None

    def toggle(self) -> None:
        app = self._app
        if self._left_at:
            return self._stop()
        if app.session.game.is_over():
            return app.toast.show(app.say("no_move"))
        hint_for(app).drop()
        self._left_at = app.session.game.record
        self._show_switch(True)
        self._controls.on(window, "keydown", self._on_key, capture=True)
        self._controls.on(window, "pointerdown", self._on_pointer, capture=True)
        loader_for(app).load_for(app.session.game.board, self._begin, self._stop)

    def _begin(self, network: Network | None) -> None:
        app, coach = self._app, by_id("coach")
        self._network = network
        buttons = (self._controls.button(pace, partial(self._set_pace, pace)) for pace in PACES)
        paces = make("div", "chips", *buttons, role="group", aria_label=app.say("speed"))
        coach.replaceChildren(paces)
        coach.hidden = False
        app.session.keep_going()
        app.mark_assisted(app.say("autoplay_on"))
        self._left_at = app.session.game.record  # marking may have made a copy
        self._set_pace(self._pace)

    def _set_pace(self, chosen: str) -> None:
        self._pace = chosen
        for pace, button in zip(PACES, by_id("coach").querySelectorAll("button"), strict=True):
            set_flag(button, "aria-pressed", pace == chosen)
        self._rest()

    def _rest(self) -> None:
        if self._app.session.game.is_over():
            self._stop(quietly=True)  # the outcome is being announced
        elif self._left_at:
            pause = PACES[self._pace].pause
            self._runner.later(
                pause, lambda: self._runner.run(self._play(), lambda _: self._rest())
            )

    def _play(self) -> Steps[None]:
        """One move, or, flat out, all of them."""
        app, (pause, depth) = self._app, PACES[self._pace]
        while self._left_at:
            game = app.session.game
            values = yield from evaluate_moves(self._network, game.board, game.rules, depth)
            if (direction := best_of(values)) is None:
                return
            self._is_moving = True
            app.move(direction, by_coach=True)
            self._is_moving, self._left_at = False, app.session.game.record
            if pause:
                return

    def _stop(self, quietly: bool = False) -> None:
        self._left_at = None
        self._runner.stop()
        self._controls.clear()
        loader_for(self._app).forget()
        self._show_switch(False)
        if by_id("coach").matches(":focus-within"):
            focus(by_id("game"))
        by_id("coach").hidden = True
        if not quietly:
            self._app.screen.announce(self._app.say("autoplay_off"))

    def _show_switch(self, is_on: bool) -> None:
        set_flag(by_id("autoplay"), "aria-pressed", is_on)
        set_icon(by_id("autoplay"), "pause" if is_on else "play")

    def _stop_if_disturbed(self) -> None:
        if not self._left_at or self._is_moving:
            return
        if self._app.is_dialog_open or self._left_at != self._app.session.game.record:
            self._stop()

    def _on_key(self, event: Event) -> None:
        """The keys that reach and work autoplay's own controls do not stop it."""
        has_letters = self._app.settings["letters"] == "on"
        is_switch = has_letters and LETTERS.get(event.code) is Command.AUTOPLAY
        is_press = event.key in ("Enter", " ") and event.target.closest(OWN_CONTROLS)
        if not (is_switch or is_press or event.key in ("Tab", "Shift")):
            self._stop()

    def _on_pointer(self, event: Event) -> None:
        if not event.target.closest(OWN_CONTROLS):
            self._stop()


@cache
def autoplay_for(app: App) -> Autoplay:
    return Autoplay(app)


def press(app: App) -> None:
    autoplay_for(app).toggle()

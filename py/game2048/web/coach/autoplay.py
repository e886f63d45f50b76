"""Autoplay: the coach plays on in a copy of the game, until almost any input stops it."""

from functools import partial
from typing import NamedTuple

from js import Event, document, navigator, window

from ...board import Direction
from ...coach.evaluators import STRONG_DEPTH, Evaluators, best_of, evaluate_moves
from ...coach.files import files_to_play
from ...errors import InputError
from .. import actions
from ..app import App
from ..dom import by_id, focus_board, make, set_flag, set_icon
from ..tasks import Task, Wait, in_slices
from .job import Job, check_coach_can_help

CHOICES = "#autoplay, #coach [aria-pressed=false]"  # the buttons that Enter and Space may press


class Pace(NamedTuple):
    name: str  # of its message
    pause: int  # milliseconds between moves
    depth: int


USUAL_PACE = Pace("pace_brisk", 150, STRONG_DEPTH)
PACES = (
    Pace("pace_slow", 600, STRONG_DEPTH),
    USUAL_PACE,
    Pace("pace_fast", 25, 2),
    Pace("pace_flat", 0, 2),
)


def toggle_autoplay(app: App) -> None:
    if isinstance(app.activity, Autoplay):
        return app.activity.close()
    if app.activity and app.activity.covers_board:  # the menu, where its button is
        app.activity.close()
        focus_board()
    if check_coach_can_help(app):
        autoplay = Autoplay(app)
        autoplay.runner.run(autoplay.play())


class Autoplay(Job):
    back_steps = 1
    pace = USUAL_PACE  # kept for the next time

    def play(self) -> Task[None]:
        session = self.app.session
        self._draw_switch(is_on=True)
        self.on(window, "keydown", self._on_key, capture=True)
        self.on(window, "pointerdown", self._on_pointer, capture=True)
        try:
            evaluators = yield from self.load(files_to_play(session.game.board))
        except InputError as error:
            if navigator.onLine:
                return self.fail(error)
            evaluators = Evaluators.joined([])  # which leaves the heuristic
            self.is_loading = False
            self.app.toast.show(self.say("autoplay_offline"))
        actions.keep_going(self.app)
        self._show_paces()
        while not session.game.is_over():
            if self.pace.pause:
                yield Wait(self.pace.pause)
            game = session.game
            search = evaluate_moves(evaluators, game.position, game.rules, self.pace.depth)
            direction = best_of((yield from in_slices(search)))
            if direction is None:  # only a power-up could help
                break
            self._move(direction)
        self.close(is_finished=True)

    def close(self, is_finished: bool = False) -> None:
        super().close()
        self._draw_switch(is_on=False)
        by_id("shelf").append(by_id("autoplay"))  # where it waits unseen, for scripts to click
        if not is_finished:  # the end of the game is announced by its card
            said = [self.say("autoplay_off"), by_id("notice").textContent]
            self.app.screen.announce(" ".join(said))

    def _move(self, direction: Direction) -> None:
        """Make a move, which is not read aloud and does not stop for the win."""
        session = self.app.session
        before = session.saved
        session.coach_move(direction)
        self.record = session.game.record  # so that its own move does not end it
        if session.is_celebrating:
            session.keep_going()
            self.app.screen.announce(self.say("autoplay_won", goal=session.game.goal))
        actions.show_move(self.app, before, direction, aloud=False)

    def _draw_switch(self, is_on: bool) -> None:
        switch = by_id("autoplay")
        set_flag(switch, "aria-pressed", is_on)
        set_icon(switch, "stop" if is_on else "robot")
        switch.querySelector("span").textContent = self.say("stop" if is_on else "autoplay")

    def _show_paces(self) -> None:
        buttons = [self.button(pace.name, partial(self._choose, pace)) for pace in PACES]
        buttons.append(by_id("autoplay"))
        paces = make("div", "chips", *buttons, role="group", aria_label=self.say("speed"))
        self.element.replaceChildren(paces)
        self.element.hidden = False
        self._choose(self.pace)
        self.app.screen.announce(self.say("autoplay_on"))

    def _choose(self, chosen: Pace) -> None:
        Autoplay.pace = chosen
        for pace, button in zip(PACES, self.element.querySelectorAll("button"), strict=False):
            set_flag(button, "aria-pressed", pace is chosen)

    def _on_key(self, event: Event) -> None:
        """A key stops autoplay and does nothing else, unless it reaches or chooses a speed."""
        is_choice = event.key in ("Enter", " ") and document.activeElement.matches(CHOICES)
        if is_choice or event.repeat or event.key in ("Tab", "Shift"):
            return
        self.close()
        event.stopPropagation()
        is_browsers = event.ctrlKey or event.metaKey or event.altKey or event.key.startswith("F")
        if not is_browsers:
            event.preventDefault()

    def _on_pointer(self, event: Event) -> None:
        if not (event.defaultPrevented or event.target.closest("#coach")):
            self.close()
            event.stopPropagation()  # so that it begins no swipe

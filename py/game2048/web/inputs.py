"""Keys, drags and buttons, turned into intents."""

from functools import partial

from js import Event, document, performance, window

from ..board import Direction
from ..play.gesture import Gesture, Point
from ..play.keys import Command, Key, Keyboard
from .app import App
from .dom import Action, by_id

FIELDS = "input, select, textarea, [contenteditable]"


def point_of(event: Event) -> Point:
    return event.clientX, event.clientY


class Inputs:
    def __init__(self, app: App) -> None:
        self._app = app
        self._keyboard, self._gesture = Keyboard(), Gesture()
        self._has_swiped = False
        # Input made while Python was starting waits in the browser's queue. Its time gives it away.
        self._live_since = performance.now()
        is_framed = document.documentElement.hasAttribute("data-framed")
        on = app.listeners.on
        on(window, "keydown", self._key_down)
        on(window, "keyup", self._key_up)
        on(window, "blur", lambda _: self._keyboard.forget())
        on(by_id("arena" if is_framed else "page"), "pointerdown", self._pointer_down)
        on(window, "pointerup", self._pointer_up)
        on(window, "pointercancel", lambda _: self._gesture.cancel())
        on(by_id("outcome"), "click", self._drop_click_after_swipe, capture=True)
        for command in (
            Command.NEW_GAME,
            Command.UNDO,
            Command.REDO,
            Command.HINT,
            Command.AUTOPLAY,
        ):
            self._button(command.value, partial(app.perform, command))
        for direction in Direction:
            self._button(f"move-{direction.name.lower()}", partial(app.move, direction))
        for name in ("menu", "share", "review", "daily"):
            self._button(name, partial(app.show_panel, name))
        self._button("play-again", partial(app.perform, Command.NEW_GAME))
        self._button("keep-going", app.keep_going)
        self._button("outcome-close", app.screen.hide_outcome)

    def _button(self, element_id: str, action: Action) -> None:
        def click(event: Event) -> None:
            if event.timeStamp >= self._live_since:
                action()

        self._app.listeners.on(by_id(element_id), "click", click)

    def _key_down(self, event: Event) -> None:
        if self._app.is_dialog_open or event.timeStamp < self._live_since:
            return
        if document.activeElement.matches(FIELDS):
            return
        control = event.ctrlKey or event.metaKey
        key = Key(event.code, event.key, control, event.altKey, event.shiftKey, event.repeat)
        settings = self._app.settings
        intent, claimed = self._keyboard.press(
            key, letters=settings["letters"] == "on", at_once=settings["keys"] == "press"
        )
        if claimed:
            event.preventDefault()
        if intent is not None:
            self._app.perform(intent)

    def _key_up(self, event: Event) -> None:
        intent = self._keyboard.release(event.code)
        is_scripted = intent is None and not (event.isTrusted or event.ctrlKey or event.metaKey)
        if is_scripted and self._app.settings["keys"] == "release":
            self._key_down(event)  # a bot need not send the press
            intent = self._keyboard.release(event.code)
        if intent is not None and not self._app.is_dialog_open:
            self._app.perform(intent)

    def _pointer_down(self, event: Event) -> None:
        self._has_swiped = False
        is_on_control = event.target.closest("button, #toast, #coach") and not event.target.closest(
            "#arena"
        )
        if event.button or is_on_control or event.timeStamp < self._live_since:
            self._gesture.cancel()
        else:
            self._gesture.press(event.pointerId, point_of(event), event.isPrimary)

    def _pointer_up(self, event: Event) -> None:
        drag = self._gesture.release(event.pointerId, point_of(event))
        if drag and (direction := drag.direction(int(self._app.settings["threshold"]))):
            self._has_swiped = True
            self._app.move(direction)

    def _drop_click_after_swipe(self, event: Event) -> None:
        """A mouse drag that starts and ends on one button would otherwise also press it."""
        if self._has_swiped and event.detail:
            event.stopPropagation()

"""One press is one action.

A press can put another control under the pointer: it opens or closes a panel, ends the game, or
shows the next notice. For a moment afterwards, such a control ignores a press at that spot.
A control that was there before takes every press, however quick.
"""

from math import cos, dist, inf, sin, tau
from typing import NamedTuple

from js import Element, Event, document, performance, window

from ..play.gesture import Point
from .dom import Listeners

DOUBLE_PRESS = 400  # milliseconds
FINGER = 32  # how far, in pixels, the second press of a double one may land
MOUSE = 8
CONTROLS = "button, summary, label, input, select, textarea, .plot, #pointer, [data-picking] td"
MEANING = ("value", "data-picked")  # a control is a new one when either attribute changes


class Seen(NamedTuple):
    """A control as the player saw it."""

    element: Element
    meaning: list[object]
    place: Point


def _seen(target: Element) -> Seen:
    control = target.closest(CONTROLS) or target
    box = control.getBoundingClientRect()
    return Seen(control, list(map(control.getAttribute, MEANING)), (box.left, box.top))


class Press:
    def __init__(self, event: Event) -> None:
        self.start = self.end = x, y = event.clientX, event.clientY
        self.ended_at = event.timeStamp
        self.reach = reach = MOUSE if event.pointerType == "mouse" else FINGER
        self._pressed = _seen(event.target)
        ring = ((x + reach * cos(tau * n / 8), y + reach * sin(tau * n / 8)) for n in range(8))
        found = (document.elementFromPoint(*point) for point in ring)
        self._beside = [_seen(it) for it in found if it and it.closest(CONTROLS)]

    def had(self, target: Element) -> bool:
        """Whether this was under the press, or beside it and has not moved."""
        seen = _seen(target)
        return seen[:2] == self._pressed[:2] or seen in self._beside

    def missed(self, target: Element) -> bool:
        """Whether this is a button, or part of a dialog, that came while the press was down."""
        if target.closest("button"):
            return not self.had(target)
        dialog = target.closest("dialog")
        return bool(dialog and not dialog.contains(self._pressed.element))

    def is_repeated_by(self, event: Event) -> bool:
        point = event.clientX, event.clientY
        is_near = min(dist(point, self.start), dist(point, self.end)) <= self.reach
        return is_near and event.timeStamp < self.ended_at + DOUBLE_PRESS


class Presses:
    """Filters presses. An ignored one gives no click, and its `pointerdown` is prevented."""

    def __init__(self, listeners: Listeners) -> None:
        self._last: Press | None = None  # that was not ignored
        self._is_ignoring = False
        self._released_at = 0.0
        listeners.on(window, "pointerdown", self._down, capture=True)
        listeners.on(window, "mousedown", self._drop_if_ignored, capture=True)
        listeners.on(window, "click", self._drop_if_ignored, capture=True)
        listeners.on(window, "pointerup", self._up)
        listeners.on(window, "pointercancel", self._up)
        listeners.on(window, "click", self._end)  # again, since acting on it takes time

    def _down(self, event: Event) -> None:
        last = self._last
        self._released_at = inf
        self._is_ignoring = bool(last and last.is_repeated_by(event) and not last.had(event.target))
        if self._is_ignoring:
            event.preventDefault()
        else:
            self._last = Press(event)

    def _drop_if_ignored(self, event: Event) -> None:
        """Drop an ignored press's click. One from a key, a script or a screen reader passes."""
        if not (event.detail and self._last and event.timeStamp < self._released_at + DOUBLE_PRESS):
            return
        if self._is_ignoring or self._last.missed(event.target):
            event.preventDefault()
            event.stopImmediatePropagation()

    def _up(self, event: Event) -> None:
        self._released_at = event.timeStamp
        self._end(event)

    def _end(self, event: Event) -> None:
        if self._last and not self._is_ignoring and (event.detail or event.type == "pointerup"):
            self._last.end = (event.clientX, event.clientY)
            self._last.ended_at = performance.now()

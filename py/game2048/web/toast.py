"""The message under the board, with at most one thing to do about it."""

from typing import NamedTuple

from ..play.tasks import Action
from .dom import Listeners, by_id

MOVES_SHOWN = 8


class Offer(NamedTuple):
    """A button beside the message."""

    text: str
    action: Action


class Message(NamedTuple):
    text: str
    offer: Offer | None = None


class Toast:
    """A passing message goes by itself. A warning stays beneath those until it is closed."""

    def __init__(self, listeners: Listeners) -> None:
        self._toast, self._text, self._button = map(by_id, ("toast", "notice", "notice-action"))
        self._passing: Message | None = None
        self._warning: Message | None = None
        self._moves_left = 0
        listeners.on(self._button, "click", lambda _: self._act())
        listeners.on(by_id("notice-close"), "click", lambda _: self._close())

    @property
    def is_quiet(self) -> bool:
        return not (self._passing or self._warning)

    def show(self, text: str, offer: Offer | None = None) -> None:
        self._passing, self._moves_left = Message(text, offer), MOVES_SHOWN
        self._draw()

    def warn(self, text: str, offer: Offer | None = None) -> None:
        self._warning = Message(text, offer)
        self.clear_passing()

    def clear_passing(self) -> None:
        self._passing = None
        self._draw()

    def clear_warning(self) -> None:
        self._warning = None
        self._draw()

    def count_move(self) -> None:
        self._moves_left -= 1
        if self._moves_left == 0:
            self.clear_passing()

    def _shown(self) -> Message:
        return self._passing or self._warning or Message("")

    def _draw(self) -> None:
        shown = self._shown()
        self._toast.className = "" if shown.text else "quiet"
        if self._text.textContent != shown.text:  # or it would be read aloud again
            self._text.textContent = shown.text
        self._button.textContent = shown.offer.text if shown.offer else ""
        self._button.hidden = not shown.offer

    def _close(self) -> None:
        if self._passing:
            self.clear_passing()
        else:
            self.clear_warning()

    def _act(self) -> None:
        offer = self._shown().offer
        self.clear_passing()
        if offer:
            offer.action()

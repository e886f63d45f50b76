"""The message under the board, with at most one thing to do about it."""

from .dom import Action, Listeners, by_id

MOVES_SHOWN = 8


class Notice:
    def __init__(self, listeners: Listeners) -> None:
        self._toast, self._text, self._button = map(by_id, ("toast", "notice", "notice-action"))
        self._action: Action | None = None
        self._moves_left = 0  # until it goes by itself; negative if it never does
        listeners.on(self._button, "click", lambda _: self._act())
        listeners.on(by_id("notice-close"), "click", lambda _: self.clear())

    def show(
        self, text: str, action: tuple[str, Action] | None = None, lasting: bool = False
    ) -> None:
        self._toast.className = "" if text else "quiet"
        self._text.textContent = text
        self._button.textContent, self._action = action or ("", None)
        self._button.hidden = action is None
        self._moves_left = -1 if lasting else MOVES_SHOWN

    def clear(self) -> None:
        self.show("")
        self._moves_left = 0

    def clear_passing(self) -> None:
        """Clear it unless it is lasting."""
        if self._moves_left > 0:
            self.clear()

    def count_move(self) -> None:
        if self._moves_left == 1:
            self.clear()
        elif self._moves_left > 1:
            self._moves_left -= 1

    def _act(self) -> None:
        action = self._action
        self.clear()
        if action:
            action()

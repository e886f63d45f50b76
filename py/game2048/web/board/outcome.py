"""The card over the board when a game is won or over."""

from js import Event, document, performance, window

from ...entry import Entry, Origin
from ...play.badges import standing
from ...play.sizes import is_reviewable
from ...text import Translator
from ..dom import Listeners, by_id, focus

GUARD = 400  # milliseconds in which the card ignores keys, as the player may still be tapping


class Outcome:
    def __init__(self, words: Translator) -> None:
        self._words, self._card = words, by_id("outcome")
        self._shown_at: float | None = None
        self._listeners = Listeners()  # only while it shows

    def show(self, entry: Entry) -> str:
        """Returns what it says."""
        game, say = entry.game, self._words.say
        is_over = game.is_over()
        ending = "won_and_over" if game.is_won() else "over"
        title = say(ending if is_over else "won", goal=game.rules.goal)
        score = say("final_score" if is_over else "score_so_far", score=game.score)
        by_id("outcome-title").textContent = title
        by_id("outcome-score").textContent = score
        by_id("outcome-note").textContent = " · ".join(standing(self._words, entry.metadata))
        shown_buttons = {
            "keep-going": not is_over,
            "play-again": is_over,
            "review": is_over and is_reviewable(game),
            "daily": is_over and entry.metadata.origin is Origin.DAILY,
            "outcome-close": is_over,
        }
        for button_id, is_shown in shown_buttons.items():
            by_id(button_id).hidden = not is_shown
        if self._shown_at is None:
            self._card.hidden, self._shown_at = False, performance.now()
            self._listeners.on(window, "keydown", self._on_key)
            focus(self._card)  # not one of its buttons, which a key still being tapped would press
        return f"{title} {score}"

    def hide(self) -> None:
        if self._card.contains(document.activeElement):
            focus(by_id("game"))
        self._card.hidden, self._shown_at = True, None
        self._listeners.clear()

    def _on_key(self, event: Event) -> None:
        """Enter and Space press the main button, unless another has the focus. Escape dismisses."""
        focused = document.activeElement
        if focused.closest("dialog") or event.ctrlKey or event.metaKey or event.altKey:
            return
        if event.key == "Escape":
            buttons = "#keep-going, #outcome-close"
        elif event.key in ("Enter", " ") and not focused.matches("button"):
            buttons = ".primary"
        else:
            return
        event.preventDefault()
        if not event.repeat and event.timeStamp > (self._shown_at or 0) + GUARD:
            self._card.querySelector(f":is({buttons}):not([hidden])").click()

"""The cards for a win, over the board, and for the end of a game, on the shelf."""

from js import Element, Event, document, performance, window

from ...entry import Entry, Origin
from ...game import Game
from ...play.frame import tile_classes
from ...play.ranking import ranking
from ...play.sizes import is_reviewable
from ...play.tasks import Runner
from ...saves.library import Library
from ...text import Translator
from ..dom import Listeners, by_id, focus
from ..timers import TIMERS
from . import confetti

GUARD = 400  # milliseconds in which a card ignores keys, as the player may still be tapping


class Outcome:
    def __init__(self, words: Translator, library: Library) -> None:
        self._words, self._library = words, library
        self._card: Element | None = None  # on show
        self._shown_at = 0.0
        self._ranked: tuple[Entry, str] | None = None  # and in which language
        self._listeners, self._ranker = Listeners(), Runner(TIMERS)  # only while one shows

    def show(self, entry: Entry) -> str:
        """Returns what it says."""
        is_over = entry.game.is_over()
        card = by_id("outcome" if is_over else "win")
        if card != self._card:
            self.hide()
            self._card, card.hidden, self._shown_at = card, False, performance.now()
            self._listeners.on(window, "keydown", lambda event: self._on_key(card, event))
            focus(card)  # not one of its buttons, which a key still being tapped would press
        return self._fill_ending(entry) if is_over else self._fill_win(entry.game)

    def hide(self) -> None:
        if self._card:
            if self._card.contains(document.activeElement):
                focus(by_id("game"))
            self._card.hidden, self._card, self._ranked = True, None, None
            confetti.clear()
            self._listeners.clear()
            self._ranker.stop()

    def _fill_win(self, game: Game) -> str:
        say, rows = self._words.say, game.board.rows
        title = by_id("win-title").textContent = say("won", goal=game.rules.goal)
        facts = by_id("win-score").textContent = say(
            "win_facts", score=game.score, count=game.cursor
        )
        is_tile_above = any(game.board.largest in row for row in rows[: len(rows) // 2])
        by_id("win").style.setProperty("--is-below", str(int(is_tile_above)))
        return f"{title} {facts}"

    def _fill_ending(self, entry: Entry) -> str:
        game, say = entry.game, self._words.say
        title = say("won_and_over" if game.is_won() else "over", goal=game.rules.goal)
        score, largest = (
            say("points", count=game.score),
            say("largest_tile", tile=game.board.largest),
        )
        by_id("outcome").toggleAttribute("data-won", game.is_won())
        by_id("outcome-title").textContent, by_id("outcome-score").textContent = title, score
        tile, rank = by_id("outcome-tile"), by_id("outcome-rank")
        tile.className = f"tile {tile_classes(game.board.largest)}"
        tile.textContent, tile.title = str(game.board.largest), largest
        if self._ranked != (entry, self._words.language):  # it reads every stored game
            self._ranked, rank.textContent = (entry, self._words.language), ""
            self._ranker.run(ranking(self._words, entry, self._library.summaries), rank.append)
        next_steps = {  # the first that applies is the main one
            "daily-result": entry.metadata.origin is Origin.DAILY,
            "review": is_reviewable(game),
            "play-again": True,
        }
        main = next(name for name, applies in next_steps.items() if applies)
        for name, applies in next_steps.items():
            button = by_id(name)
            button.hidden, button.className = not applies, "primary" if name == main else "outlined"
        return f"{title}. {score}. {largest}. {rank.textContent}"

    def _on_key(self, card: Element, event: Event) -> None:
        """Enter and Space press the main button, unless another has the focus."""
        focused = document.activeElement
        if focused.closest("dialog") or event.ctrlKey or event.metaKey or event.altKey:
            return
        is_press = event.key in ("Enter", " ") and not focused.matches("button")
        if is_press or (event.key == "Escape" and card.id == "win"):
            event.preventDefault()
            if not event.repeat and event.timeStamp > self._shown_at + GUARD:
                card.querySelector(".primary").click()

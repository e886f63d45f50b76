"""The cards for a win, over the board, and for the end of a game, on the shelf."""

from js import Element, Event, document, performance, window

from ...game import Game
from ...play.frame import tile_classes
from ...play.next_steps import next_steps, why_no_review
from ...play.ranking import ranking
from ...play.times import time_taken
from ...saved_game import SavedGame
from ...saves.scorecards import Scorecards
from ...text import Translator
from ..dom import Listeners, by_id, focus, focus_board, is_framed, is_minimal, options, set_flag
from ..tasks import Action, Runner, Task, in_slices
from . import confetti, rivals

GUARD = 400  # milliseconds in which a card ignores keys, as the player may still be tapping


class Outcome:
    def __init__(self, words: Translator, scorecards: Scorecards, explain: Action) -> None:
        """`explain` has the coach say what ended the open game."""
        self._words = words
        self._scorecards = scorecards
        self._explain = explain
        self._card: Element | None = None  # on show
        self._shown_at = 0.0
        self._ranked: tuple[SavedGame, str] | None = None  # and in which language
        self._listeners = Listeners()  # only while a card shows
        self._ranker = Runner()

    def show(self, saved: SavedGame) -> str:
        """Show the card for this game, and return what it says."""
        is_over = saved.game.is_over()
        card = by_id("outcome" if is_over else "win")
        if is_new := card != self._card:
            self.hide()
            self._card = card
            card.hidden = False
            self._shown_at = performance.now()
            self._listeners.on(window, "keydown", lambda event: self._on_key(card, event))
            focus(card)  # not one of its buttons, which a key still being tapped would press
        said = self._fill_ending(saved) if is_over else self._fill_win(saved.game)
        if is_new and not is_framed():  # under zoom the page scrolls
            card.scrollIntoView(options(block="nearest"))
        return said

    def hide(self) -> None:
        if self._card:
            if self._card.contains(document.activeElement):
                focus_board()
            self._card.hidden = True
            self._card = None
            self._ranked = None
            confetti.clear()
            self._listeners.clear()
            self._ranker.stop()

    def _fill_win(self, game: Game) -> str:
        say = self._words.say
        rows = game.board.rows
        title = by_id("win-title").textContent = say("won", goal=game.goal)
        facts = say("win_facts", score=game.score, count=game.cursor)
        facts = " · ".join([facts, *time_taken(self._words, game)])
        by_id("win-score").textContent = facts
        is_tile_above = any(game.board.largest in row for row in rows[: len(rows) // 2])
        by_id("win").style.setProperty("--is-below", str(int(is_tile_above)))
        return f"{title} {facts}"

    def _fill_ending(self, saved: SavedGame) -> str:
        game = saved.game
        say = self._words.say
        times = time_taken(self._words, game)  # a finish time tells of the win
        is_own_win = game.is_won() and saved.metadata.is_by_player
        own = "won_and_over" if is_own_win and not times else "over"
        title = say("their_result" if saved.is_someone_elses else own, goal=game.goal)
        score = say("points", count=game.score)
        largest = say("largest_tile", tile=game.largest)
        title = " · ".join([title, *times])
        by_id("outcome").toggleAttribute("data-won", game.is_won())
        by_id("outcome-title").textContent = title
        by_id("outcome-score").textContent = score
        tile = by_id("outcome-tile")
        rank = by_id("outcome-rank")
        tile.className = f"tile {tile_classes(game.largest)}"
        tile.textContent = str(game.largest)
        tile.title = largest
        if self._ranked != (saved, self._words.language):  # it reads every stored game
            self._ranked = (saved, self._words.language)
            rank.textContent = ""
            self._ranker.run(self._fill_rank(saved))
            self._ask_why(saved)
        self._offer(next_steps(saved, is_minimal()))
        by_id("outcome-sides").hidden = saved.metadata.rival is None
        if rival := saved.metadata.rival:
            return f"{title}. {rivals.show(self._words, saved.as_rival(), rival)}"
        return f"{title}. {score}. {largest}. {rank.textContent}"

    def _fill_rank(self, saved: SavedGame) -> Task[None]:
        rank = yield from in_slices(ranking(self._words, saved, self._scorecards))
        by_id("outcome-rank").textContent = rank

    def _ask_why(self, saved: SavedGame) -> None:
        is_explained = not (is_minimal() or why_no_review(saved))
        by_id("ending").hidden = not is_explained
        if is_explained:
            by_id("ending-text").textContent = self._words.say("ending_sought")
            set_flag(by_id("try-again"), "aria-disabled", True)
            self._explain()

    def _offer(self, names: list[str]) -> None:
        for button in by_id("outcome").querySelectorAll(".row > button"):
            button.hidden = button.id not in names
            button.className = "primary" if button.id == names[0] else "outlined"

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

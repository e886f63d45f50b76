"""A board, a heading and a card in the places of the open game's, which waits unseen."""

from js import Element, Event, document, window

from ...board import Board, Direction
from ...game import Game
from ...play.keys import Command, Intent
from ...play.narration import describe_blocked, describe_board, describe_move
from ..app import Activity, App
from ..board.view import side_board
from ..dom import by_id, focus, focus_board, make
from ..tasks import Action


class PracticeView(Activity):
    """Takes every key and swipe. The card has a text, and under it a status or one main button."""

    back_steps = 1

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.toast.clear_remark()
        self.announce = app.screen.announce
        arena, self.view = side_board(self.say("board"))
        self.board: Board | None = None  # on show
        self._surface = make("div", "", arena, id="practice-board", role="application", tabindex=0)
        self._surface.setAttribute("aria-label", self.say("board_help"))
        self.title = make("h2")
        leave = self.button("leave", self.close)
        self._head = make("div", "", self.title, leave, id="practice-head")
        self._text = make("p", id="practice-text")
        self.status = make("div", id="practice-status")
        self._action: Action | None = None  # of the main button, while it shows
        self._main = self.button("next", self.go_on, "primary")
        self._card = make("div", "", self._text, self.status, self._main, id="practice-card")
        by_id("starts").after(self._head)
        by_id("arena").append(self._surface)
        by_id("shelf").append(self._card)
        document.documentElement.toggleAttribute("data-practice", True)
        self.on(window, "keydown", self._on_key, capture=True)

    def play(self, direction: Direction, board: Board) -> None:
        """Act on a legal move from the board on show."""
        raise NotImplementedError

    def handles(self, intent: Intent) -> bool:
        if self.board and intent is Command.READ_BOARD:
            self.announce(describe_board(self.words, self.board))
        elif self.board and isinstance(intent, Direction) and not self._action:
            if self.board.can_slide(intent):
                self.play(intent, self.board)
            else:
                self.view.nudge(intent)
                self.announce(describe_blocked(self.words, intent))
        return True

    def show(self, board: Board) -> None:
        self.board = board
        self.view.show(board)
        self.view.highlight([])

    def show_move(self, before: Board, direction: Direction, game: Game) -> None:
        """Draw the move that has led to this game, and read it aloud."""
        self.board = game.board
        frame = self.view.slide(before, direction, game.board)
        self.announce(describe_move(self.words, direction, frame, before.shape.width, game.score))

    def ask(self, *text: Element | str) -> None:
        """Show a text with the status, and wait for a move."""
        self._fill(text, None)
        focus(self._surface)

    def introduce(self, board: Board, *text: str) -> None:
        """Read the heading, these texts and the board aloud."""
        self.announce(
            " ".join([f"{self.title.textContent}.", *text, describe_board(self.words, board)])
        )

    def conclude(self, is_right: bool, text: str, key: str, action: Action) -> None:
        """Give a verdict, and wait for the main button, which has the message `key`."""
        mark = "answer_right" if is_right else "answer_wrong"
        self.offer((make("strong", mark, self.say(mark)), f" {text}"), key, action)

    def offer(self, text: tuple[Element | str, ...], key: str, action: Action) -> None:
        self._main.textContent = self.say(key)
        self._fill(text, action)
        focus(self._main)
        self.announce(self._text.textContent)

    def go_on(self) -> None:
        if self._action:
            self._action()

    def leave_for(self, action: Action) -> None:
        self.close()
        action()

    def dismiss(self) -> None:
        self.close()

    def close(self) -> None:
        for element in (self._head, self._surface, self._card):
            element.remove()
        document.documentElement.toggleAttribute("data-practice", False)
        focus_board()
        super().close()

    def _fill(self, text: tuple[Element | str, ...], action: Action | None) -> None:
        self._text.replaceChildren(*text)
        self._action = action
        self._main.hidden = not action
        self.status.hidden = bool(action)

    def _on_key(self, event: Event) -> None:
        if event.key == "Escape":
            event.stopPropagation()
            self.close()
        elif event.key in ("Enter", " ") and not document.activeElement.matches("button"):
            event.stopPropagation()  # or the card of a game that is over would start a new one
            event.preventDefault()
            if not event.repeat:
                self.go_on()

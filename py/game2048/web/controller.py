"""Joins the session to the screen: each method changes the game, then draws the difference."""

from ..board import Board, Direction, Shape
from ..entry import Entry, Origin
from ..errors import InputError
from ..game import Game, Setup
from ..play.narration import describe_board
from ..play.session import Session
from ..play.tasks import Action
from ..rules import Rules
from ..text import Translator
from .board.screen import Screen
from .dom import by_id, focus
from .storage_warnings import StorageWarnings
from .toast import Offer, Toast


class Controller:
    def __init__(
        self,
        session: Session,
        screen: Screen,
        toast: Toast,
        warnings: StorageWarnings,
        words: Translator,
    ) -> None:
        self._session, self._screen, self._words = session, screen, words
        self._toast, self._warnings = toast, warnings
        self._watchers: list[Action] = []

    @property
    def entry(self) -> Entry:
        return self._session.entry

    @property
    def game(self) -> Game:
        return self._session.game

    @property
    def deleted_count(self) -> int:
        return self._session.deleted_count

    def watch(self, watcher: Action) -> None:
        """It is called after each change to the open game."""
        self._watchers.append(watcher)

    def move(self, direction: Direction) -> None:
        before = self._session.game.board
        if self._session.move(direction):
            self._draw_move(before, direction, aloud=True)
        elif self._session.is_celebrating:
            self._announce_win()
        else:
            name = self._words.say(direction.name.lower())
            self._screen.announce(self._words.say("said_blocked", direction=name))

    def coach_move(self, direction: Direction) -> None:
        """It is not read aloud, and does not stop for the win."""
        before = self._session.game.board
        if self._session.move(direction):
            if self._session.is_celebrating:
                self._session.keep_going()
                self._announce_win()
            self._draw_move(before, direction, aloud=False)

    def seek(self, by: int) -> None:
        try:
            if not self._session.seek(by):
                return
        except InputError as error:
            return self._report_bad_save(error)
        self._screen.draw(
            self._words.say("said_seek", move=self.game.cursor, score=self.game.score)
        )
        self._changed()

    def read_board(self) -> None:
        self._screen.announce(describe_board(self._words, self.game.board))

    def keep_going(self) -> None:
        if self._session.is_celebrating:
            self._session.keep_going()
            self._screen.draw()

    def mark_assisted(self) -> None:
        self._session.mark_assisted()
        self._screen.draw()
        self._changed()

    def play_again(self) -> None:
        self.start(self._session.next_setup())
        focus(by_id("game"))  # off the button, which Space would press again

    def deal(self, shape: Shape, rules: Rules, start: Board | None = None) -> None:
        """Start a game with a random seed."""
        self.start(self._session.fresh_setup(shape, rules, start))

    def start(self, setup: Setup, origin: Origin = Origin.OWN) -> None:
        self._open(self._session.new_entry(Game.new(setup), origin))

    def branch(self, entry: Entry, assisted: bool = False) -> None:
        self._open(self._session.branch(entry, assisted))

    def open_shared(self, game_id: str, game: Game, assisted: bool, replay: Action) -> None:
        self._open(self._session.shared_entry(game_id, game, assisted), kept="shared_and_kept")
        if not self._session.previous_id:
            say = self._words.say
            self._toast.show(say("shared_opened"), Offer(say("replay"), replay))

    def resume(self, game_id: str) -> None:
        try:
            self._open(self._session.stored_entry(game_id))
        except InputError as error:
            self._report_bad_save(error)

    def delete(self, game_id: str) -> None:
        self._session.delete(game_id)
        self._toast.clear_passing()
        self._screen.draw()
        self._changed()

    def restore(self, count: int) -> None:
        """Bring back so many of the games that were deleted last."""
        for _ in range(count):
            self._session.restore()
        self._toast.clear_passing()
        self._changed()

    def catch_up(self) -> None:
        """Show what has been stored from outside this session."""
        has_changed = self._session.catch_up()
        self._screen.draw()
        if has_changed:
            self._changed()

    def _open(self, entry: Entry, kept: str = "old_game_kept") -> None:
        """Switch games, and offer the way back with the message `kept`."""
        self._session.open(entry)
        self._screen.draw(describe_board(self._words, entry.game.board))
        self._toast.clear_passing()
        self._warnings.check_all()
        self._changed()
        if previous := self._session.previous_id:
            say = self._words.say
            self._toast.show(say(kept), Offer(say("go_back"), lambda: self.resume(previous)))

    def _draw_move(self, before: Board, direction: Direction, aloud: bool) -> None:
        self._screen.draw_move(before, direction, aloud)
        self._toast.count_move()
        self._changed()

    def _announce_win(self) -> None:
        self._screen.announce(self._words.say("won", goal=self.game.rules.goal))

    def _report_bad_save(self, error: InputError) -> None:
        self._toast.show(error.as_cause_of("bad_save").message(self._words))

    def _changed(self) -> None:
        self._warnings.check_saving()
        for watcher in self._watchers:
            watcher()

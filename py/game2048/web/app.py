"""Joins the session to the screen: an intent changes the game, and the difference is drawn."""

import time
from importlib import import_module

from ..board import Direction
from ..entry import Entry
from ..errors import InputError
from ..game import Game, Setup
from ..play.keys import Command, Intent
from ..play.narration import describe_board
from ..play.session import Session
from ..saves import Saves
from ..saves.settings import Settings
from ..spawn import random_name
from ..text import Translator
from .appearance import Appearance
from .dom import Action, Host, Listeners, by_id, focus
from .screen import Screen
from .storage import NEARLY_FULL, BrowserBackend
from .toast import Toast


class App:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.listeners = Listeners()  # those that last as long as the page
        self.storage = BrowserBackend("localStorage")
        self.saves = Saves(self.storage, BrowserBackend("sessionStorage"))
        self.session = Session(self.saves, time.time, random_name)
        self.words = Translator()
        self.appearance = Appearance(self.words)
        self.screen = Screen(self.session, self.words)
        self.toast = Toast(self.listeners)
        self.watchers: list[Action] = []  # told after each change to the game
        self.is_dialog_open = False
        self._was_saving = True

    @property
    def settings(self) -> Settings:
        return self.saves.settings

    def say(self, key: str, /, **details: object) -> str:
        return self.words.say(key, **details)

    def explain(self, key: str, error: InputError) -> str:
        return self.say(key, cause=error.message(self.words))

    def perform(self, intent: Intent) -> None:
        match intent:
            case Direction():
                self.move(intent)
            case Command.UNDO:
                self.seek(-1)
            case Command.REDO:
                self.seek(1)
            case Command.NEW_GAME:
                self.new_game(self.session.next_setup())
                focus(by_id("game"))  # off the button, which Space would press again
            case Command.READ_BOARD:
                board = self.session.game.board
                self.screen.announce(describe_board(self.words, board))
            case Command.HINT | Command.AUTOPLAY:
                import_module(".coaching", __package__).press(self, intent)

    def move(self, direction: Direction, by_coach: bool = False) -> None:
        """The coach's moves are not read aloud, and do not stop for the win."""
        before = self.session.game
        if self.session.move(direction):
            if by_coach and self.session.is_celebrating:
                self.session.keep_going()
                self.screen.announce(self.say("won", goal=before.rules.goal))
            self.screen.draw_move(before, direction, aloud=not by_coach)
            self.toast.count_move()
            self.changed()
        elif self.session.is_celebrating:
            self.screen.announce(self.say("won", goal=before.rules.goal))
        else:
            self.screen.announce(
                self.say("said_blocked", direction=self.say(direction.name.lower()))
            )

    def seek(self, by: int) -> None:
        try:
            if not self.session.seek(by):
                return
        except InputError as error:
            self.toast.show(self.explain("bad_save", error))
            return
        game = self.session.game
        self.screen.draw(self.say("said_seek", move=game.cursor, score=game.score))
        self.changed()

    def keep_going(self) -> None:
        self.session.keep_going()
        self.screen.draw()

    def mark_assisted(self, said: str) -> None:
        self.session.mark_assisted()
        self.screen.draw(said)

    def new_game(self, setup: Setup) -> None:
        self.open(self.session.new_entry(Game.new(setup)))

    def open(self, entry: Entry, kept: str = "old_game_kept") -> None:
        """Switch games, and offer the way back with the message `kept`."""
        self.session.open(entry)
        self.screen.draw(describe_board(self.words, entry.game.board))
        self.toast.clear_passing()
        self.check_room()
        self._was_saving |= not self.saves.is_saving  # worth repeating for another game
        self.changed()
        if previous := self.session.previous_id:
            self.toast.show(self.say(kept), (self.say("go_back"), lambda: self.resume(previous)))

    def resume(self, game_id: str) -> None:
        try:
            self.open(self.saves.library.load(game_id))
        except InputError as error:
            self.toast.show(self.explain("bad_save", error))

    def catch_up(self) -> None:
        """Show what has been stored from outside this session."""
        has_changed = self.session.catch_up()
        self.settings.reload()
        self.restyle()
        if has_changed:
            self.changed()

    def restyle(self) -> None:
        self.appearance.apply(self.settings)
        self.screen.draw()

    def show_panel(self, name: str, *details: object) -> None:
        import_module(f".panels.{name}", __package__).show(self, *details)

    def changed(self) -> None:
        if self.saves.is_saving != self._was_saving:
            self._was_saving = self.saves.is_saving
            if self._was_saving:
                self.toast.clear_warning()
            else:
                self._offer_export("not_saving")
        for watcher in self.watchers:
            watcher()

    def check_room(self) -> None:
        if self.storage.share_used() > NEARLY_FULL:
            self._offer_export("nearly_full")

    def _offer_export(self, reason: str) -> None:
        export = (self.say("export"), lambda: self.show_panel("backup"))
        self.toast.warn(self.say(reason), export)

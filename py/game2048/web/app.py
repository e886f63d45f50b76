"""The page's shared parts. Every feature is given the `App`, and takes from it what it needs."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial

from ..errors import InputError
from ..play.keys import Intent
from ..play.move_events import MoveEvent
from ..play.session import Session
from ..saves import Saves
from ..saves.autosave import SaveNotice
from ..spawn import random_name
from ..text import Translator
from .address import set_fragment
from .appearance import Appearance
from .back import BackButton
from .board.screen import Screen
from .controls import Controls
from .dom import first_language
from .feedback import Feedback
from .host import Host, needs_reload
from .storage.warnings import StorageWarnings
from .tasks import Action, Runner
from .toast import Offer, Toast


class App:
    def __init__(
        self, host: Host, saves: Saves, open_feature: Callable[[App, str], object]
    ) -> None:
        self.host = host
        self.saves = saves
        self.open = partial(open_feature, self)  # as in app.open("stats"); see features.py
        self.words = Translator(first_language())
        self.session = Session(saves, time.time, random_name)
        self.screen = Screen(
            self.session, self.words, saves.scorecards, partial(self.open, "ending")
        )
        self.toast = Toast()
        self.feedback = Feedback(saves.settings, host)
        self.appearance = Appearance(saves.settings, self.words, host, self.redraw)
        export = partial(self.open, "backup")
        self.warnings = StorageWarnings(saves, self.session, self.toast, self.words, export)
        self.back_button = BackButton(self._go_back)
        self.activity: Activity | None = None
        self.bar: View | None = None
        self.on_move: list[Callable[[MoveEvent], object]] = []  # the player's, even if blocked
        self.on_change: list[Action] = []

    @property
    def is_board_covered(self) -> bool:
        return self.activity is not None and self.activity.covers_board

    def changed(self) -> None:
        """Tell everything that the open game has changed, or that an activity came or went."""
        self.warnings.check_saving()
        self.tell_save_notice()
        for listener in self.on_change:
            listener()
        if self.activity:
            self.activity.follow_game()
        if self.bar:
            self.bar.follow_game()

    def redraw(self, said: str = "") -> None:
        """Draw the open game afresh, after any change but a move. `said` is for a screen reader."""
        self.screen.draw(said)
        self.changed()

    def tell_load_failure(self, error: InputError) -> None:
        """Say why a file could not be had, and offer a reload if that would mend it."""
        offer = Offer(self.words.say("reload"), self.host.reload) if needs_reload(error) else None
        self.toast.show(error.message(self.words), offer)

    def tell_save_notice(self) -> None:
        notice = self.session.autosave.notice
        self.session.autosave.notice = None
        # Every other notice says that something was saved, so it is untrue while saving fails.
        if notice and (self.saves.store.is_saving or notice is SaveNotice.RECOVERED):
            self.toast.show(self.words.say(notice.value, count=self.session.game.length))

    def _go_back(self) -> bool:
        set_fragment(self.appearance.look.fragment)  # the settings may have changed it since
        if self.activity and self.activity.back_steps:
            self.activity.go_back()
            return True
        return False


class View(Controls):
    """A part of the page that comes and goes. Its listeners and its task end when it closes."""

    def __init__(self, app: App) -> None:
        super().__init__(app.words)
        self.app = app
        self.runner = Runner()

    def follow_game(self) -> None:
        """Called whenever the open game or the activity has changed."""

    def handles(self, intent: Intent) -> bool:
        """Act on a key, swipe or button in place of the game, and return whether it did."""
        return False

    def close(self) -> None:
        self.runner.stop()
        self.clear()


class Activity(View):
    """What has the player's attention, such as a panel or a hint. Each one ends the one before."""

    covers_board = False
    back_steps = 0  # presses of the browser's Back that lead from here to the game

    def __init__(self, app: App) -> None:
        super().__init__(app)
        if app.activity:
            app.activity.close()
        app.activity = self
        app.back_button.expect(self.back_steps)

    def go_back(self) -> None:
        self.close()

    def dismiss(self) -> None:
        """Make way, if need be, for a link that has just been followed."""

    def close(self) -> None:
        super().close()
        if self.app.activity is self:
            self.app.activity = None
            self.app.changed()

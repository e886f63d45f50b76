"""The parts of the page that load on first use. Only main.py imports this.

Each method imports one feature and hands it what it needs, so that no feature imports another.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from ..board import Board
from ..entry import Entry, Summary
from ..play.daily import day_of
from ..play.tasks import Action, Clock, Runner
from ..saves import Saves
from ..steps import Steps, part
from ..text import Translator
from .appearance import Appearance
from .controller import Controller
from .host import Host, SiteFile
from .persistence import Persistence
from .storage_warnings import StorageWarnings
from .timers import TIMERS
from .toast import Toast

if TYPE_CHECKING:
    from ..play.coaching import Coaching
    from .coach.shelf import Shelf
    from .link_opener import LinkOpener
    from .panel import Panel


class Features:
    def __init__(
        self,
        *,
        host: Host,
        words: Translator,
        saves: Saves,
        controller: Controller,
        appearance: Appearance,
        toast: Toast,
        warnings: StorageWarnings,
        persistence: Persistence,
        announce: Callable[[str], object],
        catch_up: Action,
        clock: Clock,
        random_name: Callable[[], str],
    ) -> None:
        self._host, self._words, self._saves = host, words, saves
        self._controller, self._appearance = controller, appearance
        self._toast, self._warnings, self._persistence = toast, warnings, persistence
        self._announce, self._catch_up = announce, catch_up
        self._clock, self._random_name = clock, random_name
        self._panel: Panel | None = None
        self._coaching: Coaching | None = None
        self._shelf: Shelf | None = None
        self._editor_drafts: dict[Board, str] = {}

    # Panels. Only one is open at a time.

    def is_panel_open(self) -> bool:
        return self._panel is not None and self._panel.is_open

    def _dismiss_panel(self) -> None:
        if self._panel:
            self._panel.dismiss()

    def _new_panel(self, name: str) -> Panel:
        from .panel import Panel

        if self._panel:
            self._panel.close()
        if self._coaching:
            self._coaching.cancel()
        self._warnings.check_saving()
        self._panel = Panel(name, self._words, self._host)
        return self._panel

    def menu(self) -> None:
        from .panels import menu

        destinations: dict[str, Action] = {
            "daily": self.daily,
            "games": self.games,
            "replay": self.replay,
            "review": self.review,
            "stats": self.stats,
            "editor": self.editor,
            "backup": self.backup,
            "settings": self.settings,
            "help": self.help,
        }
        menu.show(self._new_panel("menu"), self._controller, destinations)

    def share(self) -> None:
        from .panels import share

        share.show(self._new_panel("share"), self._controller.entry)

    def daily(self, day: str | None = None) -> None:
        from .panels import daily

        def show(summaries: dict[str, Summary]) -> None:
            recorded = self._saves.days.played()
            daily.show(panel, summaries, recorded, self._clock(), day, self._controller)

        panel = self._new_panel("daily")
        panel.after_reading(self._saves.library.summaries(), show)

    def daily_result(self) -> None:
        """Of the open game, whose date may have passed."""
        _, game, metadata = self._controller.entry
        self.daily(day_of(game.setup, metadata))

    def games(self) -> None:
        from .panels.games import GameList

        panel, show_toast = self._new_panel("games"), self._toast.show
        GameList(panel, self._saves, self._clock, self._controller, show_toast, self.replay)

    def replay(self, entry: Entry | None = None) -> None:
        from .panels import replay

        watched = entry or self._controller.entry
        replay.show(self._new_panel("replay"), watched, self._controller.branch, self.review)

    def stats(self) -> None:
        from ..play.stats import Stats, statistics
        from .panels import stats

        def add_up() -> Steps[dict[str, Stats]]:
            summaries = yield from part(self._saves.library.summaries(), 0, 2)
            return (yield from part(statistics([*reversed(summaries.values())]), 1, 2))

        panel, best = self._new_panel("stats"), self._saves.bests.get
        setup = self._controller.game.setup
        panel.after_reading(add_up(), lambda found: stats.show(panel, found, best, setup))

    def editor(self) -> None:
        from .panels import editor

        panel, game = self._new_panel("editor"), self._controller.game
        editor.show(panel, game, self._editor_drafts, self._controller.deal)

    def backup(self) -> Panel:
        from .panels import backup

        def reopen() -> Panel:
            self._catch_up()
            return self.backup()

        self._warnings.check_all()
        panel, share_used = self._new_panel("backup"), self._warnings.share_used
        saves, clock = self._saves, self._clock
        backup.show(panel, saves, clock, share_used, self._persistence, reopen, self.games)
        return panel

    def settings(self) -> Panel:
        from .panels import settings

        def reopen() -> Panel:
            self._toast.clear_passing()
            return self.settings()

        panel = self._new_panel("settings")
        settings.show(panel, self._saves.settings, self._appearance, reopen, self.swipe)
        return panel

    def swipe(self) -> None:
        from .panels import swipe

        swipe.show(self._new_panel("swipe"), self._saves.settings)

    def help(self) -> None:
        from .panels import help

        help.show(self._new_panel("help"), self._controller.game.rules.goal, self.licences)

    def licences(self) -> None:
        from .panels import licences

        licences.show(self._new_panel("licences"), SiteFile(self._host, "licences"))

    # The coach.

    def hint(self) -> None:
        self._with_shelf(lambda shelf: shelf.hint())

    def autoplay(self) -> None:
        self._with_shelf(lambda shelf: shelf.toggle_autoplay())

    def review(self, entry: Entry | None = None) -> None:
        from .coach import review

        def open_panel() -> None:
            reviewed, coaching = entry or self._controller.entry, self._load_coaching()
            panel, branch = self._new_panel("review"), self._controller.branch
            review.show(panel, reviewed, coaching, branch, retry=lambda: self.review(reviewed))

        TIMERS.call_later(open_panel, 0)  # importing has taken long enough for one task

    def _with_shelf(self, action: Callable[[Shelf], object]) -> None:
        """The first use takes several tasks, so the player may have moved on by its end."""
        record = self._controller.game.record

        def act(shelf: Shelf) -> None:
            if self._controller.game.record == record and not self.is_panel_open():
                action(shelf)

        if self._shelf:
            act(self._shelf)
        else:
            Runner(TIMERS).run(self._load_shelf(), act)

    def _load_shelf(self) -> Steps[Shelf]:
        """Three tasks, as importing all of the coach in one would stall the page."""
        from .. import coach  # noqa: F401

        yield 1 / 3
        coaching = self._load_coaching()
        yield 2 / 3
        from .coach.shelf import Shelf

        if self._shelf is None:
            self._shelf = Shelf(coaching, self._words, self._toast, self._announce)
        return self._shelf

    def _load_coaching(self) -> Coaching:
        from ..play.coaching import Coaching
        from ..play.network_loader import NetworkLoader

        if self._coaching is None:
            loader = NetworkLoader(SiteFile(self._host, "weights"), TIMERS)
            self._coaching = Coaching(self._controller, loader, TIMERS)
            self._controller.watch(self._coaching.game_changed)
        return self._coaching

    # Links.

    @cached_property
    def link_opener(self) -> LinkOpener:
        from .link_opener import LinkOpener

        return LinkOpener(
            self._controller,
            self._saves.library,
            self._saves.bookmarks,
            self._appearance,
            self._toast,
            self._words,
            random_name=self._random_name,
            dismiss_panel=self._dismiss_panel,
            replay=self.replay,
        )

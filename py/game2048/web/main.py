"""Where js/start.js hands over. It builds the app, and starts everything that listens."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from js import document, location, matchMedia, window

from ..errors import InputError
from ..play.daily import day_of, today
from ..play.instructions import Instructions
from ..saves import Saves
from ..saves.mirror import ARCHIVED
from . import actions
from .app import App
from .appearance import DARK
from .bar_choice import keep_bar_current
from .dom import Listeners
from .features import open_feature
from .host import Host, wait_for_part
from .inputs import Inputs
from .other_tabs import OtherTabs, start_mirroring
from .persistence import Persistence
from .storage.backend import BrowserBackend
from .storage.database import Database
from .tasks import Runner, Task
from .toast import Offer

if TYPE_CHECKING:
    from js import Archive


def main(host: Host, archive: Archive | None) -> None:
    database = Database(archive) if archive else None
    saves = Saves(BrowserBackend("localStorage"), BrowserBackend("sessionStorage"), database)
    start_mirroring(saves)
    app = App(host, saves, open_feature)
    if database:
        database.on_fault = app.warnings.check_all
    OtherTabs(app, archive.channel if archive else None)
    Persistence(app)
    keep_bar_current(app)
    app.on_move.append(app.feedback.give)
    if saves.settings["instructions"] == "shown":
        app.on_move.append(Instructions(saves.settings, hide=app.appearance.apply).count)

    links = Runner()
    listeners = Listeners()  # they last as long as the page
    listeners.on(window, "hashchange", lambda _: links.run(_follow_link(app)))
    listeners.on(window, "languagechange", lambda _: app.appearance.apply())
    listeners.on(matchMedia(DARK), "change", lambda _: app.appearance.apply())
    listeners.on(document, "visibilitychange", lambda _: _remind_of_daily(app))

    app.appearance.apply()
    app.screen.draw()
    app.warnings.check_all()
    actions.finish_opening(app)
    _report_damage(app)
    links.run(_follow_link(app))


def _follow_link(app: App) -> Task[None]:
    """Act on any link in the address. The first time, the page then begins to take input."""
    root = document.documentElement
    is_page_load = root.getAttribute("data-state") != "ready"
    if location.hash:
        try:
            yield from wait_for_part(app.host, "links")
        except InputError as error:
            app.tell_load_failure(error)
        else:
            from .links import open_link

            yield from open_link(app, is_page_load)
    if is_page_load:
        inputs = Inputs(app)
        _remind_of_daily(app)
        inputs.hear_early(app.host.takeEarlyInput())
        root.setAttribute("data-state", "ready")


def _report_damage(app: App) -> None:
    """Say so if something that was stored could not be read."""
    saves = app.saves
    say = app.words.say
    # A warning that nothing is being saved must not be replaced.
    tell = app.toast.warn if saves.store.is_saving else app.toast.show
    if not saves.store.archive and saves.store.get(ARCHIVED):
        app.toast.warn(say("no_archive"), Offer(say("reload"), app.host.reload))
    elif problem := app.session.autosave.problem:
        tell(problem.as_cause_of("bad_save").message(app.words))
    elif saves.unreadable.has_found_damage and saves.store.is_saving:
        tell(say("bad_profile"))


def _remind_of_daily(app: App) -> None:
    """Offer today's daily game if the open one is an earlier day's, and nothing else is said."""
    _, game, metadata = app.session.saved
    day = day_of(game.setup, metadata)
    if day and day != today(time.time()) and app.toast.is_quiet:
        todays = Offer(app.words.say("todays"), lambda: app.open("daily"))
        app.toast.show(app.words.say("old_daily", date=day), todays)

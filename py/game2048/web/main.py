"""Where js/start.js hands over."""

from js import Event, document, location, matchMedia, window

from ..saves.store import PREFIX
from .app import App
from .appearance import DARK
from .dom import Host
from .inputs import Inputs
from .tasks import Runner


def main(host: Host) -> None:
    app = App(host)
    app.restyle()
    app.check_room()
    app.changed()
    if app.session.problem:
        app.toast.warn(app.explain("bad_save", app.session.problem))
    elif app.saves.unreadable.has_found_damage:
        app.toast.warn(app.say("bad_profile"))
    link_runner = Runner()
    is_live = False

    def go_live() -> None:
        nonlocal is_live
        if not is_live:
            is_live = True
            Inputs(app)
            document.documentElement.setAttribute("data-state", "ready")

    def follow_link() -> None:
        if not location.hash:
            return go_live()
        from .link_opener import open_link

        open_link(app, link_runner, go_live, is_page_load=not is_live)

    def stored_elsewhere(event: Event) -> None:
        if not event.key or event.key.startswith(PREFIX):
            app.catch_up()

    app.listeners.on(window, "storage", stored_elsewhere)
    app.listeners.on(window, "pageshow", lambda event: app.catch_up() if event.persisted else None)
    app.listeners.on(window, "hashchange", lambda _: follow_link())
    app.listeners.on(window, "languagechange", lambda _: app.restyle())
    app.listeners.on(matchMedia(DARK), "change", lambda _: app.restyle())
    follow_link()

"""Acts on the address's fragment, then removes it so that a reload continues the game."""

from js import document, history, location

from ..errors import InputError
from ..fields import checksum
from ..game import Game
from ..links import SharedGame, read_link
from ..play.session import new_entry, random_name
from ..saves.entry import Origin
from .app import App
from .dom import Action, by_id
from .tasks import Runner


def page_address() -> str:
    return location.href.partition("#")[0]


def set_fragment(fragment: str) -> None:
    history.replaceState(None, "", page_address() + fragment)


def open_link(app: App, runner: Runner, then: Action, is_page_load: bool) -> None:
    fragment = location.hash

    def finish() -> None:
        language = app.appearance.link_language
        set_fragment(f"#lang={language}" if language else "")
        app.tab.set("link", checksum(fragment))
        then()

    def refuse(error: InputError) -> None:
        app.notice.show(app.explain("bad_link", error))
        finish()

    def progress(share: float) -> None:
        app.notice.show(app.say("opening_link", share=share))

    try:
        link = read_link(fragment)
    except InputError as error:
        return refuse(error)
    if link.language:
        app.appearance.link_language = link.language
        app.restyle()
    # A host page that reloads gives its frame the same link again.
    is_framed = document.documentElement.hasAttribute("data-framed")
    if is_page_load and is_framed and app.tab.get("link") == checksum(fragment):
        return finish()
    if dialog := document.querySelector("dialog[open]"):
        dialog.close()
    if shared := link.shared:

        def arrive(game: Game) -> None:
            _open_shared(app, shared, game, f"shared-{checksum(repr(shared))}")
            finish()

        return runner.run(shared.record.replay(), arrive, progress, refuse)
    if link.starts_game():
        runner.stop()
        app.new_game(link.setup(random_name()))
    finish()


def _open_shared(app: App, shared: SharedGame, game: Game, game_id: str) -> None:
    """Opening one link twice adds one game, unless the player has played on from it."""
    entry = new_entry(game, Origin.SHARED, shared.assisted)
    library = app.session.library
    try:
        if library.text(game_id) is None:
            entry = entry._replace(id=game_id)
        elif (stored := library.load(game_id)).game.record == game.record:
            entry = stored
    except InputError:
        pass  # the damaged copy is left as it is
    app.open(entry)
    if not by_id("notice").textContent:
        app.notice.show(
            app.say("shared_opened"), (app.say("replay"), lambda: app.show_panel("replay"))
        )

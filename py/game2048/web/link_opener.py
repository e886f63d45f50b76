"""Acts on the address's fragment, then removes it so that a reload continues the game."""

from js import document, history, location

from ..errors import InputError
from ..formats.links import game_fragment, read_link
from ..formats.packing import checksum
from ..formats.shared_games import SharedGame
from ..game import Game
from ..spawn import random_name
from .app import App
from .dom import Action
from .tasks import Runner


def page_address() -> str:
    return location.href.partition("#")[0]


def set_fragment(fragment: str) -> None:
    history.replaceState(None, "", page_address() + fragment)


def open_link(app: App, runner: Runner, then: Action, is_page_load: bool) -> None:
    fragment = location.hash
    runner.stop()

    def finish() -> None:
        language = app.appearance.link_language
        set_fragment(f"#lang={language}" if language else "")
        then()

    def refuse(error: InputError) -> None:
        app.toast.show(app.explain("bad_link", error))
        finish()

    def progress(share: float) -> None:
        app.toast.show(app.say("opening_link", share=share))

    try:
        link = read_link(fragment)
    except InputError as error:
        return refuse(error)
    if link.language:
        app.appearance.link_language = link.language
        app.restyle()
    is_framed = document.documentElement.hasAttribute("data-framed")
    if is_page_load and is_framed and _resume_in_frame(app, fragment):
        return finish()
    if dialog := document.querySelector("dialog[open]"):
        dialog.close()
    if shared := link.shared:
        if shared.record == app.session.game.record:  # the player's own link, perhaps
            return finish()

        def arrive(game: Game) -> None:
            _open_shared(app, shared, game)
            finish()

        return runner.run(shared.record.replay(), arrive, progress, refuse)
    record = app.session.game.record
    is_on_show = link.board and not record.moves and link.setup(record.setup.seed) == record.setup
    if link.starts_game() and not is_on_show:
        app.new_game(link.setup(random_name()))
    finish()


def _resume_in_frame(app: App, fragment: str) -> bool:
    """A host page that reloads gives each frame its link again, so the link names its game."""
    bookmarks = app.saves.bookmarks
    game_id = bookmarks.in_frame(fragment)
    app.watchers.append(lambda: bookmarks.set_in_frame(fragment, app.session.entry.id))
    if game_id is None or game_id not in app.saves.library:
        return False
    app.resume(game_id)
    return True


def _open_shared(app: App, shared: SharedGame, game: Game) -> None:
    """Opening one link twice adds one game, unless the player has played on from it."""
    game_id = f"shared-{checksum(game_fragment(shared))}"
    entry = app.session.shared_entry(game_id, game, shared.assisted)
    app.open(entry, kept="shared_and_kept")
    if not app.session.previous_id:
        app.toast.show(
            app.say("shared_opened"), (app.say("replay"), lambda: app.show_panel("replay"))
        )

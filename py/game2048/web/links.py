"""Acts on the address's fragment, then removes it so that a reload continues the game."""

import time
from functools import partial

from js import location

from ..errors import InputError
from ..formats.links import Link, read_link
from ..formats.shared_games import SharedGame
from ..game import Game
from ..play.daily import today
from ..spawn import random_name
from . import actions
from .address import set_fragment
from .app import App
from .dom import is_framed
from .features import load_and_open
from .tasks import Task, in_slices
from .toast import Offer


def open_link(app: App, is_page_load: bool) -> Task[None]:
    fragment = location.hash
    try:
        link = read_link(fragment)
        app.appearance.set_look(link.look.over(app.appearance.look))
        if not (is_page_load and is_framed() and _resume_in_frame(app, fragment)):
            yield from _open_game(app, link)
            yield from _open_panel(app, link)
        if _is_to_watch(link, app.session.game):
            yield from load_and_open(app, "watch")
    except InputError as error:
        app.toast.show(error.as_cause_of("bad_link").message(app.words))
    set_fragment(app.appearance.look.fragment)


def _open_game(app: App, link: Link) -> Task[None]:
    if app.activity:
        app.activity.dismiss()
    if link.shared:
        return (yield from _open_shared(app, link.shared))
    if link.starts_game() and not _is_on_show(link, app.session.game):
        actions.start(app, link.setup(random_name()))
    for notice in link.notices()[:1]:
        app.toast.show(notice.message(app.words))


def _open_panel(app: App, link: Link) -> Task[None]:
    if link.friends_day:
        day, score = link.friends_day
        app.saves.friends.record(day, score)
        if day != today(time.time()):
            todays = Offer(app.words.say("todays"), partial(app.open, "daily"))
            return app.toast.show(app.words.say("other_days_score", date=day, score=score), todays)
    if link.panel:
        yield from load_and_open(app, link.panel)


def _open_shared(app: App, shared: SharedGame) -> Task[None]:
    def show_progress(share: float) -> None:
        app.toast.show(app.words.say("opening_link", share=share))

    if shared.record != app.session.game.record:  # or it is the player's own link
        game = yield from in_slices(shared.record.replay(), show_progress)
        actions.open_shared(app, shared.check, game, shared.assisted)


def _is_to_watch(link: Link, game: Game) -> bool:
    """Whether the open game is the link's, and has ended or is asked for as a replay."""
    is_links = link.shared is not None and link.shared.record == game.record
    return is_links and not link.panel and (link.is_replay or game.is_over())


def _is_on_show(link: Link, game: Game) -> bool:
    """Whether the open game is this link's position, still unplayed."""
    return bool(link.board) and not game.length and link.setup(game.setup.seed) == game.setup


def _resume_in_frame(app: App, fragment: str) -> bool:
    """Open the game that this frame had, as a host page that reloads gives it its link again."""
    bookmarks = app.saves.bookmarks
    game_id = bookmarks.in_frame(fragment)
    app.on_change.append(lambda: bookmarks.set_in_frame(fragment, app.session.saved.id))
    if game_id is None or game_id not in app.saves.library:
        return False
    actions.resume(app, game_id)
    return True

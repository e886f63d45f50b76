"""A whole game, ready to watch from its first move. The coach is not called in."""

from functools import partial

from js import Element, IntersectionObserver, IntersectionObserverEntry
from pyodide.ffi import create_proxy

from ...play.next_steps import why_no_review
from ...saved_game import SavedGame
from .. import actions
from ..app import App
from ..dom import is_framed, is_minimal, make
from ..panel import Panel
from ..replay_column import ReplayColumn
from ..tasks import Action
from .replay import show_game


def show(app: App) -> None:
    """Show the game of a link that was just followed. In a frame it plays by itself."""
    watch_game(app, app.session.saved, plays_itself=is_framed())


def watch_game(app: App, saved: SavedGame, plays_itself: bool, back: Action | None = None) -> None:
    panel = Panel(app, "replay", back)
    game = saved.game
    replay = ReplayColumn(panel, saved)
    score = panel.say("points", count=game.score)
    facts = panel.say("game_facts", tile=game.largest, count=game.cursor)
    buttons = make("div", "row even")
    if saved.is_someone_elses:
        beat_this = partial(panel.leave_for, partial(actions.beat_this, app))
        buttons.append(panel.button("beat_this", beat_this, "outlined"))
    if not (why_no_review(saved) or is_minimal()):
        buttons.append(panel.button("review", partial(show_game, app, saved, True, back)))
    result = make("p", "", make("strong", "headline", score), " ", make("span", "note", facts))
    panel.open_in_columns([replay.element], [result, buttons], "wide study watch")
    replay.viewer.focus_play()
    if plays_itself:
        _when_seen(panel, replay.viewer.element, replay.viewer.play)


def _when_seen(panel: Panel, element: Element, action: Action) -> None:
    """Act once the element is on screen, as a frame may load far down its host's page."""

    def look(changes: list[IntersectionObserverEntry], _: object) -> None:
        if any(change.isIntersecting for change in changes):
            observer.disconnect()
            action()

    proxy = create_proxy(look)
    observer = IntersectionObserver.new(proxy)
    observer.observe(element)
    panel.on_close += [observer.disconnect, proxy.destroy]

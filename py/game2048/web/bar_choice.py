"""Which bar the open game has: its mode's, the guide's, or the one for someone else's game."""

from ..modes import MODE_OF
from ..saved_game import SavedGame
from . import actions
from .app import App
from .bar import Bar
from .dom import by_id


class SharedBar(Bar):
    """What there is to do with someone else's game."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.element.append(
            self.button("beat_this", lambda: actions.beat_this(app), "primary"),
            self.button("replay", lambda: app.open("replay"), symbol="replay"),
        )


def _bar_for(saved: SavedGame) -> tuple[str, type[Bar] | None]:
    """The name of a game's bar, and its class if it has one."""
    mode = MODE_OF[saved.game.rules]
    if saved.is_someone_elses:
        return "shared", SharedBar
    if mode.load_bar:
        return mode.name, mode.load_bar()
    if saved.metadata.is_guided:
        from .coach.guide_bar import GuideBar

        return "guided", GuideBar
    return mode.name, None


def keep_bar_current(app: App) -> None:
    """From now on, show the bar that the open game wants, in the player's language."""
    shown = None

    def choose() -> None:
        nonlocal shown
        name, bar = _bar_for(app.session.saved)
        if shown == (name, app.words.language):
            return
        shown = (name, app.words.language)
        if app.bar:
            app.bar.close()
        by_id("mode-bar").className = name
        by_id("mode-bar").hidden = not bar
        app.bar = bar(app) if bar else None

    app.on_change.append(choose)

"""Which bar the open game has: its mode's, the guide's, or the one for someone else's game."""

from ..modes import MODE_OF
from ..modes.mode import Mode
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


def _name_of_bar(saved: SavedGame) -> str:
    if saved.is_someone_elses:
        return "shared"
    mode = MODE_OF[saved.game.rules]
    return "guided" if saved.metadata.is_guided and not mode.load_bar else mode.name


def _load_bar(name: str, mode: Mode) -> type[Bar] | None:
    if name == "shared":
        return SharedBar
    if name == "guided":
        from .coach.guide_bar import GuideBar

        return GuideBar
    return mode.load_bar() if mode.load_bar else None


def keep_bar_current(app: App) -> None:
    """From now on, show the bar that the open game wants, in the player's language."""
    shown = None

    def choose() -> None:
        nonlocal shown
        name = _name_of_bar(app.session.saved)
        if shown == (name, app.words.language):
            return
        shown = (name, app.words.language)
        if app.bar:
            app.bar.close()
        bar = _load_bar(name, MODE_OF[app.session.game.rules])
        by_id("mode-bar").className = name
        by_id("mode-bar").hidden = not bar
        app.bar = bar(app) if bar else None

    app.on_change.append(choose)

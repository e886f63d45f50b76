"""Which bar the open game has: its mode's, the guide's, or the one for someone else's game."""

from ..modes import MODE_OF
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


def _load_shared() -> type:
    return SharedBar


def _load_guide() -> type:
    from .coach.guide import GuideBar

    return GuideBar


def keep_bar_current(app: App) -> None:
    """From now on, show the bar that the open game wants, in the player's language."""
    shown = None

    def choose() -> None:
        nonlocal shown
        saved = app.session.saved
        mode = MODE_OF[saved.game.rules]
        name = mode.name
        load_bar = mode.load_bar
        if saved.is_someone_elses:
            name = "shared"
            load_bar = _load_shared
        elif saved.metadata.is_guided and not load_bar:
            name = "guided"
            load_bar = _load_guide
        if shown == (name, app.words.language):
            return
        shown = (name, app.words.language)
        if app.bar:
            app.bar.close()
        by_id("mode-bar").className = name
        by_id("mode-bar").hidden = not load_bar
        app.bar = load_bar()(app) if load_bar else None

    app.on_change.append(choose)

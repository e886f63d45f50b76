"""The way to every other dialog, and to autoplay."""

from functools import partial

from ..app import App
from ..dom import by_id, make
from ..panel import Panel
from .help import source_link

# Each name is that of a feature, of its message and of its icon.
FEATURES = (
    "games",
    "review",
    "stats",
    "open_replay",
    "editor",
    "workshop",
    "backup",
    "settings",
    "help",
)


def show(app: App) -> None:
    panel = Panel(app, "menu")
    games, review, *others = (panel.button(it, partial(app.open, it), symbol=it) for it in FEATURES)
    autoplay = by_id("autoplay")  # scripts may click it at any time, so it is only borrowed
    panel.on_close.append(lambda: by_id("shelf").append(autoplay))
    panel.open(make("div", "menu", games, review, autoplay, *others), *source_link(panel))

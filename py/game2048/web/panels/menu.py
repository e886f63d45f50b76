"""The way to every other dialog, and to autoplay."""

from collections.abc import Mapping

from ...play.tasks import Action
from ..dom import by_id, make
from ..panel import Panel


def show(panel: Panel, destinations: Mapping[str, Action]) -> None:
    """A destination's name is that of its message and of its icon."""
    games, review, *others = (
        panel.button(name, action, symbol=name) for name, action in destinations.items()
    )
    autoplay = by_id("autoplay")  # scripts may click it at any time, so it is only borrowed
    panel.on_close.append(lambda: by_id("shelf").append(autoplay))
    panel.open(make("div", "menu", games, review, autoplay, *others))

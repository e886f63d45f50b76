"""The way to every other dialog."""

from collections.abc import Mapping

from ...play.tasks import Action
from ..dom import make
from ..panel import Panel


def show(panel: Panel, destinations: Mapping[str, Action]) -> None:
    """A destination's name is that of its message and of its icon."""
    buttons = (panel.button(name, action, symbol=name) for name, action in destinations.items())
    panel.open(make("div", "menu", *buttons))

"""A new game of any size, and the way to every other dialog."""

from collections.abc import Callable, Mapping

from ...board import Shape
from ...formats.fields import read_rules, read_shape
from ...game import Setup
from ...play.sizes import SIZES
from ...play.tasks import Action
from ...rules import RULE_SETS, Rules
from ...text import shown_size
from ..dom import make
from ..panel import Panel


def show(
    panel: Panel,
    setup: Setup,
    deal: Callable[[Shape, Rules], object],
    destinations: Mapping[str, Action],
) -> None:
    """A destination's name is that of its message and of its icon."""
    chosen = {"size": str(setup.shape), "rules": setup.rules.name}

    def start() -> None:
        panel.leave_for(lambda: deal(read_shape(chosen["size"]), read_rules(chosen["rules"])))

    sizes = {size: shown_size(size) for size in (*SIZES, chosen["size"])}
    rule_sets = {name: panel.say(f"rules_{name}") for name in RULE_SETS}
    buttons = (panel.button(name, action, symbol=name) for name, action in destinations.items())
    panel.open(
        panel.choice("size", sizes, chosen["size"], lambda size: chosen.update(size=size)),
        panel.choice("rules", rule_sets, chosen["rules"], lambda rules: chosen.update(rules=rules)),
        panel.button("start_game", start, "primary"),
        make("div", "menu", *buttons),
    )

"""A new game of any size, and the way to every other dialog."""

from collections.abc import Mapping
from typing import Protocol

from ...board import Shape
from ...formats.fields import read_rules, read_shape
from ...play.sizes import COMMON_SIZES, SIZES
from ...play.tasks import Action
from ...rules import CLASSIC, RULE_SETS, Rules
from ...text import shown_size
from ..controls import folded
from ..dom import make
from ..panel import Panel


class Dealer(Protocol):
    @property
    def choice(self) -> tuple[Shape, Rules]: ...
    def choose(self, shape: Shape, rules: Rules) -> None: ...
    def play_again(self) -> None: ...


def show(panel: Panel, dealer: Dealer, destinations: Mapping[str, Action]) -> None:
    """A destination's name is that of its message and of its icon."""
    shape, rules = dealer.choice

    def choose_size(size: str) -> None:
        dealer.choose(read_shape(size), dealer.choice[1])

    def choose_rules(name: str) -> None:
        dealer.choose(dealer.choice[0], read_rules(name))

    common = {size: shown_size(size) for size in COMMON_SIZES}
    others = {size: shown_size(size) for size in (*SIZES, str(shape)) if size not in common}
    rule_sets = {name: panel.say(f"rules_{name}") for name in RULE_SETS}
    buttons = (panel.button(name, action, symbol=name) for name, action in destinations.items())
    panel.open(
        panel.choice("size", common, str(shape), choose_size),
        folded(
            panel.say("more_games"),
            panel.choice("other_sizes", others, str(shape), choose_size, name="size"),
            panel.choice("rules", rule_sets, rules.name, choose_rules),
            is_open=str(shape) in others or rules is not CLASSIC,
        ),
        panel.button("start_game", lambda: panel.leave_for(dealer.play_again), "primary"),
        make("div", "menu", *buttons),
    )

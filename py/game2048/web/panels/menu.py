"""A new game of any size, and the way to every other dialog."""

from functools import partial

from ...formats.fields import read_rules, read_shape
from ...game import Setup
from ...play.sizes import SIZES
from ...rules import RULE_SETS
from ...spawn import random_name
from ...text import shown_size
from ..app import App
from ..dom import make
from ..panel import Panel

PANELS = ("daily", "games", "replay", "review", "stats", "editor", "backup", "settings", "help")


def show(app: App) -> None:
    panel = Panel(app, "menu")
    setup = app.session.game.setup
    chosen = {"size": str(setup.shape), "rules": setup.rules.name}

    def start() -> None:
        setup = Setup(random_name(), read_shape(chosen["size"]), read_rules(chosen["rules"]))
        panel.leave_for(lambda: app.new_game(setup))

    sizes = {size: shown_size(size) for size in (*SIZES, chosen["size"])}
    rule_sets = {rules.name: app.say(f"rules_{rules.name}") for rules in RULE_SETS.values()}
    doors = (panel.button(name, partial(app.show_panel, name), symbol=name) for name in PANELS)
    panel.open(
        panel.choice("size", sizes, chosen["size"], lambda size: chosen.update(size=size)),
        panel.choice("rules", rule_sets, chosen["rules"], lambda rules: chosen.update(rules=rules)),
        panel.button("start_game", start, "primary"),
        make("div", "menu", *doors),
    )

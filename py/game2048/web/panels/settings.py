"""Settings take effect, and are saved, as they are chosen."""

from functools import partial

from js import Element

from ...saves.profile import SETTINGS
from ..app import App
from ..link_opener import set_fragment
from ..panel import Panel

SHOWN = ("theme", "language", "keys", "letters", "arrows")


def show(app: App) -> Panel:
    panel = Panel(app, "settings")

    def choose(name: str, value: str) -> None:
        app.session.profile.choose(name, value)
        if name == "language":
            app.appearance.link_language = None
            set_fragment("")
            app.toast.clear_passing()
        app.restyle()
        if name == "language":
            show(app).body.querySelector("[name=language]:checked").focus()

    def row(name: str) -> Element:
        labels = {value: app.say(f"{name}_{value}") for value in SETTINGS[name]}
        chosen = (name == "language" and app.appearance.link_language) or app.settings[name]
        return panel.choice(name, labels, chosen, partial(choose, name))

    panel.open(*map(row, SHOWN), panel.button("swipe", lambda: app.show_panel("swipe")))
    return panel

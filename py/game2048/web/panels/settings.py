"""Settings take effect, and are saved, as they are chosen."""

from functools import partial

from js import Element

from ...saves.settings import SETTINGS
from ...text import catalogue, languages
from ..app import App
from ..link_opener import set_fragment
from ..panel import Panel

SHOWN = ("theme", "language", "keys", "letters", "arrows")


def show(app: App) -> Panel:
    panel = Panel(app, "settings")

    def choose(name: str, value: str) -> None:
        app.settings.choose(name, value)
        if name == "language":
            app.appearance.link_language = None
            set_fragment("")
            app.toast.clear_passing()
        app.restyle()
        if name == "language":
            show(app).body.querySelector("[name=language]:checked").focus()

    def label(name: str, value: str) -> str:
        is_language = name == "language" and value in languages()
        return catalogue(value).name if is_language else app.say(f"{name}_{value}")

    def row(name: str) -> Element:
        labels = {value: label(name, value) for value in SETTINGS[name]}
        chosen = (name == "language" and app.appearance.link_language) or app.settings[name]
        return panel.choice(name, labels, chosen, partial(choose, name))

    panel.open(*map(row, SHOWN), panel.button("swipe", lambda: app.show_panel("swipe")))
    return panel

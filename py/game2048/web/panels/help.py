"""How to play."""

from js import Element, document

from ...play.frame import tile_classes
from ..app import App
from ..controls import folded
from ..dom import icon, make
from ..panel import Panel

KEYS = {
    "help_slide": ("← ↑ ↓ →", "W A S D", "H J K L"),
    "undo": ("U", "Ctrl/⌘ Z"),
    "redo": ("R", "Ctrl/⌘ Shift Z"),
    "new_game": ("N",),
    "hint": ("?",),
    "autoplay": ("P",),
    "swap": ("X",),
    "remove": ("C",),
    "help_read": ("B",),
}


def _merge_picture() -> Element:
    one, other, merged = (make("span", f"tile {tile_classes(n)}", str(n)) for n in (8, 8, 16))
    return make("div", "merge-picture", one, other, icon("arrow"), merged, aria_hidden="true")


def source_link(panel: Panel) -> list[Element]:
    """A link to the game's code, if the build was given its address."""
    address = document.documentElement.getAttribute("data-source")
    link = make("a", "source", panel.say("source_code"), href=address, target="_blank")
    return [link] if address else []


def show(app: App) -> None:
    panel = Panel(app, "help")
    key_list = make("dl", "key-list for-keys")
    for action, keys in KEYS.items():
        caps = (make("kbd", "", key) for key in keys)
        key_list.append(make("dt", "", panel.say(action)), make("dd", "", *caps))
    panel.open(
        _merge_picture(),
        make("p", "", panel.say("help_rules", goal=app.session.game.goal)),
        make("p", "", make("strong", "", panel.say("help_tip"))),
        key_list,
        folded(
            panel.say("help_more"),
            make("p", "", panel.say("help_saved")),
            make("p", "", panel.say("help_coach")),
            make("p", "", panel.say("help_modes")),
        ),
        panel.note("credit"),
        *source_link(panel),
        panel.button("licences", lambda: app.open("licences"), "plain note"),
    )

"""How to play."""

from ..app import App
from ..dom import make
from ..panel import Panel

KEYS = {
    "help_slide": ("← ↑ ↓ →", "W A S D", "H J K L"),
    "undo": ("U", "Ctrl/⌘ Z"),
    "redo": ("R", "Ctrl/⌘ Shift Z"),
    "new_game": ("N",),
    "hint": ("?",),
    "autoplay": ("P",),
    "help_read": ("B",),
}


def show(app: App) -> None:
    panel = Panel(app, "help")
    key_list = make("dl", "key-list")
    for action, keys in KEYS.items():
        caps = (make("kbd", "", key) for key in keys)
        key_list.append(make("dt", "", app.say(action)), make("dd", "", *caps))
    panel.open(
        make("p", "", app.say("help_rules", goal=app.session.game.rules.goal)),
        make("p", "", app.say("help_saved")),
        make("p", "", app.say("help_coach")),
        key_list,
        panel.note("credit"),
        panel.button("licences", lambda: app.show_panel("licences")),
    )

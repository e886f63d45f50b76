"""How to play."""

from ...play.tasks import Action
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


def show(panel: Panel, goal: int, open_licences: Action) -> None:
    key_list = make("dl", "key-list")
    for action, keys in KEYS.items():
        caps = (make("kbd", "", key) for key in keys)
        key_list.append(make("dt", "", panel.say(action)), make("dd", "", *caps))
    panel.open(
        make("p", "", panel.say("help_rules", goal=goal)),
        make("p", "", panel.say("help_saved")),
        make("p", "", panel.say("help_coach")),
        key_list,
        panel.note("credit"),
        panel.button("licences", open_licences),
    )

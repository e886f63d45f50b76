"""The coach on the page. None of it is imported until it is asked for."""

import sys
from importlib import import_module
from types import ModuleType

from ...play.keys import Command
from ...steps import Steps
from ..app import App
from ..tasks import Runner

FIRST_IMPORTS = ("...coach", ".loader", ".hint")


def _imported(command: Command) -> Steps[ModuleType]:
    wanted = f"{__package__}.{command.value}"
    if wanted not in sys.modules:
        for done, name in enumerate(FIRST_IMPORTS):
            import_module(name, __package__)
            yield done / len(FIRST_IMPORTS)
    return import_module(wanted)


def press(app: App, command: Command) -> None:
    """The first press imports too much for one task, so the player may have moved on by its end."""
    record = app.session.game.record

    def act(module: ModuleType) -> None:
        if app.session.game.record == record and not app.is_dialog_open:
            module.press(app)

    Runner().run(_imported(command), act)

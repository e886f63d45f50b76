"""The parts of the page that load on first use, by name. Each has a function that takes the app."""

import sys

from .app import App
from .tasks import Runner, Task, Wait


def open_feature(app: App, name: str) -> None:
    match name:
        case "hint" | "autoplay" | "ending" if "game2048.coach.assessment" not in sys.modules:
            return Runner().run(_import_coach_and_open(app, name))
        case "hint":
            from .coach.hint import ask_for_hint as show
        case "autoplay":
            from .coach.autoplay import toggle_autoplay as show
        case "ending":
            from .coach.ending_note import explain_ending as show
        case "try-again":
            from .coach.ending_note import try_move_again as show
        case "review":
            from .panels.replay import show_review as show
        case "replay":
            from .panels.replay import show
        case "practice":
            from .practice.panel import show
        case "daily-result":
            from .panels.daily import show_result as show
        case "menu":
            from .panels.menu import show
        case "modes":
            from .panels.modes import show
        case "daily":
            from .panels.daily import show
        case "share":
            from .panels.share import show
        case "games":
            from .panels.games import show
        case "stats":
            from .panels.stats import show
        case "open_replay":
            from .panels.open_replay import show
        case "editor":
            from .panels.editor import show
        case "backup":
            from .panels.backup import show
        case "settings":
            from .panels.settings import show
        case "help":
            from .panels.help import show
        case "licences":
            from .panels.licences import show
        case "swipe":
            from .panels.swipe import show
        case _:
            raise KeyError(name)
    show(app)


def _import_coach_and_open(app: App, name: str) -> Task[None]:
    """Import the coach a part at a time, as all of it at once would stall the page."""
    asked_in = (app.session.game.record, app.activity)
    if name == "ending":
        yield Wait()  # the card comes first
    from ..coach import files  # noqa: F401

    yield Wait()
    from ..coach import assessment  # noqa: F401

    yield Wait()
    has_moved_on = asked_in != (app.session.game.record, app.activity)
    if name == "ending" or not has_moved_on:
        open_feature(app, name)

"""The parts of the page that load on first use, by name. Each has a function that takes the app."""

from ..errors import InputError
from .app import App
from .dom import by_id
from .host import wait_for_part
from .tasks import Runner, Task, Wait

NEED_COACH = ("hint", "autoplay")
NEED_COURSE = ("practice", "puzzle")

_OPENER = Runner()  # of what the player last asked for


def open_feature(app: App, name: str) -> None:
    if name == "ending":
        Runner().run(_open_ending(app))
    else:
        _OPENER.run(load_and_open(app, name))


def load_and_open(app: App, name: str) -> Task[None]:
    """Fetch and import a feature, and open it unless the player has moved on meanwhile."""
    record = app.session.game.record
    activity = app.activity
    part = "workshop" if name == "workshop" else "features"
    if not app.host.hasPart(part):
        app.toast.show(app.words.say("part_loading"))
        try:
            yield from wait_for_part(app.host, part)
        except InputError as error:
            return app.tell_load_failure(error)
        app.toast.clear_remark()
    if name in NEED_COACH + NEED_COURSE:
        from .coach.imports import import_practice, import_search, in_turns

        yield from in_turns(import_search() if name in NEED_COACH else import_practice())
    if name == "workshop":
        from .coach.imports import in_turns
        from .workshop.imports import import_workshop

        yield Wait()  # unpacking it has taken long enough for one turn
        yield from in_turns(import_workshop())
    if app.session.game.record != record or app.activity not in (activity, None):
        return
    if name == "workshop":
        from .workshop.panel import show

        yield from show(app)
    else:
        _open(app, name)


def _open_ending(app: App) -> Task[None]:
    yield Wait()  # the card is drawn first
    try:
        yield from wait_for_part(app.host, "features")
    except InputError:  # the review says why, to a player who asks for it
        by_id("ending").hidden = True
        return
    from .coach.imports import import_ending, in_turns

    yield from in_turns(import_ending())
    _open(app, "ending")


def _open(app: App, name: str) -> None:
    match name:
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
        case "watch":
            from .panels.watch import show
        case "practice":
            from .practice.panel import show
        case "puzzle":
            from .practice.quiz_view import start_puzzle as show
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

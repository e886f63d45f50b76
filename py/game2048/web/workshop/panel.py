"""Opens the workshop, and lays out its screen."""

import time
from functools import partial

from ...bots.desk import Desk
from ...errors import InputError
from ..address import built_address, set_fragment
from ..app import App
from ..dom import make
from ..panel import Panel
from ..tasks import Task, Wait
from .built import add_style_and_messages, samples
from .code_editor import CodeEditor
from .draft_bar import DraftBar
from .help import bot_help
from .results import Result, intro_view
from .run_control import RunControl
from .tools import Tools, load_tools


def show(app: App) -> Task[None]:
    add_style_and_messages()
    if app.host.isSingleFile:
        return _say_where(app)
    activity = app.activity
    try:
        tools = yield from load_tools(app.host)
    except InputError as error:
        return app.tell_load_failure(error)
    yield Wait()  # running their script has taken long enough for one turn
    if app.activity in (activity, None):
        _open(app, tools, Desk(app.saves.drafts, time.time, samples()["sample_order"]))


def _say_where(app: App) -> None:
    """Say where the workshop is, as the single file leaves out its megabytes."""
    panel = Panel(app, "workshop")
    address = built_address()
    link = make("a", "", f"{address}#workshop", href=f"{address}#workshop")
    where = make("p", "", link if address else panel.say("bot_site_unknown"))
    panel.open(make("p", "", panel.say("bot_needs_site")), where)


def _open(app: App, tools: Tools, desk: Desk, result: Result | None = None) -> None:
    """Open the workshop. Coming back from a game's replay builds it anew, with its result."""
    panel = Panel(app, "workshop")
    panel.runner.run(_build(panel, tools, desk, result))


def _build(panel: Panel, tools: Tools, desk: Desk, result: Result | None) -> Task[None]:
    """Build the screen over several turns, so that none of them is long."""

    def show_code() -> None:
        runs.end()
        editor.show(desk.draft.source)
        runs.output.clear()
        runs.output.show_result(*intro_view(panel, desk.draft))
        drafts.draw()

    def edit(source: str) -> None:
        desk.edit(source)
        drafts.draw()
        runs.follow_edit()

    editor = CodeEditor(panel, tools)
    yield Wait()
    runs = RunControl(panel, tools, desk, editor, partial(_open, panel.app, tools, desk))
    drafts = DraftBar(panel, desk, show_code)
    runs.on_scored = drafts.draw
    editor.on_change = edit
    editor.shortcuts = {
        "Ctrl+Enter": runs.watch,
        "Ctrl+S": drafts.save_file,
        "Escape": runs.run_button.focus,
    }
    yield Wait()
    show_code()
    yield Wait()
    keys = make("p", "note for-keys", panel.say("bot_keys"))
    actions = make("div", "row", *runs.buttons, keys, id="bot-actions")
    code = make("div", "bot-code", *drafts.elements, editor.element, actions)
    how_to = bot_help(panel)
    panel.dialog.className = "wide"
    yield Wait()
    panel.open(code, runs.board.element, runs.output.element, how_to)
    if result:
        runs.show_result(result)
    yield Wait()  # any link that led here is taken off the address first
    _stay_in_address(panel)
    runs.sandboxes.start_spare()


def _stay_in_address(panel: Panel) -> None:
    """Have a reload come back here, for as long as the workshop is open."""
    appearance = panel.app.appearance
    set_fragment("#workshop" + appearance.look.fragment.replace("#", "&"))
    panel.on_close.append(lambda: set_fragment(appearance.look.fragment))

"""The workshop's screen: the code, the board and the output, and what Run and Stop do."""

import json
import os
import time
from collections.abc import Callable, Sequence
from functools import cache, partial

from js import CSSStyleSheet, Element, document

from ...bots.desk import Desk
from ...bots.faults import Fault
from ...bots.scoring import SEEDS, tally_of
from ...errors import InputError
from ...steps import Steps
from ..address import built_address
from ..app import App
from ..dom import make, options, set_flag
from ..panel import Panel
from ..tasks import Action, Runner, Task, Wait, in_slices
from .bot_board import BotBoard
from .code_editor import CodeEditor
from .draft_bar import DraftBar
from .help import bot_help
from .output import Output
from .results import Result, fault_view, result_view
from .runs import Run
from .sandbox import Sandboxes
from .tools import Tools, load_tools

LOOK_EVERY = 200  # milliseconds between two looks at how a run is going


def _read(name: str) -> str:
    """Read a file that the build has put beside this module."""
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
        return file.read()


@cache
def _samples() -> dict[str, str]:
    """The code of each sample, by the key of its name."""
    return dict(json.loads(_read("samples.json")))


@cache
def _add_style() -> None:
    sheet = CSSStyleSheet.new()  # which the page's policy allows, as it does not a <style>
    sheet.replaceSync(_read("style.css"))
    document.adoptedStyleSheets.push(sheet)


def show(app: App) -> Task[None]:
    if app.host.isSingleFile:
        return _say_where(app)
    activity = app.activity
    try:
        tools = yield from load_tools(app.host)
    except InputError as error:
        return app.tell_load_failure(error)
    yield Wait()  # running their script has taken long enough for one turn
    if app.activity in (activity, None):
        _open(app, tools, Desk(app.saves.drafts, time.time, _samples()["sample_order"]))


def _say_where(app: App) -> None:
    """Say where the workshop is, as the single file leaves out its megabytes."""
    panel = Panel(app, "workshop")
    address = built_address()
    link = make("a", "", f"{address}#workshop", href=f"{address}#workshop")
    where = make("p", "", link if address else panel.say("bot_site_unknown"))
    panel.open(make("p", "", panel.say("bot_needs_site")), where)


def _open(app: App, tools: Tools, desk: Desk, result: Result | None = None) -> None:
    """Open the workshop. Coming back from a game's replay builds it anew, with its result."""

    def build() -> Steps[None]:
        _add_style()
        editor = CodeEditor(panel, tools)
        yield 0.0
        workshop = Workshop(panel, tools, desk, editor)
        yield 0.0
        yield from workshop.open(result)

    panel = Panel(app, "workshop")
    panel.runner.run(in_slices(build()))


class Workshop:
    def __init__(self, panel: Panel, tools: Tools, desk: Desk, editor: CodeEditor) -> None:
        self._panel = panel
        self._desk = desk
        self._reopen = partial(_open, panel.app, tools, desk)
        self._run: Run | None = None
        self._player = Runner()
        self._reporter = Runner()
        self._editor = editor
        editor.on_change = self._edit
        self._drafts = DraftBar(panel, desk, _samples(), self._show_draft)
        self._board = BotBoard(panel, partial(self._watch, steps=1))
        self._output = Output(panel)
        self._sandboxes = Sandboxes(tools, self._output.print)
        run = self._button("bot-run", "bot_run", self._watch, "primary", "play")
        self._stop_button = self._button("bot-stop", "stop", self._stop, "", "stop")
        score = self._button("bot-score", "bot_score", self._score, "", "stats")
        self._editor.shortcuts = {
            "Ctrl+Enter": self._watch,
            "Ctrl+S": self._drafts.save_file,
            "Escape": run.focus,
        }
        keys = make("p", "note for-keys", panel.say("bot_keys"))
        actions = make("div", "row", run, self._stop_button, score, keys, id="bot-actions")
        self._code = make("div", "bot-code", *self._drafts.elements, editor.element, actions)
        panel.on_close += [self._end_run, self._sandboxes.close]

    def open(self, result: Result | None) -> Steps[None]:
        panel = self._panel
        self._show_draft()
        yield 0.0
        panel.dialog.className = "wide"
        panel.open(self._code, self._board.element, self._output.element, bot_help(panel))
        if result:
            self._show_result(result)
        yield 0.0
        self._sandboxes.start_spare()

    def _button(self, name: str, key: str, action: Action, classes: str, symbol: str) -> Element:
        button = self._panel.button(key, action, classes, symbol)
        button.id = name
        return button

    # The code.

    def _show_draft(self) -> None:
        self._end_run()
        self._output.clear()
        self._output.show_result(self._panel.note("bot_intro"))
        self._editor.show(self._desk.draft.source)
        self._note_stored()

    def _edit(self, source: str) -> None:
        self._desk.edit(source)
        self._note_stored()

    def _note_stored(self) -> None:
        self._drafts.draw()
        self._tell_if_unsaved()

    def _tell_if_unsaved(self) -> None:
        """Clear the message at the foot, unless there is this to say."""
        is_saving = self._panel.app.saves.store.is_saving
        self._panel.tell("" if is_saving else self._panel.say("bot_not_saving"), is_warning=True)

    # Running it.

    def _watch(self, steps: int | None = None) -> None:
        def play(run: Run) -> Task[Result]:
            self._sandboxes.start_spare()
            yield from run.watch()
            return Result(run.series.game)

        try:
            self._start([self._board.chosen_seed()], play)
        except InputError as error:
            return self._panel.warn(error)
        self._board.set_watching(True, steps)
        self._board.element.scrollIntoView(options(block="nearest"))

    def _score(self) -> None:
        def play(run: Run) -> Task[Result]:
            yield from run.hurry()
            self._desk.note_run(tally_of((game.score, game.largest) for game in run.games))
            self._note_stored()
            return Result(max(run.games, key=lambda game: game.score), self._desk.draft.runs)

        self._start(SEEDS, play)
        self._output.element.scrollIntoView(options(block="nearest"))

    def _start(self, seeds: Sequence[str], play: Callable[[Run], Task[Result]]) -> None:
        self._end_run()
        self._output.clear()
        self._editor.mark_line(0)
        self._tell_if_unsaved()
        source = self._desk.draft.source
        self._run = run = Run(self._sandboxes.take(source), self._board, seeds)
        set_flag(self._stop_button, "aria-disabled", False)
        self._reporter.run(self._report(run))
        self._player.run(self._play(run, source, play))

    def _play(self, run: Run, source: str, play: Callable[[Run], Task[Result]]) -> Task[None]:
        try:
            yield from run.load(source)
            self._show_result((yield from play(run)))
        except Fault as fault:
            self._show_fault(fault, run, source)
        except InputError as error:
            self._output.show_result()
            self._panel.warn(error)
        self._end_run()
        self._sandboxes.start_spare()

    def _report(self, run: Run) -> Task[None]:
        while True:
            self._output.show_work(*run.status(self._panel.words))
            yield Wait(LOOK_EVERY)

    def _stop(self) -> None:
        if run := self._run:
            self._end_run()
            self._sandboxes.start_spare()
            stopped = self._panel.say("bot_stopped", move=run.series.game.cursor + 1)
            self._output.show_result(make("p", "", stopped))

    def _end_run(self) -> None:
        self._player.stop()
        self._reporter.stop()
        self._board.set_watching(False)
        set_flag(self._stop_button, "aria-disabled", True)
        if self._run:
            self._run.sandbox.close()
            self._run = None

    # What came of it.

    def _show_result(self, result: Result) -> None:
        self._board.show(result.game)
        self._tell(result_view(self._panel, result, partial(self._reopen, result)))

    def _show_fault(self, fault: Fault, run: Run, source: str) -> None:
        game = run.series.game
        self._board.show(game)
        if len(run.series.seeds) > 1:
            self._board.set_seed(game.setup.seed)  # so that Run plays that game
        self._tell(fault_view(self._panel, fault, game))
        if source == self._desk.draft.source:  # or its lines may have moved
            self._editor.mark_line(fault.line)

    def _tell(self, parts: list[Element]) -> None:
        self._output.show_result(*parts)
        if not self._editor.element.matches(":focus-within"):
            self._output.element.scrollIntoView(options(block="nearest"))

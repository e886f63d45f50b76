"""What Run, Stop and Score it do. One run is under way at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from js import Element

from ...bots.desk import Desk
from ...bots.faults import Fault
from ...bots.scoring import SEEDS, tally_of
from ...errors import InputError
from ..dom import make, options, set_flag
from ..panel import Panel
from ..tasks import Action, Runner, Task, Wait
from .bot_board import BotBoard
from .code_editor import CodeEditor
from .output import Output
from .results import Result, failure_view, fault_view, result_view
from .runs import Run
from .sandbox import Sandboxes
from .tools import Tools

LOOK_EVERY = 200  # milliseconds between two looks at how a run is going


class RunControl:
    """Owns the three buttons, the board and the output.

    `reopen` comes back to the workshop with a result, as after that game's replay.
    """

    def __init__(
        self,
        panel: Panel,
        tools: Tools,
        desk: Desk,
        editor: CodeEditor,
        reopen: Callable[[Result], object],
    ) -> None:
        self._panel = panel
        self._desk = desk
        self._editor = editor
        self._reopen = reopen
        self._run: Run | None = None
        self._playing = Runner()
        self._reporting = Runner()
        self.on_scored: Action = lambda: None
        self.board = BotBoard(panel, partial(self.watch, steps=1))
        self.output = Output(panel)
        self.sandboxes = Sandboxes(tools, self.output.print)
        self.run_button = panel.button("bot_run", self.watch, "primary", "play")
        self._stop_button = panel.button("stop", self._stop, symbol="stop")
        score_button = panel.button("bot_score", self._score, symbol="stats")
        self.buttons = [self.run_button, self._stop_button, score_button]
        for button, name in zip(self.buttons, ("run", "stop", "score"), strict=True):
            button.id = f"bot-{name}"
        panel.on_close += [self.end, self.sandboxes.close]

    def watch(self, steps: int | None = None) -> None:
        """Play one game on the board. With `steps`, pause after so many moves."""
        try:
            run = self._new_run([self.board.chosen_seed()])
        except InputError as error:
            return self._panel.warn(error)
        self.board.begin_watching(steps)
        self.board.element.scrollIntoView(options(block="nearest"))
        self._playing.run(self._attempt(run, self._play_watched(run)))

    def end(self) -> None:
        """End any run, and leave the board and the output as they are."""
        self._playing.stop()
        self._reporting.stop()
        self.board.stand_by(is_scoring=False)
        set_flag(self._stop_button, "aria-disabled", True)
        if self._run:
            self._run.sandbox.close()
            self._run = None

    def follow_edit(self) -> None:
        """End a paused run, as Step would otherwise go on with the code from before."""
        if self.board.is_paused:
            self._end_with(self._panel.note("bot_changed"))

    def show_result(self, result: Result) -> None:
        self.board.show(result.game)
        self._end_with(*result_view(self._panel, result, partial(self._reopen, result)))

    def _score(self) -> None:
        run = self._new_run(SEEDS)
        self.board.stand_by(is_scoring=True)
        self.output.element.scrollIntoView(options(block="nearest"))
        self._playing.run(self._attempt(run, self._play_scored(run)))

    def _stop(self) -> None:
        if run := self._run:
            game = run.series.game
            self._point_to_game(run)
            stopped = self._panel.say("bot_stopped", move=game.cursor, seed=game.setup.seed)
            self._end_with(make("p", "", stopped))

    def _new_run(self, seeds: Sequence[str]) -> Run:
        self.end()
        self.output.clear()
        self._editor.mark_line(0)
        source = self._desk.draft.source
        self._run = run = Run(self.sandboxes.take(source), source, seeds, self.board)
        set_flag(self._stop_button, "aria-disabled", False)
        self._reporting.run(self._report(run))
        return run

    def _attempt(self, run: Run, playing: Task[Result]) -> Task[None]:
        try:
            yield from run.load()
            result = yield from playing
            yield Wait()  # checking the last moves has taken long enough for one turn
            self.show_result(result)
        except Fault as fault:
            self._point_to_game(run)
            self._end_with(*fault_view(self._panel, fault, run.series.game))
            if run.source == self._desk.draft.source:  # or its lines may have moved
                self._editor.mark_line(fault.line)
        except InputError as error:
            self._end_with(*failure_view(self._panel, error))

    def _play_watched(self, run: Run) -> Task[Result]:
        self.sandboxes.start_spare()  # while scoring it waits, as it would slow the bot
        yield from run.play_watched()
        return Result(run.series.game)

    def _play_scored(self, run: Run) -> Task[Result]:
        yield from run.play_unwatched()
        self._desk.note_run(run.source, tally_of((it.score, it.largest) for it in run.games))
        self.on_scored()
        return Result(max(run.games, key=lambda game: game.score), self._desk.draft.runs)

    def _report(self, run: Run) -> Task[None]:
        while True:
            self.output.show_work(*run.status(self._panel.words))
            yield Wait(LOOK_EVERY)

    def _point_to_game(self, run: Run) -> None:
        """Show the game in hand. If it is one of many, have Run play that one next."""
        self.board.show(run.series.game)
        if len(run.series.seeds) > 1:
            self.board.set_seed(run.series.game.setup.seed)

    def _end_with(self, *parts: Element) -> None:
        self.end()
        self.sandboxes.start_spare()
        self.output.show_result(*parts)
        if not self._editor.element.matches(":focus-within"):
            self.output.element.scrollIntoView(options(block="nearest"))

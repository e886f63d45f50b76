"""The coach on the page, as a state machine. It does one job at a time.

    hint, review:  IDLE -> LOADING -> THINKING -> SHOWING
    autoplay:      IDLE -> LOADING -> PLAYING -> IDLE, when the game ends

LOADING is skipped when the network is here, or is not needed. Any phase goes back to IDLE on a
cancel, a failure or another job. A hint and autoplay also end when the open game changes.
"""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, Protocol

from ..board import Board, Direction
from ..coach.advice import HINT_DEPTH, best_of, evaluate_moves
from ..coach.network import Network, is_in_range
from ..coach.review import Verdict, review
from ..coach.search import Values
from ..errors import InputError
from ..game import Game, Record
from ..steps import Steps
from .network_loader import NetworkLoader, Request
from .tasks import Action, Runner, Timers


class Phase(Enum):
    IDLE = auto()
    LOADING = auto()
    THINKING = auto()
    SHOWING = auto()
    PLAYING = auto()


class Job(Enum):
    HINT = auto()
    AUTOPLAY = auto()
    REVIEW = auto()


class Pace(NamedTuple):
    name: str  # of its message
    pause: int  # milliseconds between moves
    depth: int


USUAL_PACE = Pace("pace_brisk", 150, HINT_DEPTH)
PACES = (
    Pace("pace_slow", 600, HINT_DEPTH),
    USUAL_PACE,
    Pace("pace_fast", 25, 2),
    Pace("pace_flat", 0, 2),
)


class Hint(NamedTuple):
    board: Board
    best: Direction
    values: Values
    in_points: bool  # otherwise the values only rank the moves


class State(NamedTuple):
    """All that a view needs."""

    phase: Phase = Phase.IDLE
    job: Job | None = None  # None when idle
    progress: float = 0.0  # when loading or thinking
    hint: Hint | None = None  # when showing one
    pace: Pace | None = None  # when playing
    error: InputError | None = None  # when idle: why the job failed
    was_cancelled: bool = False  # when idle


View = Callable[[State], object]  # told of each state of the job that it asked for


class OpenGame(Protocol):
    """Whoever holds it must call `Coaching.game_changed` after every change."""

    @property
    def game(self) -> Game: ...
    def coach_move(self, direction: Direction) -> None: ...
    def keep_going(self) -> None: ...
    def mark_assisted(self) -> None: ...


class Coaching:
    def __init__(self, open_game: OpenGame, loader: NetworkLoader, timers: Timers) -> None:
        self._open_game, self._loader, self._runner = open_game, loader, Runner(timers)
        self._state = State()
        self._view: View = lambda state: None
        self._job: Job | None = None
        self._watched: Record | None = None  # the job ends if the open game stops being this
        self._network: Network | None = None  # for this job; None if the heuristic must judge
        self._pace = USUAL_PACE

    @property
    def state(self) -> State:
        return self._state

    def hint(self, view: View) -> None:
        if self._begin_on_open_game(Job.HINT, view):
            self._open_game.keep_going()
            self._load_for_open_game(then=self._think)

    def toggle_autoplay(self, view: View) -> None:
        if self._job is Job.AUTOPLAY:
            self.cancel()
        elif self._begin_on_open_game(Job.AUTOPLAY, view):
            self._load_for_open_game(then=self._start_playing)

    def set_pace(self, pace: Pace) -> None:
        self._pace = pace
        if self._state.phase is Phase.PLAYING:
            self._play_on()

    def review(self, record: Record, on_verdict: Callable[[Verdict], object], view: View) -> None:
        """Of any game, so the open one may change meanwhile."""

        def grade(network: Network) -> None:
            self._enter(State(Phase.THINKING, Job.REVIEW))
            self._runner.run(
                review(network, record, on_verdict),
                done=lambda _: self._enter(State(Phase.SHOWING, Job.REVIEW)),
                progress=lambda share: self._enter(State(Phase.THINKING, Job.REVIEW, share)),
                failed=lambda error: self._fail(error.as_cause_of("bad_save")),
            )

        self._begin(Job.REVIEW, view)
        self._load(grade)

    def cancel(self) -> None:
        if self._job:
            self._end(State(was_cancelled=True))

    def game_changed(self) -> None:
        if self._watched and self._watched != self._open_game.game.record:
            self.cancel()

    def _begin(self, job: Job, view: View) -> None:
        self.cancel()
        self._job, self._view = job, view

    def _begin_on_open_game(self, job: Job, view: View) -> bool:
        self._begin(job, view)
        if self._open_game.game.is_over():
            self._fail(InputError("no_move"))
            return False
        self._watched = self._open_game.game.record
        return True

    def _enter(self, state: State) -> None:
        self._state = state
        self._view(state)

    def _end(self, idle: State) -> None:
        """Whatever was under way is dropped here, so no late answer can arrive."""
        self._runner.stop()
        self._loader.forget()
        self._job = self._watched = None
        self._enter(idle)

    def _fail(self, error: InputError) -> None:
        self._end(State(error=error))

    def _load(self, done: Callable[[Network], object]) -> None:
        def progress(share: float) -> None:
            self._enter(State(Phase.LOADING, self._job, share))

        self._loader.load(Request(done, self._fail, progress))

    def _load_for_open_game(self, then: Action) -> None:
        def use(network: Network | None) -> None:
            self._network = network
            then()

        game = self._open_game.game
        if is_in_range(game.board, game.rules):
            self._load(use)
        else:
            use(None)

    def _change_game(self, change: Action) -> None:
        """The coach's own change does not end its job."""
        self._watched = None
        change()
        self._watched = self._open_game.game.record

    def _evaluate(self, depth: int) -> Steps[Values]:
        game = self._open_game.game
        return evaluate_moves(self._network, game.position, game.rules, depth)

    def _think(self) -> None:
        self._enter(State(Phase.THINKING, Job.HINT))
        self._runner.run(self._evaluate(HINT_DEPTH), self._show_hint)

    def _show_hint(self, values: Values) -> None:
        best = best_of(values)
        if best is None:
            return self._fail(InputError("no_move"))
        self._change_game(self._open_game.mark_assisted)
        hint = Hint(self._open_game.game.board, best, values, in_points=self._network is not None)
        self._enter(State(Phase.SHOWING, Job.HINT, hint=hint))

    def _start_playing(self) -> None:
        self._open_game.keep_going()
        self._play_on()

    def _play_on(self) -> None:
        self._enter(State(Phase.PLAYING, Job.AUTOPLAY, pace=self._pace))
        self._pause_or_end(can_go_on=True)

    def _pause_or_end(self, can_go_on: bool) -> None:
        def play() -> None:
            self._runner.run(self._moves_until_pause(), self._pause_or_end)

        if can_go_on:
            self._runner.later(self._pace.pause, play)
        else:
            self._end(State())

    def _moves_until_pause(self) -> Steps[bool]:
        """One move or, flat out, all of them. Returns whether another could follow."""
        while direction := best_of((yield from self._evaluate(self._pace.depth))):
            self._change_game(self._open_game.mark_assisted)
            self._change_game(partial(self._open_game.coach_move, direction))
            if self._open_game.game.is_over():
                break
            if self._pace.pause:
                return True
        return False

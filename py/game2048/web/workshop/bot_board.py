"""The board on which a bot plays, and the controls of its pace."""

from time import perf_counter

from ...board import Direction
from ...bots.scoring import FIRST_SEED
from ...formats.fields import MAX_SEED, read_seed
from ...game import Game, Setup
from ...spawn import random_name
from ..board.view import side_board
from ..dom import Text, make, set_flag
from ..panel import Panel
from ..tasks import Action, Task, Wait
from ..viewer import draw_play_button
from .wakeup import Wakeup

FULL_SPEED = 0  # in place of a speed: the board shows only some of the moves
SPEEDS = (1, 4, 15, 60)  # moves a second
USUAL_SPEED = 15


class BotBoard:
    """`start` is called when Step is pressed and there is no game to step through."""

    def __init__(self, panel: Panel, start: Action) -> None:
        self._panel = panel
        self._start = start
        self._speed = USUAL_SPEED
        self._due = 0.0
        self._steps: int | None = None  # the moves that may yet be made. None unless it is paused
        self._is_watching = False
        self._is_scoring = False
        self._wakeup = Wakeup()
        say = panel.say
        arena, self._board = side_board(say("board"))
        caption = make("p", "caption centred", id="bot-place")
        self._caption = Text(caption)
        self._pause = panel.button("pause", self._toggle, "icon", "pause")
        self._pause.id = "bot-pause"
        self._step_button = step = panel.button("bot_step", self._step)
        step.id = "bot-step"
        speeds = {str(speed): say("bot_speed", count=speed) for speed in SPEEDS}
        speeds[str(FULL_SPEED)] = say("full_speed")
        speed, _ = panel.select("speed", speeds, str(USUAL_SPEED), self._set_speed)
        self._seed = make(
            "input",
            type="text",
            id="bot-seed",
            value=FIRST_SEED,
            maxlength=MAX_SEED,
            placeholder=say("bot_any_seed"),
            autocapitalize="off",
            spellcheck="false",
        )
        seed = panel.captioned("bot_seed", self._seed)
        pace = make("div", "pace", self._pause, step, speed, seed)
        self.element = make("div", "", arena, caption, pace, id="bot-board")
        self.show(Game.new(Setup(FIRST_SEED)))

    @property
    def is_paused(self) -> bool:
        return self._steps is not None

    @property
    def is_at_full_speed(self) -> bool:
        return self._speed == FULL_SPEED and self._steps is None

    def chosen_seed(self) -> str:
        """The seed in its field, or a random one. Raises InputError."""
        return read_seed(self._seed.value.strip()) or random_name()

    def set_seed(self, seed: str) -> None:
        self._seed.value = seed

    def show(self, game: Game, before: Game | None = None) -> None:
        """Show a game, with a slide if it is one move on from `before`."""
        say = self._panel.say
        parts = [say("bot_place", move=game.cursor, score=game.score)]
        move = game.record.moves[-1] if game.cursor else None
        if before and before.cursor + 1 == game.cursor and isinstance(move, Direction):
            self._board.slide(before.board, move, game.board)
            parts.append(say(move.name.lower()))
        else:
            self._board.show(game.board)
        self._caption.show(" · ".join(parts))

    def begin_watching(self, steps: int | None) -> None:
        """Take the pace of a new game. With `steps`, it pauses after so many moves."""
        self._is_watching = True
        set_flag(self._pause, "aria-disabled", False)
        self._allow(steps)

    def stand_by(self, is_scoring: bool) -> None:
        """Have no game to pace. Step starts one, unless a bot is being scored."""
        self._is_watching = False
        self._is_scoring = is_scoring
        set_flag(self._pause, "aria-disabled", True)
        set_flag(self._step_button, "aria-disabled", is_scoring)
        self._allow(None)

    def wait_for_turn(self) -> Task[None]:
        """Wait until the next move is due, at the chosen speed or after a press of Step."""
        if self._steps is None and self._speed != FULL_SPEED:
            self._due = max(self._due + 1 / self._speed, perf_counter())
            yield Wait(1000 * (self._due - perf_counter()))
        while self._steps == 0:
            yield from self._wakeup.wait()
        if self._steps:
            self._steps -= 1

    def _set_speed(self, speed: str) -> None:
        self._speed = int(speed)

    def _toggle(self) -> None:
        if self._is_watching:
            self._allow(0 if self._steps is None else None)

    def _step(self) -> None:
        if self._is_watching:
            self._allow((self._steps or 0) + 1)
        elif not self._is_scoring:
            self._start()

    def _allow(self, steps: int | None) -> None:
        self._steps = steps
        draw_play_button(self._pause, self._panel, is_playing=steps is None)
        self._wakeup.wake()

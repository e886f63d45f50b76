"""A game to look through: a board, a slider and the buttons of a player. It changes no save."""

from time import perf_counter

from js import Element, Event

from ..board import Direction
from ..errors import InputError
from ..game import Game
from ..text import shown_time
from .board.view import side_board
from .dom import Text, focus, make, set_icon
from .panel import Panel
from .tasks import Action, Runner, Task, Wait

FASTEST_TICK = 30  # a second; at higher speeds each tick takes several moves
USUAL_SPEED = 4  # moves a second
MOST_LAG = 0.5  # seconds that it will catch up on
REAL_PACE = 0  # in place of a speed: each move takes as long as it took


def draw_play_button(button: Element, panel: Panel, is_playing: bool) -> None:
    name = "pause" if is_playing else "play"
    button.title = panel.say(name)
    button.setAttribute("aria-label", button.title)
    set_icon(button, name)


class Viewer:
    def __init__(self, panel: Panel, game: Game, on_seek: Action = lambda: None) -> None:
        self.game = game
        self.speed = REAL_PACE if game.record.times else USUAL_SPEED
        self._panel = panel
        self._on_seek = on_seek
        self._ticker = Runner()
        self.is_playing = False
        self._names_next_move = False
        say = panel.say
        button = panel.button
        arena, self.board = side_board(say("board"))
        caption = make("p", "caption centred")
        self._caption = Text(caption)
        self._slider = make("input", type="range", max=game.length, aria_label=say("move_slider"))
        self._play = button("play", self._toggle, "icon primary", "play")
        transport = make(
            "div",
            "transport",
            button("step_back", lambda: self.jump(self.game.cursor - 1), "icon", "back"),
            self._play,
            button("step_forward", lambda: self.jump(self.game.cursor + 1), "icon", "next"),
            self._slider,
        )
        self.element = make("div", "viewer stack tight", arena, caption, transport)
        panel.on(self._slider, "input", lambda _: self.jump(int(self._slider.value)))
        panel.on(panel.dialog, "keydown", self._on_key)
        panel.on_close.append(self._ticker.stop)
        self.board.show(game.board)
        self._draw_place()

    def jump(self, cursor: int) -> None:
        self._set_playing(False)
        self._seek(cursor)

    def play(self) -> None:
        self._set_playing(True)

    def focus_play(self) -> None:
        focus(self._play)

    def name_next_move(self) -> None:
        """Name each board by the move that follows it, which is the one that a review speaks of."""
        self._names_next_move = True
        self._draw_place()

    def set_speed(self, speed: int) -> None:
        self.speed = speed
        self._set_playing(self.is_playing)

    def _on_key(self, event: Event) -> None:
        """Step with the arrows and play with Space, unless the focused control wants the key."""
        if event.target.matches("input, select") or event.altKey or event.metaKey or event.ctrlKey:
            return
        if step := {"ArrowLeft": -1, "ArrowRight": 1}.get(event.key):
            self.jump(self.game.cursor + step)
        elif event.key == " " and not event.target.matches("button, summary"):
            event.preventDefault()
            self._toggle()

    def _seek(self, cursor: int) -> None:
        before = self.game
        try:
            self.game = before.seek(cursor)
        except InputError as error:
            self._set_playing(False)
            self._panel.warn(error.as_cause_of("bad_save"))
        if self.game.cursor != before.cursor + 1:
            self.board.show(self.game.board)
        elif isinstance(move := before.record.moves[before.cursor], Direction):
            self.board.slide(before.board, move, self.game.board)
        else:
            self.board.use_power_up(before.board, move, self.game.board)
        self._draw_place()
        self._on_seek()

    def _draw_place(self) -> None:
        game = self.game
        is_before = self._names_next_move and game.cursor < game.length
        key = "before_move_of" if is_before else "move_of"
        text = self._panel.say(
            key, move=game.cursor + is_before, count=game.length, score=game.score
        )
        if game.record.times:
            text += f" · {shown_time(game.record.elapsed)}"
        self._caption.show(text)
        self._slider.value = str(game.cursor)
        self._slider.setAttribute("aria-valuetext", text)

    def _toggle(self) -> None:
        if not self.is_playing and self.game.cursor == self.game.length:
            self._seek(0)
        self._set_playing(not self.is_playing)

    def _set_playing(self, is_playing: bool) -> None:
        self.is_playing = is_playing
        draw_play_button(self._play, self._panel, is_playing)
        self._ticker.run(self._play_on())

    def _play_on(self) -> Task[None]:
        due = perf_counter()  # drawing takes time too, so a pause counts from when a move was due
        while self.is_playing:
            due = max(due + self._pause(), perf_counter() - MOST_LAG)
            yield Wait(1000 * (due - perf_counter()))
            self._seek(self.game.cursor + max(1, self.speed // FASTEST_TICK))
            if self.game.cursor == self.game.length:
                self._set_playing(False)

    def _pause(self) -> float:
        """The seconds to wait before the next move."""
        if self.speed != REAL_PACE:
            return 1 / min(self.speed, FASTEST_TICK)
        times = self.game.record.times
        cursor = self.game.cursor
        time = times[cursor] if cursor < len(times) else None
        return 1 / USUAL_SPEED if time is None else time / 1000

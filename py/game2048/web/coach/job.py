"""What the coach's jobs have in common: each is about the open game, and ends if it changes."""

from collections.abc import Iterable

from ...board import Cell, Direction
from ...coach.evaluators import Evaluators
from ...errors import InputError
from .. import actions
from ..app import Activity, App
from ..coach_files import load_evaluators
from ..dom import by_id, focus_board, is_minimal
from ..tasks import Task


def check_coach_can_help(app: App) -> bool:
    """Whether the coach has a move to find in the open game. If not, the player is told why."""
    if is_minimal() or not actions.check_help_allowed(app):
        return False
    game = app.session.game
    if is_stuck := game.is_over() or game.needs_power_up():
        app.toast.show(app.words.say("no_move" if game.is_over() else "no_slide"))
    return not is_stuck


class Job(Activity):
    """Work by the coach on the open game, shown in `#coach` under the board."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.element = by_id("coach")
        self.record = app.session.game.record
        self.is_loading = False

    def load(self, files: list[str]) -> Task[Evaluators]:
        """Wait for the coach's files, with their progress in the toast."""

        def show_progress(share: float) -> None:
            self.is_loading = True
            self.app.toast.show(self.say("coach_loading", share=share))

        loaded = yield from load_evaluators(self.app.host, files, show_progress)
        self.is_loading = False
        self.app.toast.clear_remark()
        return loaded

    def follow_game(self) -> None:
        if self.app.session.game.record != self.record:
            self.close()

    def fail(self, error: InputError) -> None:
        self.close()
        self.app.tell_load_failure(error)

    def close(self) -> None:
        if self.is_loading:
            self.app.toast.clear_remark()
        if self.element.matches(":focus-within"):
            focus_board()
        self.element.hidden = True
        super().close()


class Advisor(Job):
    """A job that points to a move."""

    def point(self, direction: Direction, cells: Iterable[Cell]) -> None:
        """Show the job, an arrow that plays the move, and the tiles that its sentence speaks of."""
        pointer = by_id("pointer")
        pointer.className = direction.name.lower()
        self.on(pointer, "click", lambda _: actions.move(self.app, direction))
        self.element.hidden = pointer.hidden = False
        self.app.screen.board.highlight(cells)

    def close(self) -> None:
        by_id("pointer").hidden = True
        self.app.screen.board.highlight([])
        super().close()

"""The sentence on the game-over card that says what ended the game, and the button beside it."""

from contextlib import suppress

from ...coach.ending import Ending, find_ending
from ...coach.files import files_to_review
from ...errors import InputError
from ...game import Record
from .. import actions
from ..app import App
from ..coach_files import load_evaluators
from ..dom import by_id, focus_board, set_flag
from ..tasks import Runner, Task, Wait, in_slices

_RUNNER = Runner()
_FOUND: dict[Record, Ending | None] = {}  # for the last game that was asked about


def explain_ending(app: App) -> None:
    _RUNNER.run(_explain(app))


def try_move_again(app: App) -> None:
    """Open a copy of the game, as it stood just before the move that the sentence names."""
    saved = app.session.saved
    if ending := _FOUND.get(saved.game.record):
        before = saved._replace(game=saved.game.seek(ending.move - 1))
        actions.branch(app, before, hints=0, kept="before_move_kept")
        focus_board()


def _explain(app: App) -> Task[None]:
    yield Wait()  # importing this may have taken long enough for one turn
    game = app.session.game
    if game.is_over() and game.record not in _FOUND:
        with suppress(InputError):  # the review says why, to a player who asks for it
            evaluators = yield from load_evaluators(app.host, files_to_review(game.position))
            found = yield from in_slices(find_ending(evaluators, game))
            _FOUND.clear()
            _FOUND[game.record] = found
    if app.session.game.record != game.record:
        return
    if ending := _FOUND.get(game.record):
        by_id("ending-text").textContent = ending.sentence(app.words)
        set_flag(by_id("try-again"), "aria-disabled", False)
    else:
        by_id("ending").hidden = True

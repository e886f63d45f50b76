"""A game to watch, with the coach's review beside it if there can be one."""

from functools import partial

from ...play.next_steps import why_no_review
from ...saved_game import SavedGame
from ..app import App
from ..coach.imports import import_review, in_turns
from ..panel import Panel
from ..replay_column import ReplayColumn
from ..tasks import Action, Runner, Task

_OPENER = Runner()


def show(app: App) -> None:
    show_game(app, app.session.saved, is_review_first=False)


def show_review(app: App) -> None:
    show_game(app, app.session.saved, is_review_first=True)


def show_game(
    app: App, saved: SavedGame, is_review_first: bool, back: Action | None = None, move: int = 0
) -> None:
    """Open a game's replay. A review opens at `move`, if that is given."""
    if reason := why_no_review(saved):
        panel = Panel(app, "replay", back)
        panel.open_in_columns(
            [ReplayColumn(panel, saved).element], [panel.note(reason)], "wide study"
        )
    else:
        _OPENER.run(_open_review(app, saved, is_review_first, back, move))


def _open_review(
    app: App, saved: SavedGame, is_review_first: bool, back: Action | None, move: int
) -> Task[None]:
    yield from in_turns(import_review())
    from ..coach.review import ReviewColumn

    panel = Panel(app, "review", back)
    replay = ReplayColumn(panel, saved)
    reopen = partial(show_game, app, saved, True, back)
    columns = [ReviewColumn(panel, replay, saved, reopen).elements, [replay.element]]
    first, second = columns if is_review_first else columns[::-1]
    panel.open_in_columns(first, second, "wide study")
    if move:
        replay.reveal(move - 1)

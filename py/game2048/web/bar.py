"""The strip beside the board, which a mode may fill. bar_choice.py says who does."""

from ..play.session import Referee
from .app import App, View
from .dom import by_id


class Bar(View):
    """Fills `#mode-bar` when it is made, and brings it up to date in `follow_game`."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.element = by_id("mode-bar")
        self.element.replaceChildren()

    def close(self) -> None:
        super().close()
        self.app.session.referee = Referee()  # in place of any that this bar brought

"""Watch any game, and branch off from any move of it. The coach may comment."""

from __future__ import annotations

from typing import TYPE_CHECKING

from js import Element

from ..saved_game import SavedGame
from . import actions
from .dom import make
from .panel import Panel
from .tasks import Action
from .viewer import REAL_PACE, Viewer

if TYPE_CHECKING:
    from ..coach.reasons import Reason

SPEEDS = (1, 4, 15, 120)  # moves a second


class ReplayColumn:
    def __init__(self, panel: Panel, watched: SavedGame) -> None:
        self._panel = panel
        self._watched = watched
        self._watchers: list[Action] = []
        self._has_advice = False  # on the board on show
        self.viewer = viewer = Viewer(panel, watched.game.seek(0), self._on_seek)
        self._comment = make("div", "", id="verdict", aria_live="polite")
        self._play_on = panel.button("play_from_here", self._play_from_here)
        self._play_on.hidden = not (watched.allows_help or watched.game.is_over())
        speeds = {str(speed): panel.say("per_second", count=speed) for speed in SPEEDS}
        if watched.game.record.times:
            speeds = {str(REAL_PACE): panel.say("real_pace")} | speeds
        _, speed = panel.select("speed", speeds, str(viewer.speed), self._set_speed)
        speed.setAttribute("aria-label", panel.say("speed"))
        parts = (viewer.element, self._comment, make("div", "row even", speed, self._play_on))
        self.element = make("div", "replay stack", *parts, tabindex=-1)
        self._on_seek()

    def watch(self, watcher: Action, *controls: Element) -> None:
        """Call this whenever another board is shown, and put its controls under the comment."""
        self._watchers.append(watcher)
        self._comment.after(*controls)
        self.viewer.name_next_move()
        self._comment.className = "awaited"

    def reveal(self, cursor: int) -> None:
        self.viewer.jump(cursor)
        self.element.focus()  # which scrolls to it

    def comment(self, *parts: Element, advice: Reason | None = None) -> None:
        """Show a comment under the board. Playing on from one with advice counts as a hint."""
        self._comment.replaceChildren(*parts)
        self.viewer.board.highlight(advice.finding.cells if advice else ())
        self._has_advice = advice is not None

    def _on_seek(self) -> None:
        self._play_on.disabled = self.viewer.game.is_over()
        self._comment.setAttribute("aria-live", "off" if self.viewer.is_playing else "polite")
        for watcher in self._watchers:
            watcher()

    def _set_speed(self, speed: str) -> None:
        self.viewer.set_speed(int(speed))

    def _play_from_here(self) -> None:
        hints = int(self._has_advice)
        at_this_move = self._watched._replace(game=self.viewer.game)
        self._panel.leave_for(lambda: actions.branch(self._panel.app, at_this_move, hints))

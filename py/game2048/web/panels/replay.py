"""Watch any game, and branch off from any move of it."""

from collections.abc import Callable

from ...entry import Entry
from ...play.sizes import is_reviewable
from ..board.viewer import Viewer
from ..dom import make
from ..panel import Panel

SPEEDS = (1, 4, 15, 120)  # moves a second


def show(
    panel: Panel,
    watched: Entry,
    branch: Callable[[Entry], object],
    review: Callable[[Entry], object],
) -> None:
    def check_place() -> None:
        play_on.disabled = viewer.game.is_over()

    def set_speed(speed: str) -> None:
        viewer.speed = int(speed)

    def play_from_here() -> None:
        panel.leave_for(lambda: branch(watched._replace(game=viewer.game)))

    viewer = Viewer(panel, watched.game, check_place)
    play_on = panel.button("play_from_here", play_from_here, "primary")
    check_place()
    actions = make("div", "row even", play_on)
    if is_reviewable(watched.game):
        actions.append(panel.button("review", lambda: review(watched)))
    speeds = {str(speed): panel.say("per_second", count=speed) for speed in SPEEDS}
    panel.open(viewer.element, panel.choice("speed", speeds, str(viewer.speed), set_speed), actions)

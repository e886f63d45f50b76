"""Watch any game, and branch off from any move of it."""

from ...entry import Entry
from ..app import App
from ..dom import make
from ..panel import Panel
from ..viewer import Viewer

SPEEDS = (1, 4, 15, 120)  # moves a second


def show(app: App, entry: Entry | None = None) -> None:
    watched = entry or app.session.entry
    panel = Panel(app, "replay")

    def check_place() -> None:
        play_on.disabled = viewer.game.is_over()

    def set_speed(speed: str) -> None:
        viewer.speed = int(speed)

    def play_from_here() -> None:
        panel.leave_for(lambda: app.open(app.session.branch(watched._replace(game=viewer.game))))

    viewer = Viewer(panel, watched.game, check_place)
    play_on = panel.button("play_from_here", play_from_here, "primary")
    check_place()
    actions = make("div", "row even", play_on)
    if watched.game.is_reviewable():
        actions.append(panel.button("review", lambda: app.show_panel("review", watched)))
    speeds = {str(speed): app.say("per_second", count=speed) for speed in SPEEDS}
    panel.open(viewer.element, panel.choice("speed", speeds, str(viewer.speed), set_speed), actions)

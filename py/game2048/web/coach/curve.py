"""How a game stood at each of its moves, with a line for each stage."""

from collections.abc import Callable
from itertools import groupby

from js import Event

from ...coach.review import Verdict
from ...game import Game
from ..charts import HEIGHT, figure, plot
from ..dom import make
from ..panel import Panel

MOST_POINTS = 240


class Curve:
    def __init__(self, panel: Panel, game: Game, choose: Callable[[int], object]) -> None:
        self._say = panel.say
        self._moves = game.cursor
        self._choose = choose
        self._is_lost = game.is_over()
        self._line = make("path", "line")
        self._area = make("path", "area")
        self._dots = make("path", "dots")
        self._marker = make("path", "marker")
        self._chart = plot("", 1, self._area, self._line, self._dots, self._marker)
        scale = (make("span", "", panel.words.number(share, ".0%")) for share in (1, 0.5, 0))
        self._axis = make("div", "axis note", *scale, aria_hidden="true")
        self.element = figure("", make("div", "curve", self._axis, self._chart))
        self.element.hidden = True
        panel.on(self._chart, "click", self._on_click)

    def draw(self, verdicts: list[Verdict], marked: list[Verdict] | None = None) -> None:
        """Draw the moves reviewed so far. Once that is all of them, `marked` each get a dot."""
        if not verdicts:
            return
        shown = [*verdicts[:: len(verdicts) // MOST_POINTS + 1], verdicts[-1]]
        if marked is not None:
            shown += (
                it._replace(value=value) for it in marked for value in (it.value, it.value_left)
            )
            shown += [verdicts[-1]._replace(value=0.0)] if self._is_lost else []
            shown.sort(key=lambda verdict: verdict.number)
        line = area = ""
        for _, stage in groupby(shown, key=lambda verdict: verdict.stage):
            points = list(stage)
            path = "M" + "L".join(map(self._point, points))
            line += path
            area += f"{path}V{HEIGHT}H{self._x(points[0].number)}Z"
        self._line.setAttribute("d", line)
        self._area.setAttribute("d", area)
        self._dots.setAttribute("d", "".join(f"M{self._point(it)}h0" for it in marked or ()))
        self._label(shown)
        self.element.hidden = False

    def mark_move(self, number: int) -> None:
        self._marker.setAttribute("d", f"M{self._x(min(number, self._moves))} 0V{HEIGHT}")

    def _label(self, shown: list[Verdict]) -> None:
        """Say what each stage measures. The scale is for chances alone."""
        say = self._say
        chances = [verdict for verdict in shown if verdict.stage.goal]
        is_stated = bool(chances) and all(verdict.states_chances for verdict in chances)
        caption = say("chart_outlook")
        if is_stated:
            first = chances[0]
            caption = say(f"chart_{first.stage.basis.name.lower()}", goal=first.goal)
            if chances[-1].goal != first.goal:
                caption = say("chart_then_chance", before=caption, goal=chances[-1].goal)
            if len(chances) < len(shown):
                caption = say("chart_then_outlook", before=caption, goal=chances[-1].goal)
        self._axis.hidden = not is_stated
        self.element.querySelector("figcaption").textContent = caption
        self._chart.setAttribute("aria-label", say("chart_said", count=self._moves))

    def _x(self, number: int) -> str:
        return f"{(number - 1) / max(1, self._moves - 1):.4f}"

    def _point(self, verdict: Verdict) -> str:
        return f"{self._x(verdict.number)},{HEIGHT * (1 - verdict.value):.1f}"

    def _on_click(self, event: Event) -> None:
        box = self._chart.getBoundingClientRect()
        self._choose(1 + round((event.clientX - box.left) / box.width * (self._moves - 1)))

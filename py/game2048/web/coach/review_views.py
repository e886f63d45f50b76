"""The two halves of a review: the game as a whole, and one move beside a better one."""

from collections.abc import Callable
from functools import partial

from js import Element, Event

from ...board import Board
from ...coach.review import COSTLIEST, Grade, Report, Verdict
from ...play.tasks import Action
from ..board.view import side_board
from ..charts import HEIGHT, figure, plot
from ..controls import figures
from ..dom import Text, icon, make, set_flag
from ..panel import Panel

MOST_BARS = 100


def grade_key(grade: Grade) -> str:
    """Names both the message and the CSS class."""
    return f"grade_{grade.name.lower()}"


class Overview:
    def __init__(self, panel: Panel, moves: int, choose: Callable[[int], object]) -> None:
        self._say = say = panel.say
        self._number = panel.words.number
        self._moves, self._choose = moves, choose
        self._bars = min(moves, MOST_BARS)
        self._worst: dict[int, Verdict] = {}  # of the moves that each bar stands for
        self._listed: list[Verdict] = []
        self._accuracy = make("strong", "", "–", id="accuracy")
        self._counts = {grade: make("span", grade_key(grade), "0") for grade in Grade}
        self._paths = {grade: make("path", grade_key(grade)) for grade in Grade}
        self._marker = make("path", "marker")
        self._chart = plot(say("chart_losses"), self._bars, self._marker, *self._paths.values())
        panel.on(self._chart, "click", self._choose_bar)
        self._rows = [make("button", hidden=True) for _ in range(COSTLIEST)]
        for index, row in enumerate(self._rows):
            panel.on(row, "click", partial(self._choose_row, index))
        title = make("h3", "", say("costliest"))
        self._list = make("div", "costliest stack tight", title, *self._rows, hidden=True)
        self.elements = [
            make("p", "accuracy", self._accuracy, say("accuracy")),
            panel.note("review_note"),
            figures(*((say(grade_key(grade)), count) for grade, count in self._counts.items())),
            figure(say("chart_losses"), self._chart),
            self._list,
        ]

    def add(self, verdict: Verdict) -> None:
        bar = self._bar_of(verdict.number)
        self._worst[bar] = max(self._worst.get(bar, verdict), verdict, key=lambda v: v.severity)

    def draw(self, report: Report) -> None:
        if report.verdicts:
            self._accuracy.textContent = self._number(report.accuracy, ".1%")
        bars = dict.fromkeys(Grade, "")
        for bar, verdict in self._worst.items():
            height = max(2, HEIGHT * verdict.severity**0.5)  # the root keeps small losses visible
            bars[verdict.grade] += f"M{bar + 0.1:.1f} {HEIGHT}v-{height:.0f}h.8V{HEIGHT}Z"
        for grade in Grade:
            self._counts[grade].textContent = self._number(report.counts[grade])
            self._paths[grade].setAttribute("d", bars[grade])
        if report.costliest != self._listed:
            self._listed, self._list.hidden = report.costliest, False
            for row, verdict in zip(self._rows, self._listed, strict=False):
                row.hidden = False
                row.replaceChildren(*self._row_parts(verdict))

    def mark(self, number: int) -> None:
        middle = self._bar_of(number) + 0.5
        self._marker.setAttribute("d", f"M{middle} 0V{HEIGHT}" if number <= self._moves else "")
        for row, verdict in zip(self._rows, self._listed, strict=False):
            set_flag(row, "aria-current", verdict.number == number)

    def _row_parts(self, verdict: Verdict) -> list[Element]:
        say, key = self._say, grade_key(verdict.grade)
        return [
            make("span", "", say("costly_move", move=verdict.number)),
            make("span", key, say(key)),
            make("span", "note", f"\N{MINUS SIGN}{self._number(verdict.points)}"),
        ]

    def _bar_of(self, number: int) -> int:
        return (number - 1) * self._bars // self._moves

    def _choose_row(self, index: int, _: Event) -> None:
        self._choose(self._listed[index].number)

    def _choose_bar(self, event: Event) -> None:
        box = self._chart.getBoundingClientRect()
        if verdict := self._worst.get(int((event.clientX - box.left) / box.width * self._bars)):
            self._choose(verdict.number)


class Side:
    """The board just after one slide, before the spawn."""

    def __init__(self, label: str) -> None:
        arena, self.board = side_board(label)
        span = make("span")
        self.text, self.caption = Text(span), make("figcaption", "", icon("arrow"), span)
        self.element = make("figure", "stack tight", self.caption, arena)


class Comparison:
    def __init__(self, panel: Panel, try_again: Action) -> None:
        self._say = panel.say
        self._verdict = make("p", id="verdict", aria_live="polite")
        self._sides = [Side(self._say("board")), Side(self._say("board"))]
        pair = make("div", "pair", *(side.element for side in self._sides))
        retry = panel.button("try_again", try_again, "primary")
        self.element = make(
            "div", "comparison stack tight", self._verdict, pair, retry, hidden=True, tabindex=-1
        )

    def draw(self, board: Board, verdict: Verdict | None) -> None:
        self.element.hidden = verdict is None
        if verdict is None:
            return
        say, key = self._say, grade_key(verdict.grade)
        facts = [say("next_move", move=verdict.number)]
        if verdict.points:
            facts.append(say("gave_up", points=verdict.points, share=verdict.share))
        if verdict.risk:
            facts.append(say("risked_death", share=verdict.risk))
        self._verdict.replaceChildren(make("strong", key, say(key)), " · " + " · ".join(facts))
        better = "better_move" if verdict.better is not verdict.played else "same_move"
        ways = (("played_move", verdict.played), (better, verdict.better))
        for side, (caption, way) in zip(self._sides, ways, strict=True):
            side.caption.className = f"caption {way.name.lower()}"
            side.text.show(say(caption, direction=say(way.name.lower())))
            side.board.show(board.slide(way).board)

    def reveal(self) -> None:
        self.element.focus()  # which scrolls to it

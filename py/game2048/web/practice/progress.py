"""The progress screen: the next step, the ladder, the lessons and two trends."""

from js import Element

from ...course.lessons import COURSES
from ...course.standing import Standing
from ...course.trends import Trends
from ...play.ladder import Rung
from ..charts import figure, line_chart, tile_chip, tile_table
from ..controls import figures
from ..dom import make
from ..panel import Panel
from .launch import next_step_button


def fill_progress(panel: Panel, found: Standing) -> None:
    say = panel.say
    done = (
        (
            say(f"course_{it.goal}"),
            say("lessons_done", done=found.lessons_done(it), count=len(it.lessons)),
        )
        for it in COURSES
    )
    learned = (say("drills_learned"), panel.words.number(found.agenda.learned))
    panel.open(
        next_step_button(panel, found.next_step()),
        _ladder(panel, found.ladder),
        figures(*done, learned),
        *_trends(panel, found.trends),
    )


def _ladder(panel: Panel, rungs: list[Rung]) -> Element:
    def when(seconds: int | None) -> Element | str:
        return (
            make("span", "note", panel.say("not_yet")) if seconds is None else panel.date(seconds)
        )

    rows: list[list[Element | str]] = [
        [tile_chip(rung.tile), when(rung.made), when(rung.made_alone)] for rung in rungs
    ]
    table = tile_table(map(panel.say, ("editor_tile", "first_made", "stats_on_own")), rows)
    return make("div", "stack tight", table, panel.note("ladder_note"), id="ladder")


def _trends(panel: Panel, trends: Trends) -> list[Element]:
    if not trends.accuracies:
        return [panel.note("no_trends")]
    say = panel.say
    found = [_trend(panel, say("chart_accuracy"), trends.accuracies, ".0%", top=1)]
    if trends.habit:
        title = say("chart_habit", topic=say(f"topic_{trends.habit.name.lower()}"))
        found.append(_trend(panel, title, trends.habit_rates, ".1f"))
    return found


def _trend(panel: Panel, title: str, values: list[float], spec: str, top: float = 0) -> Element:
    """A figure for each game. `spec` is one of Python's formats."""
    *earlier, latest = values
    said = panel.say(
        "trend" if earlier else "trend_one",
        latest=panel.words.number(latest, spec),
        earlier=panel.words.number(sum(earlier) / max(1, len(earlier)), spec),
    )
    chart = [line_chart(said, values, top)] if earlier else []
    return figure(title, *chart, make("p", "", said))

"""Practice's own panel, and the lists of lessons and endgames behind it."""

import time
from functools import partial

from js import Element

from ...course.lessons import FIRST, SECOND, Course
from ...course.schedule import Agenda
from ...course.standing import NextGame, Standing, standing
from ...text import Translator
from ..app import App
from ..charts import tile_chip
from ..dom import icon, make
from ..panel import Panel
from ..tasks import Action, Task
from .endgame_view import rates
from .launch import next_step_button, starter
from .progress import fill_progress


def show(app: App) -> None:
    panel = Panel(app, "practice")
    panel.runner.run(_fill(panel))


def _fill(panel: Panel) -> Task[None]:
    app = panel.app
    say = panel.say
    found = yield from panel.work(standing(app.saves, time.time()), "reading_games")

    def behind(name: str) -> Panel:
        return Panel(app, name, back=partial(show, app))

    def course_row(course: Course) -> Element:
        name = f"course_{course.goal}"
        done = say("lessons_done", done=found.lessons_done(course), count=len(course.lessons))
        return _row(
            panel, name, "practice", done, lambda: _fill_course(behind(name), course, found)
        )

    agenda = found.agenda
    guided = starter(panel, NextGame(FIRST.goal, is_guided=True))
    drills = _row(
        panel, "drills", "replay", _about_drills(panel.words, agenda), starter(panel, agenda)
    )
    drills.disabled = not (agenda.due or agenda.fresh)
    rows = (
        course_row(FIRST),
        _row(panel, "guided", "hint", say("about_guided"), guided),
        drills,
        course_row(SECOND),
        _row(
            panel,
            "endgames",
            "flag",
            say("about_endgames"),
            lambda: _fill_endgames(behind("endgames"), found),
        ),
        _row(
            panel,
            "progress",
            "stats",
            say("about_progress"),
            lambda: fill_progress(behind("progress"), found),
        ),
    )
    panel.open(next_step_button(panel, found.next_step()), make("div", "stack tight", *rows))


def _row(panel: Panel, key: str, symbol: str, about: str, action: Action) -> Element:
    return panel.door(icon(symbol), panel.say(key), about, action, f"open-{key}")


def _about_drills(words: Translator, agenda: Agenda) -> str:
    said = [
        words.say("drills_due", count=len(agenda.due)) if agenda.due else words.say("drills_none")
    ]
    if agenda.days_to_next:
        said.append(words.say("drills_next", count=agenda.days_to_next))
    if not agenda.due:
        said.append(words.say("drills_starter" if agenda.fresh else "drills_review"))
    return " ".join(said)


def _fill_course(panel: Panel, course: Course, found: Standing) -> None:
    suggested = next((it for it in course.lessons if it.name not in found.finished), None)
    lessons = make("ol", "lessons")
    for lesson in course.lessons:
        classes = "primary" if lesson is suggested else ""
        button = panel.button(f"lesson_{lesson.name}", starter(panel, lesson), classes)
        if lesson.name in found.finished:
            button.append(icon("done"), make("span", "unseen", panel.say("finished")))
        lessons.append(make("li", "", button))
    panel.open(make("p", "", panel.say(f"about_course_{course.goal}")), lessons)


def _fill_endgames(panel: Panel, found: Standing) -> None:
    doors = make("div", "stack tight")
    for goal, endgame in found.endgames.items():
        chip = tile_chip(goal)
        chip.setAttribute("aria-hidden", "true")
        title = panel.say("endgame", goal=goal)
        about = rates(panel.words, endgame)
        doors.append(panel.door(chip, title, about, starter(panel, endgame), f"open-{goal}"))
    panel.open(make("p", "", panel.say("endgames_intro")), doors, panel.note("endgames_note"))

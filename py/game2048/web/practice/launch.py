"""Starts each thing that Practice offers, and shows the suggested one."""

from functools import partial

from js import Element

from ...course.endgames import Endgame
from ...course.lessons import FIRST, Lesson, course_of
from ...course.schedule import Agenda
from ...course.standing import NextGame, Suggestion
from ...game import Setup
from ...spawn import random_name
from .. import actions
from ..app import App
from ..dom import make
from ..panel import Panel
from ..tasks import Action
from .endgame_view import EndgameView
from .lesson_view import LessonView
from .quiz_view import start_drills

ROUND = 5  # drills


def start_lesson(app: App, lesson: Lesson) -> None:
    """It leads to the next lesson of its course. The first course leads to a guided game."""
    course = course_of(lesson)
    if later := course.lessons[course.lessons.index(lesson) + 1 :]:
        LessonView(app, lesson, "next_lesson", partial(start_lesson, app, later[0]))
    elif course is FIRST:
        LessonView(app, lesson, "play_guided", partial(actions.play_guided, app))
    else:
        LessonView(app, lesson, "done", partial(app.open, "practice"))


def _take(app: App, step: Suggestion) -> None:
    match step:
        case Agenda():
            start_drills(
                app, (step.due or step.fresh)[:ROUND], "done", partial(app.open, "practice")
            )
        case Lesson():
            start_lesson(app, step)
        case Endgame():
            EndgameView(app, step)
        case NextGame(is_guided=True):
            actions.play_guided(app)
        case NextGame():
            actions.start(app, Setup(random_name()))


def starter(panel: Panel, step: Suggestion) -> Action:
    """What a panel's button does to close it and start this step."""
    return partial(panel.leave_for, partial(_take, panel.app, step))


def next_step_button(panel: Panel, step: Suggestion) -> Element:
    """The next step, as a panel's main button."""
    start = starter(panel, step)
    match step:
        case Agenda():
            button = panel.button("step_drills", start, count=len(step.due))
        case Lesson():
            button = panel.button("take_lesson", start, title=panel.say(f"lesson_{step.name}"))
        case Endgame():
            button = panel.button("endgame", start, goal=step.goal)
        case NextGame():
            button = panel.button(
                "play_guided" if step.is_guided else "step_alone", start, goal=step.goal
            )
    button.className = "primary"
    return make(
        "div", "stack tight", make("h3", "", panel.say("next_step")), button, id="next-step"
    )

"""Where the player stands, and the one step that suits them next."""

from typing import NamedTuple

from ..play.ladder import Rung, ladder
from ..saves import Saves
from ..steps import Steps
from .endgames import Endgame, tallies
from .lessons import FIRST, SECOND, Course, Lesson
from .schedule import Agenda, agenda
from .trends import Trends, trends

RECIPE_LESSONS = 2  # how many of the first lessons only state the recipe
KNOWS_RECIPE = 1024  # a player who has made this tile alone is spared those


class NextGame(NamedTuple):
    goal: int
    is_guided: bool


Suggestion = Agenda | Lesson | Endgame | NextGame


class Standing(NamedTuple):
    ladder: list[Rung]
    finished: list[str]  # the names of lessons
    agenda: Agenda
    endgames: dict[int, Endgame]
    trends: Trends

    def lessons_done(self, course: Course) -> int:
        return sum(lesson.name in self.finished for lesson in course.lessons)

    def next_step(self) -> Suggestion:
        """The first that is left of drills, lessons, a guided 2048, an endgame and a game."""
        best = max((rung.tile for rung in self.ladder if rung.made is not None), default=0)
        alone = max((rung.tile for rung in self.ladder if rung.made_alone is not None), default=0)
        is_advanced = alone >= FIRST.goal or best > FIRST.goal
        goal = min(2 * best, SECOND.goal) if is_advanced else FIRST.goal
        lessons = FIRST.lessons[RECIPE_LESSONS if alone >= KNOWS_RECIPE else 0 :]
        left = [
            it
            for it in (SECOND.lessons if is_advanced else lessons)
            if it.name not in self.finished
        ]
        if self.agenda.due:
            return self.agenda
        if left:
            return next((it for it in left if self.trends.habit in it.habits), left[0])
        if best < FIRST.goal:
            return NextGame(goal, is_guided=True)
        endgame = self.endgames[goal]
        return NextGame(goal, is_guided=False) if endgame.wins else endgame


def standing(saves: Saves, now: float) -> Steps[Standing]:
    cards = yield from saves.scorecards.of_all_games()
    return Standing(
        ladder=(yield from ladder(saves.firsts, cards.values())),
        finished=saves.practice.finished_lessons(),
        agenda=agenda((yield from saves.practice.drills()), now),
        endgames=(yield from tallies(saves.endgames)),
        trends=trends(saves, cards),
    )

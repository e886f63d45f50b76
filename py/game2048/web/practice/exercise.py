"""A lesson or a round of drills, as it is played. It knows nothing of the open game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...board import Board, Cell, Direction
from ...coach.lookahead import Lookahead
from ...coach.reasons import Reason, Why, compare
from ...play.new_games import Clock
from ...puzzle import SYMMETRIES, Drill, Puzzle
from ...rules import CLASSIC, Position
from ...saves.progress import PracticeProgress
from .lessons import LESSONS
from .starter_drills import STARTER_DRILLS

HALF_TURN = SYMMETRIES // 2
ROUND = 5  # drills
MINUTE = 60
DAY = 86_400
WAITS = (10 * MINUTE, DAY, 7 * DAY)  # after a miss, one right answer and two. A third retires it
STARTERS = [Puzzle.of(*text) for text in STARTER_DRILLS]


class Question(NamedTuple):
    puzzle: Puzzle
    on_answer: Callable[[bool], "Question | None"] = lambda _: None  # may give one more to ask


class Answer(NamedTuple):
    is_right: bool
    reason: Reason
    board: Board  # after the slide
    cells: list[Cell]  # of that board: the tiles that the reason speaks of


class Exercise:
    """Questions that are each asked until they are answered. `name` is a lesson's, or "drills"."""

    def __init__(
        self, name: str, questions: list[Question], on_end: Callable[[], object] = lambda: None
    ) -> None:
        self.name = name
        self._questions = questions
        self._on_end = on_end
        self.number = 1  # of the question; one above `count` is a miss, asked again
        self.count = len(questions)
        self.right_at_once = 0
        self.answer: Answer | None = None
        self._is_first_try = True

    @property
    def board(self) -> Board:
        return self._questions[self.number - 1].puzzle.board

    @property
    def is_finished(self) -> bool:
        return (
            self.number == len(self._questions) and self.answer is not None and self.answer.is_right
        )

    def play(self, direction: Direction) -> Answer | None:
        """Answer the question. Returns None if nothing slides that way, or an answer is on show."""
        (board, answers, tempting), on_answer = self._questions[self.number - 1]
        if self.answer or not board.can_slide(direction):
            return None
        is_right = direction in answers
        played = Lookahead(Position(board), direction, CLASSIC)
        best, worse = (Lookahead(Position(board), way, CLASSIC) for way in (answers[0], tempting))
        reason = compare(played, worse) if is_right else compare(best, played)
        if is_right and reason.finding.why is Why.UNEXPLAINED:  # the coach's own move has one
            reason = compare(best, worse)
        self.answer = Answer(is_right, reason, played.after, played.follow(reason.finding.cells))
        if self._is_first_try and (another := on_answer(is_right)):
            self._questions.append(another)
        self.right_at_once += is_right and self._is_first_try and self.number <= self.count
        self._is_first_try = False
        if self.is_finished:
            self._on_end()
        return self.answer

    def go_on(self) -> None:
        """Go to the next question, or back to this one after a miss."""
        if self.answer and not self.is_finished:
            if self.answer.is_right:
                self.number = self.number + 1
                self._is_first_try = True
            self.answer = None


def lesson(name: str, practice: PracticeProgress) -> Exercise:
    questions = [Question(Puzzle.of(*text)) for text in LESSONS[name]]
    return Exercise(name, questions, on_end=partial(practice.finish_lesson, name))


def after_try(drill: Drill, is_right: bool, now: int) -> Drill:
    streak = drill.streak + 1 if is_right else 0
    due = now + WAITS[min(streak, len(WAITS) - 1)]
    return drill._replace(tries=drill.tries + 1, streak=streak, due=due)


def is_learned(drill: Drill) -> bool:
    return drill.streak >= len(WAITS)


def due_drills(stored: list[Drill], now: float) -> list[Drill]:
    """The drills that are due: the player's own mistakes, untried first, then the starter set."""
    tried = {drill.puzzle.board for drill in stored}
    fresh = [Drill(puzzle, is_starter=True) for puzzle in STARTERS if puzzle.board not in tried]
    in_order = [*sorted(stored, key=lambda drill: (drill.is_starter, drill.due)), *fresh]
    return [drill for drill in in_order if drill.due <= now and not is_learned(drill)]


def _shown(drill: Drill) -> Puzzle:
    """The puzzle, turned another way at each try, so that the idea is learned and not the arrow."""
    return drill.puzzle.turned(drill.tries + 1)


def drills(chosen: list[Drill], practice: PracticeProgress, clock: Clock) -> Exercise:
    """A round of these drills. One that is missed is asked once more at the end."""

    def record(drill: Drill, is_right: bool) -> Question | None:
        tried = after_try(drill, is_right, int(clock()))
        if is_right and drill.due > clock():  # asked for early, which shows little
            tried = drill._replace(tries=tried.tries)
        practice.record(tried)
        return None if is_right else Question(_shown(drill).turned(HALF_TURN))

    questions = [Question(_shown(drill), partial(record, drill)) for drill in chosen]
    return Exercise("drills", questions)

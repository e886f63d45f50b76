"""Single boards that are each asked until they are answered: some drills, or a day's puzzle."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..board import Direction
from ..coach.assessment import Assessment
from ..coach.lookahead import Lookahead
from ..coach.reasons import Reason, Why, compare
from ..coach.review import sound_moves
from ..play.new_games import Clock
from ..puzzle import SYMMETRIES, Drill, Puzzle
from ..saves.ledger import Ledger
from ..saves.progress import PracticeProgress
from .puzzles import puzzle_of
from .schedule import after_try

HALF_TURN = SYMMETRIES // 2


class Question(NamedTuple):
    puzzle: Puzzle
    prompt: str  # the key of its message
    on_answer: Callable[[bool], "Question | None"] = lambda _: None  # may give one more to ask


class Answer(NamedTuple):
    is_right: bool
    reason: Reason
    played: Lookahead


class Quiz:
    def __init__(self, questions: list[Question]) -> None:
        self._questions = questions
        self.number = 1  # of the question; one above `count` is a miss, asked again
        self.count = len(questions)
        self.right_at_once = 0
        self.answer: Answer | None = None
        self._is_first_try = True

    @property
    def question(self) -> Question:
        return self._questions[self.number - 1]

    @property
    def is_finished(self) -> bool:
        is_last = self.number == len(self._questions)
        return is_last and self.answer is not None and self.answer.is_right

    def play(self, direction: Direction, assessment: Assessment) -> Answer:
        """Answer with a legal move. Any that the coach finds sound is right."""
        _, answers, tempting = self.question.puzzle
        is_right = direction in (*answers, *sound_moves(assessment))
        played, best, worse = map(
            assessment.lookaheads.__getitem__, (direction, assessment.move, tempting)
        )
        reason = compare(played, worse) if is_right else compare(best, played)
        if is_right and reason.finding.why is Why.UNEXPLAINED:  # the stored answer may have one
            reason = compare(assessment.lookaheads[answers[0]], worse)
        self.answer = Answer(is_right, reason, played)
        if self._is_first_try and (another := self.question.on_answer(is_right)):
            self._questions.append(another)
        self.right_at_once += is_right and self._is_first_try and self.number <= self.count
        self._is_first_try = False
        return self.answer

    def go_on(self) -> None:
        """Go to the next question, or back to this one after a miss."""
        if self.answer and self.answer.is_right:
            self.number += 1
            self._is_first_try = True
        self.answer = None


def drill_quiz(chosen: list[Drill], practice: PracticeProgress, clock: Clock) -> Quiz:
    """A round of these drills. One that is missed is asked once more at the end."""

    def ask(drill: Drill, turns: int = 0) -> Question:
        """It is turned another way at each try, so that the idea is learned and not the arrow."""
        prompt = "ask_starter" if drill.is_starter else "ask_own"
        return Question(drill.puzzle.turned(drill.tries + turns), prompt)

    def record(drill: Drill, is_right: bool) -> Question | None:
        practice.record(after_try(drill, is_right, clock()))
        return None if is_right else ask(drill, HALF_TURN)

    return Quiz([ask(drill)._replace(on_answer=partial(record, drill)) for drill in chosen])


def puzzle_quiz(day: str, puzzles: Ledger) -> Quiz:
    """A day's puzzle. Only the first answer of the day is stored."""

    def record(is_right: bool) -> None:
        if puzzles.get(day) is None:
            puzzles.record(day, int(is_right))

    return Quiz([Question(puzzle_of(day), "ask_puzzle", record)])

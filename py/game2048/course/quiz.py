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
    record: Callable[[bool], object] | None = None  # is told whether the first answer was right


class Answer(NamedTuple):
    is_right: bool
    played: Lookahead
    reason: Reason | None  # which speaks of the move played. A right answer may have none


class Quiz:
    def __init__(self, questions: list[Question], repeats_misses: bool) -> None:
        """With `repeats_misses`, a missed question is asked once more at the end, turned."""
        self._questions = questions
        self._repeats_misses = repeats_misses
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
        puzzle, prompt, record = self.question
        right = (*puzzle.answers, *sound_moves(assessment))
        is_right = direction in right
        better, worse = (direction, puzzle.tempting) if is_right else (assessment.move, direction)
        reason = compare(assessment.lookaheads[better], assessment.lookaheads[worse])
        is_moot = is_right and (worse in right or reason.finding.why is Why.UNEXPLAINED)
        self.answer = Answer(
            is_right, assessment.lookaheads[direction], None if is_moot else reason
        )
        if self._is_first_try and record:
            record(is_right)
            self.right_at_once += is_right
            if self._repeats_misses and not is_right:
                self._questions.append(Question(puzzle.turned(HALF_TURN), prompt))
        self._is_first_try = False
        return self.answer

    def go_on(self) -> None:
        """Go to the next question, or back to this one after a miss."""
        if self.answer and self.answer.is_right:
            self.number += 1
            self._is_first_try = True
        self.answer = None


def drill_quiz(chosen: list[Drill], practice: PracticeProgress, clock: Clock) -> Quiz:
    """A round of drills. Each try turns its board, so that the idea is learned, not the arrow."""

    def record(drill: Drill, is_right: bool) -> None:
        practice.record(after_try(drill, is_right, clock()))

    questions = []
    for drill in chosen:
        prompt = "ask_starter" if drill.is_starter else "ask_own"
        questions.append(Question(drill.puzzle.turned(drill.tries), prompt, partial(record, drill)))
    return Quiz(questions, repeats_misses=True)


def puzzle_quiz(day: str, puzzles: Ledger) -> Quiz:
    """A day's puzzle. Only the first answer of the day is stored."""

    def record(is_right: bool) -> None:
        if puzzles.get(day) is None:
            puzzles.record(day, int(is_right))

    return Quiz([Question(puzzle_of(day), "ask_puzzle", record)], repeats_misses=False)

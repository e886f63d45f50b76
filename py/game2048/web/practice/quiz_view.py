"""Drills and the day's puzzle as they are played."""

import time
from functools import partial

from ...board import Board, Direction
from ...coach.assessment import assess
from ...coach.evaluators import Evaluators, next_goal
from ...coach.explanation import chance_gap
from ...coach.files import files_to_advise
from ...coach.reasons import Why
from ...course.quiz import Quiz, drill_quiz, puzzle_quiz
from ...errors import InputError
from ...play.daily import today
from ...puzzle import Drill
from ...rules import CLASSIC, Position
from ..app import App
from ..coach_files import load_evaluators
from ..host import needs_reload
from ..tasks import Action, Task, in_slices
from .view import PracticeView


def start_drills(app: App, chosen: list[Drill], last_button: str, then: Action) -> None:
    QuizView(app, drill_quiz(chosen, app.saves.practice, time.time), "drills", last_button, then)


def start_puzzle(app: App) -> None:
    quiz = puzzle_quiz(today(time.time()), app.saves.puzzles)
    QuizView(app, quiz, "puzzle", "done", partial(app.open, "daily"))


class QuizView(PracticeView):
    """Its title is the message `name`. After the last answer, `last_button` leads to `then`."""

    def __init__(self, app: App, quiz: Quiz, name: str, last_button: str, then: Action) -> None:
        super().__init__(app)
        self._quiz = quiz
        self._name = name
        self._last_button = last_button
        self._then = then
        self._next()

    def play(self, direction: Direction, board: Board) -> None:
        self.board = None  # so that no second move is taken meanwhile
        self.runner.run(self._answer(direction, board))

    def _next(self) -> None:
        quiz = self._quiz
        quiz.go_on()
        title = self.say(self._name)
        if quiz.number > quiz.count:
            title = self.say("practice_again", title=title)
        elif quiz.count > 1:
            title = self.say("practice_step", title=title, number=quiz.number, count=quiz.count)
        self.title.textContent = title
        prompt = self.say(quiz.question.prompt)
        board = quiz.question.puzzle.board
        self.show(board)
        self.ask(prompt)
        self.introduce(board, prompt)
        self.runner.run(self._load(board))  # so that the coach's file is here for the answer

    def _load(self, board: Board) -> Task[Evaluators | None]:
        def show_progress(share: float) -> None:
            self.status.textContent = self.say("coach_loading", share=share)

        try:
            files = files_to_advise(board)
            evaluators = yield from load_evaluators(self.app.host, files, show_progress)
        except InputError as error:
            way_on = (
                ("reload", self.app.host.reload) if needs_reload(error) else ("retry", self._next)
            )
            self.offer((error.message(self.words),), *way_on)
            return None
        self.status.textContent = ""
        return evaluators

    def _answer(self, direction: Direction, board: Board) -> Task[None]:
        if not (evaluators := (yield from self._load(board))):
            return
        search = assess(evaluators, Position(board), CLASSIC, next_goal(board))
        assessment = yield from in_slices(search)
        quiz = self._quiz
        is_right, played, reason = quiz.play(direction, assessment)
        self.board = played.after
        self.view.slide(board, direction, played.after)
        if reason:
            self.view.highlight(played.follow(reason.finding.cells))
            text = reason.sentence(self.words)
            if reason.finding.why is Why.UNEXPLAINED:
                text += f" {chance_gap(assessment, direction, self.words)}"
        else:
            key = "answer_best" if direction is assessment.move else "answer_sound"
            text = self.say(key, direction=self.say(direction.name.lower()))
        if not quiz.is_finished:
            return self.conclude(is_right, text, "next" if is_right else "try_again", self._next)
        if quiz.count > 1:
            text += " " + self.say("practice_result", right=quiz.right_at_once, count=quiz.count)
        self.conclude(True, text, self._last_button, partial(self.leave_for, self._then))

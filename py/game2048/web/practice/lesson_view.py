"""A lesson as it is played."""

from functools import partial

from ...board import Board, Direction
from ...coach.lookahead import Lookahead
from ...course.attempt import Attempt
from ...course.lessons import Lesson, course_of
from ...course.spoilers import Spoiler
from ...play.keys import Command, Intent
from ..app import App
from ..dom import make
from ..tasks import Action
from .view import PracticeView


class LessonView(PracticeView):
    """Once the goal is reached, a button with the message `last_button` leads to `then`."""

    def __init__(self, app: App, lesson: Lesson, last_button: str, then: Action) -> None:
        super().__init__(app)
        self._lesson = lesson
        self._last_button = last_button
        self._then = then
        self._idea = self.say(f"idea_{lesson.name}")
        self._goal = self.say("lesson_goal", tile=lesson.tile)
        lessons = course_of(lesson).lessons
        self.title.textContent = self.say(
            "practice_step",
            title=self.say(f"lesson_{lesson.name}"),
            number=lessons.index(lesson) + 1,
            count=len(lessons),
        )
        again = self.button("start_again", self._begin, "plain")
        self.status.append(make("strong", "", self._goal), again)
        self._begin()

    def handles(self, intent: Intent) -> bool:
        if self._shows_spoiler and (isinstance(intent, Direction) or intent is Command.UNDO):
            self.go_on()
            return True
        return super().handles(intent)

    def play(self, direction: Direction, board: Board) -> None:
        attempt = self._attempt
        if spoiler := attempt.play(direction):
            return self._show_spoiler(spoiler)
        self.ask(self._idea)
        self.show_move(board, direction, attempt.game)
        if attempt.is_done:
            self.app.saves.practice.finish_lesson(self._lesson.name)
            text = self.say("lesson_done", count=attempt.game.cursor)
            self.conclude(True, text, self._last_button, partial(self.leave_for, self._then))
        elif attempt.game.is_over():
            self.conclude(False, self.say("no_move"), "start_again", self._begin)

    def _begin(self) -> None:
        self._attempt = attempt = Attempt(self._lesson)
        self._shows_spoiler = False
        row, column = attempt.goal_cell
        self.show(attempt.game.board)
        self.view.mark_slot(attempt.goal_cell)
        self.ask(self._idea)
        place = self.say("marked_cell", row=row + 1, column=column + 1)
        self.introduce(attempt.game.board, self._idea, self._goal, place)

    def _show_spoiler(self, spoiler: Spoiler) -> None:
        game = self._attempt.game
        ahead = Lookahead(game.position, spoiler.worse, game.rules)
        self._shows_spoiler = True
        self.board = ahead.after
        self.view.slide(game.board, spoiler.worse, ahead.after)
        self.view.highlight(ahead.follow(spoiler.cells))
        sentence = spoiler.sentence(self.words)
        self.conclude(False, sentence, "take_back", partial(self._take_back, sentence))

    def _take_back(self, sentence: str) -> None:
        """The sentence stays until the next move, for a player who swiped before reading it."""
        self._shows_spoiler = False
        self.show(self._attempt.game.board)
        self.ask(f"{self.say('taken_back')} {sentence}")
        self.announce(self.say("taken_back"))

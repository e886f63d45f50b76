"""The coach's half of a replay: how the game ended, its curve and its story."""

from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter

from js import Element, window

from ...coach.files import files_to_review
from ...coach.story import Habit, KeyMove, Story, left_ungraded, whose_chance
from ...course.lessons import Lesson, lesson_on
from ...errors import InputError
from ...saved_game import SavedGame
from ...steps import Steps
from ..coach_files import load_evaluators
from ..dom import make
from ..panel import Panel
from ..replay_column import ReplayColumn
from ..tasks import Task, Wait, in_slices
from .commentary import Commentary
from .curve import Curve
from .game_review import GameReview
from .story_cards import accuracy_card, key_move_card, remark

REDRAW_SECONDS = 0.2


class ReviewColumn:
    """Reviews a game beside its replay. `reopen` comes back from practice, to a move or to 0."""

    def __init__(
        self, panel: Panel, replay: ReplayColumn, saved: SavedGame, reopen: Callable[[int], object]
    ) -> None:
        self._panel = panel
        self._reopen = reopen
        self._review = review = GameReview(saved, panel.app.saves)
        self._moves = saved.game.cursor
        self._drawn_at = 0.0
        self._commentary = commentary = Commentary(panel, replay, review, self._practise_move)
        self._curve = curve = Curve(panel, saved.game, commentary.show_move)
        self._ending = make("p", "ending", hidden=True)
        self._status = make("p", "note")
        self._bar = make("progress", value=0, aria_label=panel.say("review"))
        self._switch = panel.button("cancel", self._stop_or_continue)
        status = make("div", "stack tight", self._status, self._bar)
        self._working = make("div", "working", status, self._switch)
        self._story = make("div", "stack", id="story")
        self._news = make("p", "unseen", role="status")
        self.elements = [self._ending, self._working, curve.element, self._story, self._news]
        self._is_stopped = False
        replay.watch(lambda: curve.mark_move(commentary.number))
        panel.on(window, "pagehide", lambda _: review.keep())
        panel.on_close.append(review.keep)
        panel.runner.run(self._grade())

    def _grade(self) -> Task[None]:
        yield Wait()  # building the panel has taken long enough for one turn
        files = files_to_review(self._review.saved.game.position)
        try:
            evaluators = yield from load_evaluators(self._panel.app.host, files, self._draw_loading)
        except InputError as error:
            return self._fail(error)
        self._draw_progress("reviewing")
        try:
            yield from in_slices(self._review.steps(evaluators), self._draw_now_and_then)
        except InputError as error:
            self._switch.hidden = True  # trying again would meet the same impossible move
            return self._fail(error.as_cause_of("bad_save"))
        if self._working.matches(":focus-within"):
            self._panel.body.focus()
        self._switch.disabled = True
        yield Wait()
        yield from in_slices(self._draw_story())

    def _stop_or_continue(self) -> None:
        if self._is_stopped:
            self._is_stopped = False
            self._switch.textContent = self._panel.say("cancel")
            self._panel.tell("")
            self._panel.runner.run(self._grade())
        else:
            self._panel.runner.stop()
            self._review.keep()
            self._pause("continue_review")

    def _fail(self, error: InputError) -> None:
        self._pause("retry")
        self._panel.warn(error)

    def _pause(self, key: str) -> None:
        self._is_stopped = True
        self._switch.textContent = self._panel.say(key)
        self._draw_progress("review_stopped")

    def _draw_loading(self, share: float) -> None:
        self._status.textContent = self._panel.say("coach_loading", share=share)
        self._bar.setAttribute("value", str(share))

    def _draw_now_and_then(self, _: float) -> None:
        if perf_counter() - self._drawn_at > REDRAW_SECONDS:
            self._draw_progress("reviewing")

    def _draw_progress(self, key: str) -> None:
        self._drawn_at = perf_counter()
        done = self._review.moves_done
        self._status.textContent = self._panel.say(key, move=done, count=self._moves)
        self._bar.setAttribute("value", str(done / self._moves))
        self._curve.draw(self._review.verdicts)
        self._draw_ending_and_move()

    def _draw_ending_and_move(self) -> None:
        if ending := self._review.ending:
            self._ending.textContent = ending.sentence(self._panel.words)
            self._ending.hidden = False
        self._commentary.draw()

    def _draw_story(self) -> Steps[None]:
        """Draw the finished review a card at a time, as each card has three boards."""
        panel = self._panel
        review = self._review
        panel.tell(left_ungraded(review.saved.game, panel.words))
        if story := review.story:
            self._curve.draw(review.verdicts, [key_move.verdict for key_move in story.key_moves])
            for key_move in story.key_moves:
                yield 0.0
                is_first = key_move is story.key_moves[0]
                self._story.append(
                    key_move_card(panel, key_move, self._buttons(key_move), is_first)
                )
            self._story.append(*self._remarks(story))
        self._working.hidden = True
        self._news.textContent = panel.say("review_ready")
        self._draw_ending_and_move()

    def _remarks(self, story: Story) -> Iterator[Element]:
        panel = self._panel
        verdicts = self._review.verdicts
        if not story.key_moves:
            yield make("p", "", panel.say("no_key_moves"))
        if mistakes := self._review.mistakes:
            show_first = partial(self._commentary.show_move, mistakes[0])
            yield panel.button("step_through", show_first, count=len(mistakes))
            if len(mistakes) > 1 and self._review.gives_drills:
                yield panel.button(
                    "practise_all", partial(self._practise, mistakes), count=len(mistakes)
                )
        if story.habit and story.habit_remark:
            yield remark(panel, "habit", story.habit_remark, self._lesson_button(story.habit))
        if story.praise:
            yield remark(panel, "praise", story.praise)
        yield accuracy_card(panel, story.accuracy, verdicts[0].goal)
        yield make("p", "note", whose_chance(verdicts[:1], panel.words))

    def _buttons(self, key_move: KeyMove) -> list[Element]:
        button = self._panel.button
        number = key_move.verdict.number
        found = []
        if self._review.drill_on(number):
            found.append(button("practise_this", partial(self._practise, [number])))
        found.append(button("show_in_replay", partial(self._commentary.show_move, number)))
        return [*found, self._lesson_button(key_move.habit)] if key_move.habit else found

    def _lesson_button(self, habit: Habit) -> Element:
        lesson = lesson_on(habit, self._review.saved.game.largest)
        title = self._panel.say(f"lesson_{lesson.name}")
        return self._panel.button("take_lesson", partial(self._start_lesson, lesson), title=title)

    def _practise_move(self, number: int) -> None:
        self._practise([number], come_back_to=number)

    def _practise(self, numbers: list[int], come_back_to: int = 0) -> None:
        from ..practice.quiz_view import start_drills

        drills = list(filter(None, map(self._review.drill_on, numbers)))
        start_drills(self._panel.app, drills, "back_to_review", partial(self._reopen, come_back_to))

    def _start_lesson(self, lesson: Lesson) -> None:
        from ..practice.lesson_view import LessonView

        LessonView(self._panel.app, lesson, "back_to_review", partial(self._reopen, 0))

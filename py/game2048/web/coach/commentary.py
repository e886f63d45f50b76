"""The coach's word on the move that a replay has come to, and the steps between mistakes."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable

from ...coach.story import chance_change
from ..dom import make, set_flag
from ..panel import Panel
from ..replay_column import ReplayColumn
from .game_review import GameReview


class Commentary:
    def __init__(
        self,
        panel: Panel,
        replay: ReplayColumn,
        review: GameReview,
        practise: Callable[[int], object],
    ) -> None:
        """`practise` is given the number of a mistake."""
        self._panel = panel
        self._replay = replay
        self._review = review
        self._back = panel.button("previous_mistake", self.step_back, "icon", "back")
        self._on = panel.button("next_mistake", self.step_on, "icon", "next")
        self._place = make("span")
        self._practise = panel.button("practise_this", lambda: practise(self.number))
        self._practise.hidden = not review.gives_drills
        self._steps = make("div", "mistakes", self._back, self._place, self._practise, self._on)
        replay.watch(self.draw, self._steps)

    @property
    def number(self) -> int:
        """The move that follows the board on show."""
        return self._replay.viewer.game.cursor + 1

    def show_move(self, number: int) -> None:
        self._replay.reveal(number - 1)

    def step_back(self) -> None:
        if earlier := bisect_left(self._review.mistakes, self.number):
            self._replay.viewer.jump(self._review.mistakes[earlier - 1] - 1)

    def step_on(self) -> None:
        mistakes = self._review.mistakes
        if (later := bisect_right(mistakes, self.number)) < len(mistakes):
            self._replay.viewer.jump(mistakes[later] - 1)

    def draw(self) -> None:
        self._draw_steps()
        say = self._panel.say
        words = self._panel.words
        if (verdict := self._review.verdict_on(self.number)) is None:
            is_power_up = self.number <= self._review.moves_done
            return self._replay.comment(make("p", "", say("not_graded") if is_power_up else ""))
        key = f"grade_{verdict.grade.name.lower()}"
        played = say("move_played", move=verdict.number, direction=say(verdict.played.name.lower()))
        parts = [make("p", "", played, " · ", make("strong", key, say(key)))]
        if reason := verdict.reason:
            parts.append(make("p", "", f"{reason.sentence(words)} {chance_change(verdict, words)}"))
        self._replay.comment(*parts, advice=reason)

    def _draw_steps(self) -> None:
        mistakes = self._review.mistakes
        earlier = bisect_left(mistakes, self.number)
        reached = bisect_right(mistakes, self.number)
        key = "mistake_of" if reached > earlier else "mistake_count"
        self._place.textContent = self._panel.say(key, number=reached, count=len(mistakes))
        self._steps.hidden = not mistakes
        self._practise.disabled = reached == earlier
        set_flag(self._back, "aria-disabled", not earlier)
        set_flag(self._on, "aria-disabled", reached == len(mistakes))

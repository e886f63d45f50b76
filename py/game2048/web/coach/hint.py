"""A hint: the arrow on the board, and under it a chip for each move and the reason."""

from js import Element

from ...board import Direction
from ...coach.assessment import Assessment, assess
from ...coach.chances import shown_chance
from ...coach.evaluators import next_goal
from ...coach.explanation import Explanation, explain
from ...coach.files import files_to_advise
from ...errors import InputError
from .. import actions
from ..app import App
from ..dom import icon, make
from ..tasks import Task, in_slices
from .job import Advisor, check_coach_can_help

CHIP_ORDER = (Direction.LEFT, Direction.UP, Direction.DOWN, Direction.RIGHT)  # as the arrow buttons


def ask_for_hint(app: App) -> None:
    if check_coach_can_help(app):
        actions.keep_going(app)
        hint = Hint(app)
        hint.runner.run(hint.give())


class Hint(Advisor):
    def give(self) -> Task[None]:
        game = self.app.session.game
        try:
            evaluators = yield from self.load(files_to_advise(game.board))
        except InputError as error:
            return self.fail(error)
        assessment = yield from in_slices(assess(evaluators, game.position, game.rules, game.goal))
        explanation = yield from in_slices(explain(assessment))
        self.app.session.count_hint()  # only now, so that a hint that was dropped costs nothing
        self.app.screen.draw_badges()
        self.app.changed()
        self._show(assessment, explanation)

    def follow_game(self) -> None:
        if self.is_loading and self.app.session.game.record != self.record:
            self.fail(InputError("hint_dropped"))  # or the player would go on waiting for it
        else:
            super().follow_game()

    def _show(self, assessment: Assessment, explanation: Explanation) -> None:
        say = self.say
        best = assessment.move.name.lower()
        sentence = explanation.sentence(self.words)
        scale = say("hint_order")
        if assessment.chances:
            scale = say(f"chart_{assessment.basis.name.lower()}", goal=next_goal(assessment.board))
        chips = (self._chip(assessment, way, way in explanation.fine) for way in CHIP_ORDER)
        self.element.replaceChildren(
            make("div", "chips", *chips, role="group", aria_label=scale),
            make("p", "scale", scale, aria_hidden="true"),
            make("p", "reason", sentence),
        )
        self.point(assessment.move, explanation.cells)
        self.app.screen.announce(say("hint_said", direction=say(best), reason=sentence))

    def _chip(self, assessment: Assessment, way: Direction, is_fine: bool) -> Element:
        """A button that rates one move, and plays it."""
        say = self.say
        name = way.name.lower()
        values = assessment.values
        if way not in values:
            text = say("hint_blocked")
        elif assessment.chances:
            text = shown_chance(values[way], self.words)
        elif way is assessment.move:
            text = say("hint_best")
        elif is_fine:
            text = say("hint_equal")
        else:
            text = say("hint_rank", count=assessment.rank(way))
        classes = f"{name} best" if way is assessment.move else f"{name} fine" if is_fine else name
        label = make("span", "unseen", say(name))
        chip = make("button", classes, icon("arrow"), label, text, disabled=way not in values)
        self.on(chip, "click", lambda _: actions.move(self.app, way))
        return chip

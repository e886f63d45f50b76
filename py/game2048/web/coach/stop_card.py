"""The coach's word on a move that it has stopped in a guided game."""

from functools import partial

from ...coach.explanation import chance_gap
from ...coach.guide import Stop, is_exception
from ...play.keys import Intent
from .. import actions
from ..app import App
from ..dom import focus, make
from .job import Advisor


class StopCard(Advisor):
    def __init__(self, app: App, stop: Stop) -> None:
        super().__init__(app)
        self._played = played = stop.played
        better = stop.assessment.move
        say = self.say
        app.session.count_hint()
        app.screen.draw_badges()
        app.changed()
        sentence = stop.sentence(self.words)
        name = better.name.lower()
        take = partial(actions.move, app, better)
        key = "play_exception" if is_exception(stop.assessment) else "play_better"
        advised = self.button(key, take, f"{name} best", "arrow", direction=say(name))
        anyway = self.button("play_anyway", partial(actions.move, app, played))
        self.element.replaceChildren(
            make("div", "chips", advised, anyway),
            make("p", "scale", chance_gap(stop.assessment, played, self.words)),
            make("p", "reason", make("strong", "answer_wrong", say("wait")), f" {sentence}"),
        )
        self.point(better, stop.cells)
        focus(advised)
        self._said = say("stop_said", direction=say(played.name.lower()), reason=sentence)
        self._refuse()

    def handles(self, intent: Intent) -> bool:
        """The same swipe again is refused too, since a quick player makes it without looking."""
        if intent is self._played:
            self._refuse()
        return intent is self._played

    def follow_game(self) -> None:
        super().follow_game()
        if not self.app.session.saved.metadata.is_guided:
            self.close()

    def _refuse(self) -> None:
        self.app.screen.board.nudge(self._played)
        self.app.screen.announce(self._said)

"""An endgame challenge as it is played."""

from ...board import Board, Direction
from ...coach.chances import shown_chance
from ...course.endgames import Endgame, record_try
from ...game import Game
from ...spawn import random_name
from ...text import Translator
from ..app import App
from ..board import confetti
from ..dom import make
from .view import PracticeView


def rates(words: Translator, endgame: Endgame) -> str:
    """The player's rate of wins beside the coach's."""
    return words.say(
        "endgame_rates" if endgame.tries else "endgame_untried",
        wins=endgame.wins,
        count=endgame.tries,
        share=endgame.wins / max(1, endgame.tries),
        coach=shown_chance(endgame.coachs_rate, words),
    )


class EndgameView(PracticeView):
    _game: Game

    def __init__(self, app: App, endgame: Endgame) -> None:
        super().__init__(app)
        self._endgame = endgame
        self._rates = make("span", "note")
        self.title.textContent = self.say("endgame", goal=endgame.goal)
        self.status.append(self._rates, self.button("start_again", self._give_up, "plain"))
        self._begin()

    def play(self, direction: Direction, board: Board) -> None:
        self._game = game = self._game.play(direction)
        record_try(self.app.saves.endgames, game)
        self.show_move(board, direction, game)
        if game.is_won() or game.is_over():
            self._endgame = self._endgame.after(game)
            result = self.say("won" if game.is_won() else "no_move", goal=game.goal)
            key = "next_position" if game.is_won() else "try_again"
            self.conclude(
                game.is_won(), f"{result} {rates(self.words, self._endgame)}", key, self._begin
            )
        if game.is_won():
            confetti.throw()

    def close(self) -> None:
        confetti.clear()
        super().close()

    def _give_up(self) -> None:
        if self._game.cursor:
            self._endgame = self._endgame.after(self._game)
        self._begin()

    def _begin(self) -> None:
        confetti.clear()
        self._game = self._endgame.deal(random_name())
        self._rates.textContent = rates(self.words, self._endgame)
        task = self.say("endgame_task", goal=self._endgame.goal)
        self.show(self._game.board)
        self.ask(task)
        self.introduce(self._game.board, task)

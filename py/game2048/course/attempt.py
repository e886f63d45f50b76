"""One try at a lesson: a small game, in which a move that spoils it is never made."""

from ..board import Board, Direction
from ..coach.lookahead import tile_at
from ..game import Game, Setup
from .lessons import Lesson
from .spoilers import SNAKE, Spoiler, spoilers


class Attempt:
    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self.game = Game.new(Setup(lesson.seed, start=Board.parse(lesson.board)))
        self.goal_cell = SNAKE[lesson.place]

    @property
    def is_done(self) -> bool:
        return tile_at(self.game.board, self.goal_cell) >= self._lesson.tile

    def play(self, direction: Direction) -> Spoiler | None:
        """Make the move, or else return what is wrong with it."""
        if spoiler := spoilers(self.game.board).get(direction):
            return spoiler
        self.game = self.game.play(direction)
        return None

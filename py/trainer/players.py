"""Scripted players, for measuring the coach on the game's own seeds. None of them is a person."""

import random
from collections.abc import Callable

from game2048.board import DIRECTIONS, Board, Direction, Shape
from game2048.coach.advice import assess_classic
from game2048.coach.chances import GOALS
from game2048.coach.files import files_to_advise, shipped_evaluators
from game2048.coach.guide import stop_for
from game2048.course.spoilers import spoilers
from game2048.game import USUAL_SHAPE, Game, Setup
from game2048.steps import finish

from .bitboard import packed, seed_thread
from .steady import steady_move

Player = Callable[[Board, random.Random], Direction]


def steady(slips: float) -> Player:
    """The steady player, making this share of its moves at random besides its own rare slips."""

    def choose(board: Board, chance: random.Random) -> Direction:
        if chance.random() < slips:
            return chance.choice([way for way in DIRECTIONS if board.can_slide(way)])
        return Direction(steady_move(packed(board)))

    return choose


def corner_player(board: Board, _: random.Random) -> Direction:
    """The first of left, down, right and up that slides."""
    ways = (Direction.LEFT, Direction.DOWN, Direction.RIGHT, Direction.UP)
    return next(filter(board.can_slide, ways))


def beginner(board: Board, chance: random.Random) -> Direction:
    """Whichever of left and down scores more, then right, then up. One move in 20 is at random."""
    legal = [way for way in DIRECTIONS if board.can_slide(way)]
    if chance.random() < 0.05:
        return chance.choice(legal)
    usual = [way for way in legal if way in (Direction.LEFT, Direction.DOWN)]
    return max(usual, key=lambda way: board.slide(way).gained, default=corner_player(board, chance))


def pupil(board: Board, chance: random.Random) -> Direction:
    """Any move that a lesson would not take back."""
    barred = spoilers(board)
    return chance.choice([way for way in DIRECTIONS if board.can_slide(way) and way not in barred])


def hinted(slips: float) -> Player:
    """A player that follows the hints, but for this share of moves, which it makes at random."""

    def choose(board: Board, chance: random.Random) -> Direction:
        if chance.random() < slips:
            return chance.choice([way for way in DIRECTIONS if board.can_slide(way)])
        return assess_classic(board).move

    return choose


def guided(player: Player, stops: list[Board]) -> Player:
    """The player in a guided game, where it takes the coach's move at each of the `stops`."""

    def choose(board: Board, chance: random.Random) -> Direction:
        direction = player(board, chance)
        evaluators = shipped_evaluators(files_to_advise(board))
        stop = finish(stop_for(evaluators, Game.new(Setup("", start=board)), direction))
        if stop:
            stops.append(board)
        return stop.assessment.move if stop else direction

    return choose


CARELESS = steady(0.1)


def play(
    player: Player, seed: str, goal: int = GOALS[0], shape: Shape = USUAL_SHAPE
) -> tuple[Game, list[Board]]:
    """Play until the goal or the end. Return the game, and the board before each move."""
    game = Game.new(Setup(seed, shape))
    chance = random.Random(seed)
    boards = []
    seed_thread(chance.getrandbits(30))
    while game.board.largest < goal and not game.is_over():
        boards.append(game.board)
        game = game.play(player(game.board, chance))
    return game, boards

"""Which evaluator takes which board, and the files that the evaluators come in."""

import os
import zlib
from collections.abc import Iterable
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from ..board import Board, Direction, Shape
from ..rules import Position, Rules
from ..steps import Steps, finish
from .chances import GOALS, ChanceNetwork, read_chances
from .downgrading import downgraded
from .heuristic import Heuristic, affordable_depth
from .layouts import FULL_SIZE, LAYOUTS, layout_for
from .lookahead import Lookahead
from .network import TRAINED_ON, Network, OblongNetwork
from .perceptron import CHANCE, POINTS, Perceptron, read_layers
from .search import Evaluator, Search, Values
from .weights import read_weights

STRONG_DEPTH = 3
CHANCES_FILE = "chances"
MOST_SUM = 65_000  # of the tiles: a search could make 65536 of more, and a cell is one hex digit


class Basis(Enum):
    """What a move's value means."""

    STEADY = auto()  # the steady player's chance of the next goal
    PERFECT = auto()  # perfect play's chance of it
    POINTS = auto()  # the points still to come
    HEURISTIC = auto()  # nothing but an order

    @property
    def is_chance(self) -> bool:
        return self in (Basis.STEADY, Basis.PERFECT)


class Evaluators(NamedTuple):
    """The networks of one file or more. The heuristic has no file."""

    points: dict[Shape, Evaluator]
    chances: dict[tuple[Shape, int], ChanceNetwork | Perceptron]  # by shape and goal
    edition: int = 0  # a checksum of the first file

    @classmethod
    def joined(cls, files: Iterable["Evaluators"]) -> "Evaluators":
        found = cls({}, {})
        for points, chances, edition in files:
            found = cls(found.points | points, found.chances | chances, found.edition or edition)
        return found


def next_goal(board: Board) -> int:
    """The tile that the coach plays for: the board's usual goal, and then each one after it."""
    return max(TRAINED_ON.usual_goal(board.shape), 2 * board.largest)


def _as_network_sees(board: Board) -> Board | None:
    """The board for the strong network to search, or None if it has none or is too large for it."""
    if layout := layout_for(board.shape):
        seen = downgraded(board, layout.ceiling)
        if seen.largest <= layout.ceiling and sum(map(sum, seen.rows)) < MOST_SUM:
            return seen
    return None


def basis_of(board: Board) -> Basis:
    """What a hint or a review goes by on this board."""
    layout = layout_for(board.shape)
    if board.shape == FULL_SIZE and next_goal(board) in GOALS:
        return Basis.STEADY
    if layout and layout.is_solved and board.largest < TRAINED_ON.usual_goal(board.shape):
        return Basis.PERFECT
    return Basis.POINTS if _as_network_sees(board) else Basis.HEURISTIC


def files_to_play(board: Board) -> list[str]:
    """The names of the files that the strongest play needs, from this board on."""
    layout = layout_for(board.shape)
    return [layout.file] if layout else []


def files_to_advise(board: Board) -> list[str]:
    return [CHANCES_FILE] if basis_of(board) is Basis.STEADY else files_to_play(board)


def files_to_review(position: Position) -> list[str]:
    """The names of the files for every board of a game that has come this far."""
    board = position.board
    if board.shape != FULL_SIZE:
        return files_to_play(board)
    return [CHANCES_FILE, *(files_to_play(board) if position.largest >= GOALS[-1] else [])]


def best_of(values: Values) -> Direction | None:
    """The move of highest value, or None. A tie goes to the first of left, up, right and down."""
    return max(values, key=values.__getitem__, default=None)


def evaluate_moves(
    evaluators: Evaluators, position: Position, rules: Rules, depth: int
) -> Steps[Values]:
    """Value each move for the strongest play. A network gives points; the heuristic ranks."""
    board = position.board
    network = evaluators.points.get(board.shape)
    if network and (seen := _as_network_sees(board)):
        return (yield from Search(network, rules, position._replace(board=seen), depth).values())
    evaluator = Heuristic(board)
    values = yield from Search(evaluator, rules, position, affordable_depth(board, depth)).values()
    # Where every line ends in defeat, the points of a last merge must not outweigh playing on.
    fatal = [way for way in values if Lookahead(position, way, rules).risk == 1]
    return values | dict.fromkeys(fatal, evaluator.lost)


def read_file(name: str, data: bytes) -> Steps[Evaluators]:
    found = Evaluators({}, {}, zlib.crc32(data))
    if name == CHANCES_FILE:
        for goal, network in (yield from read_chances(data)).items():
            found.chances[FULL_SIZE, goal] = network
        return found
    layout = next(layout for layout in LAYOUTS.values() if layout.file == name)
    shapes = {layout.shape, Shape(*layout.shape[::-1])}
    if layout.is_solved:
        layers = yield from read_layers(data, layout.shape)
        for shape in shapes:
            goal = TRAINED_ON.usual_goal(shape)
            found.points[shape] = Perceptron(layout, layers, shape, POINTS)
            found.chances[shape, goal] = Perceptron(layout, layers, shape, CHANCE)
        return found
    weights = yield from read_weights(data, len(layout.tuples))
    for shape in shapes:
        is_square = shape == FULL_SIZE
        found.points[shape] = (
            Network(weights) if is_square else OblongNetwork(layout, weights, shape)
        )
    return found


def shipped_file(name: str) -> bytes:
    """Read one of the coach's files from the package. A browser downloads them instead."""
    with open(os.path.join(os.path.dirname(__file__), f"{name}.bin"), "rb") as file:
        return file.read()


@cache
def _shipped(name: str) -> Evaluators:
    return finish(read_file(name, shipped_file(name)))


def shipped_evaluators(files: list[str]) -> Evaluators:
    return Evaluators.joined(map(_shipped, files))

"""The files that the evaluators come in: which ones a job needs, and how each is read."""

import os
import zlib
from functools import cache

from ..board import Board, Shape
from ..rules import Position
from ..steps import Steps, finish
from .chances import GOALS, read_chances
from .evaluators import Basis, Evaluators, basis_of
from .layouts import FULL_SIZE, LAYOUTS, layout_for
from .network import TRAINED_ON, Network, OblongNetwork
from .perceptron import CHANCE, POINTS, Perceptron, read_layers
from .weights import read_weights

CHANCES_FILE = "chances"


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

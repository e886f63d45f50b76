"""Chooses the judge for a board, and asks the search."""

from functools import cache

from ..board import Board, Direction
from ..rules import CLASSIC, Position, Rules
from ..steps import Steps, finish
from .heuristic import Heuristic, affordable_depth
from .network import Network, is_in_range
from .search import Search, Values
from .weights import read_weights

HINT_DEPTH = 3
MAX_DEPTH = 6  # each step costs some twenty times the one before


def best_of(values: Values) -> Direction | None:
    """A tie goes to the first of left, up, right and down."""
    return max(values, key=values.__getitem__, default=None)


def evaluate_moves(
    network: Network | None, position: Position, rules: Rules, depth: int
) -> Steps[Values]:
    """The network's values are points still to come. The heuristic's only rank the moves."""
    board = position.board
    if network and is_in_range(board, rules):
        return Search(network, rules, position, depth).values()
    return Search(Heuristic(board), rules, position, affordable_depth(board, depth)).values()


def shipped_weights() -> bytes:
    """On a computer. A browser downloads them."""
    with open(__file__.removesuffix("advice.py") + "weights.bin", "rb") as file:
        return file.read()


@cache
def shipped_network() -> Network:
    return Network(finish(read_weights(shipped_weights())))


class Coach:
    def __init__(self, network: Network) -> None:
        self._network = network

    @classmethod
    def load(cls) -> "Coach":
        """The coach with the weights that come with the package."""
        return cls(shipped_network())

    def best_move(self, board: Board, depth: int = HINT_DEPTH) -> Direction | None:
        """None if no move is left. Depth counts the player's moves, from 1 to 6."""
        if not 1 <= depth <= MAX_DEPTH:
            raise ValueError(f"depth must be from 1 to {MAX_DEPTH}, not {depth}")
        return best_of(finish(evaluate_moves(self._network, Position(board), CLASSIC, depth)))

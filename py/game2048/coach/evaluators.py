"""Which evaluator takes which board, and what its values mean."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from ..board import DIRECTIONS, Board, Direction, Shape
from ..rules import Position, Rules
from ..steps import Steps
from .chances import GOALS, ChanceNetwork
from .downgrading import downgraded
from .heuristic import Heuristic, affordable_depth
from .layouts import FULL_SIZE, layout_for
from .lookahead import Lookahead
from .network import TRAINED_ON
from .perceptron import Perceptron
from .search import Evaluator, Search, Values

STRONG_DEPTH = 3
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


class Stage(NamedTuple):
    """The scale of a board's values. Only values of one stage can be compared."""

    basis: Basis
    goal: int = 0  # whose chance they are
    shrinkage: int = 1  # how many times smaller a network sees the largest tile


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


def stage_of(board: Board) -> Stage:
    basis = basis_of(board)
    if basis.is_chance:
        return Stage(basis, next_goal(board))
    return Stage(basis, shrinkage=board.largest // (_as_network_sees(board) or board).largest)


def best_of(values: Values) -> Direction | None:
    """The move of highest value, or None. A tie goes to the first of left, up, right and down."""
    return max(values, key=values.__getitem__, default=None)


def evaluate_moves(
    evaluators: Evaluators,
    position: Position,
    rules: Rules,
    depth: int,
    among: Iterable[Direction] = DIRECTIONS,
) -> Steps[Values]:
    """Value each move for the strongest play. A network gives points; the heuristic ranks."""
    board = position.board
    network = evaluators.points.get(board.shape)
    if network and (seen := _as_network_sees(board)):
        search = Search(network, rules, position._replace(board=seen), depth)
        return (yield from search.values(among))
    evaluator = Heuristic(board)
    search = Search(evaluator, rules, position, affordable_depth(board, depth))
    values = yield from search.values(among)
    # Where every line ends in defeat, the points of a last merge must not outweigh playing on.
    fatal = [way for way in values if Lookahead(position, way, rules).risk == 1]
    return values | dict.fromkeys(fatal, evaluator.lost)

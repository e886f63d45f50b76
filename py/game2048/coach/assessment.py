"""What the coach makes of a board for a person: the move to play, and each move's value."""

from collections.abc import Iterable
from typing import NamedTuple

from ..board import DIRECTIONS, Board, Direction
from ..rules import Position, Rules
from ..steps import Steps
from .evaluators import STRONG_DEPTH, Basis, Evaluators, basis_of, evaluate_moves, next_goal
from .heuristic import Heuristic
from .layouts import FULL_SIZE, layout_for
from .lookahead import Lookahead, anchorage
from .network import TRAINED_ON
from .reasons import BIG
from .search import Search

CHANCE_DEPTH = 2
CORNER_MARGIN = 0.05  # the value that leaving the corner, or the edge, must gain
SMALL_BOARD_MARGIN = 0.003  # where a large tile must often leave its corner

# A move that gives up no more than this share of the best one's value is about as good.
TOLERANCES = {Basis.STEADY: 0.05, Basis.PERFECT: 0.015, Basis.POINTS: 0.005, Basis.HEURISTIC: 0.0}

Values = dict[Direction, float]  # for each legal move
Lookaheads = dict[Direction, Lookahead]


class Assessment(NamedTuple):
    """The coach's move, and each move's value from 0 to 1. No move has more than the coach's."""

    board: Board
    basis: Basis
    move: Direction
    values: Values
    lookaheads: Lookaheads
    is_win: bool  # the move makes the game's goal, or a new largest tile beyond it
    states_chances: bool  # otherwise the values must not be shown

    @property
    def chances(self) -> Values:
        return self.values if self.states_chances else {}

    @property
    def ranking(self) -> list[Direction]:
        """The legal moves: the coach's move first, then the others from best to worst."""
        others = sorted(self.values.keys() - {self.move}, key=self._order)
        return [self.move, *others]

    def rank(self, direction: Direction) -> int:
        """A move's place in the ranking, from 1. Moves of equal value share a place."""
        ahead = (way for way in self.values if self.values[way] > self.values[direction])
        return 1 + len({self.move, *ahead} - {direction})

    def share_lost(self, direction: Direction) -> float:
        """How much of the value of the coach's move this one gives up, from 0 to 1."""
        best = self.values[self.move]
        return 1 - self.values[direction] / best if best else 0.0

    def is_about_as_good(self, direction: Direction) -> bool:
        is_riskier = self.lookaheads[direction].risk > self.lookaheads[self.move].risk
        return not is_riskier and self.share_lost(direction) <= TOLERANCES[self.basis]

    def _order(self, direction: Direction) -> tuple[float, int, int]:
        return -self.values[direction], -self.lookaheads[direction].after.largest, direction.value


def states_chances(position: Position, rules: Rules, goal: int) -> bool:
    """Whether the trained chances are true here, and are of a tile that the game is heading for."""
    board = position.board
    return (
        basis_of(board).is_chance
        and rules.spawn_tiles == TRAINED_ON.spawn_tiles
        and not (position.swaps or position.removes)
        and next_goal(board) <= max(goal, 2 * board.largest)
    )


def move_values(
    evaluators: Evaluators,
    position: Position,
    rules: Rules,
    depth: int,
    among: Iterable[Direction] = DIRECTIONS,
) -> Steps[Values]:
    """The value from 0 to 1 of each legal move among these, with no favour to the corner."""
    board = position.board
    basis = basis_of(board)
    if basis.is_chance:
        goal = next_goal(board)
        network = evaluators.chances[board.shape, goal]
        values = yield from Search(network, rules, position, depth).values(among)
        # The goal stays made, even if the next tile then ends the game.
        wins = [way for way in values if board.slide(way).board.largest == goal]
        return {way: 1.0 if way in wins else network.chance(value) for way, value in values.items()}
    values = yield from evaluate_moves(evaluators, position, rules, depth, among)
    if basis is Basis.POINTS and (layout := layout_for(board.shape)):
        most = max(layout.most_points, *values.values())
        return {way: value / most for way, value in values.items()}
    lost = Heuristic(board).lost
    return {way: (value - lost) / (-2 * lost) for way, value in values.items()}


def _choose(basis: Basis, values: Values, lookaheads: Lookaheads) -> Direction:
    """The move of highest value that may survive, unless it leaves the corner for a small gain.

    A person who takes such gains must then find the way back, which is the hard part. With the
    largest tile on an edge, the same goes for leaving that.
    """
    surviving = [way for way in values if lookaheads[way].risk < 1] or list(values)
    best = max(surviving, key=lambda way: (values[way], -lookaheads[way].risk))
    board = lookaheads[best].before
    if board.largest < BIG:
        return best
    is_small = board.shape != FULL_SIZE and basis is not Basis.HEURISTIC
    margin = SMALL_BOARD_MARGIN if is_small else CORNER_MARGIN
    margin *= 1 if basis is Basis.STEADY else values[best]
    staying = [
        way
        for way in surviving
        if anchorage(lookaheads[way].after) >= anchorage(board)
        and lookaheads[way].risk <= lookaheads[best].risk
        and values[way] >= max(values[best] - margin, values[best] / 2)
    ]
    return best if best in staying else max(staying, key=values.__getitem__, default=best)


def assess(
    evaluators: Evaluators, position: Position, rules: Rules, goal: int, depth: int = STRONG_DEPTH
) -> Steps[Assessment]:
    """Value each move, and choose one. There must be one. `depth` is for boards without chances."""
    board = position.board
    basis = basis_of(board)
    depth = CHANCE_DEPTH if basis.is_chance else depth
    values = yield from move_values(evaluators, position, rules, depth)
    lookaheads = {way: Lookahead(position, way, rules) for way in values}
    aim = max(goal, 2 * board.largest)
    if wins := [way for way in values if lookaheads[way].after.largest >= aim]:
        move = max(wins, key=lambda way: (-lookaheads[way].risk, values[way]))
        values |= dict.fromkeys(wins, max(values.values()))
    else:
        move = _choose(basis, values, lookaheads)
        # A gain that the coach declines is not one to show.
        values = {way: min(value, values[move]) for way, value in values.items()}
    is_stated = states_chances(position, rules, goal)
    return Assessment(board, basis, move, values, lookaheads, bool(wins), is_stated)

"""Expectimax: the player takes the best slide, and the spawn takes its chances.

All of it is in whole numbers, so the answer is the same on every machine and in any order.
"""

from collections.abc import Iterable
from functools import cache
from typing import Protocol

from ..board import DIRECTIONS, Direction
from ..rules import Position, Rules
from ..steps import Steps
from .cells import EMPTY, cell_of, cells_of, slides_for

CERTAIN = 1_000_000  # a chance of 1, since the search works in whole numbers

Values = dict[Direction, int]  # for each legal move


class Evaluator(Protocol):
    """Values a board just after a slide. Transposing a square board must not change its value."""

    lost: int  # the value of a board with no move
    counts_points: bool  # whether the points of each merge add to a value

    def value(self, cells: str) -> int: ...


@cache
def _spawn_odds(rules: Rules) -> list[tuple[str, int]]:
    return [(cell_of(tile), odds) for tile, odds in rules.spawn_odds.items()]


def spawns(cells: str, rules: Rules) -> list[tuple[str, int]]:
    """Each board that a spawn may leave, with the odds of its new tile."""
    tiles = _spawn_odds(rules)
    return [
        (f"{cells[:index]}{tile}{cells[index + 1 :]}", odds)
        for index, cell in enumerate(cells)
        if cell == EMPTY
        for tile, odds in tiles
    ]


class Search:
    """The search for one decision. Depth counts the player's moves.

    The rules play the first of them. After that the search knows only their directions and spawns.
    """

    def __init__(self, evaluator: Evaluator, rules: Rules, position: Position, depth: int) -> None:
        self._evaluator = evaluator
        self._rules = rules
        self._position = position
        self._depth = depth
        self._slides = slides_for(position.board.shape, rules.directions)
        self._known: list[dict[str, int]] = [{} for _ in range(depth)]  # by the moves left

    def values(self, among: Iterable[Direction] = DIRECTIONS) -> Steps[Values]:
        values = {}
        for direction in among:
            if not self._rules.is_legal(self._position, direction):
                continue
            played = self._rules.play(self._position, direction)
            cells = cells_of(played.board)
            gained = played.score - self._position.score if self._evaluator.counts_points else 0
            if self._depth == 1:
                values[direction] = gained + self._evaluator.value(cells)
                continue
            total = 0
            for spawned, odds in spawns(cells, self._rules):
                total += odds * self._best(spawned, self._depth - 1)
                yield direction.value / len(DIRECTIONS)
            values[direction] = gained + total // self._total_odds(cells)
        return values

    def _best(self, cells: str, moves: int) -> int:
        """The value of a board with the player to move. Any move is better than none."""
        evaluator = self._evaluator
        known = self._known[moves]
        counts_points = self._evaluator.counts_points
        slides = self._slides(cells)
        best = evaluator.lost + bool(slides)
        for after, gained in slides:
            value = known.get(after)
            if value is None:
                value = evaluator.value(after) if moves == 1 else self._expected(after, moves - 1)
                known[after] = value
            if counts_points:
                value += gained
            if value > best:
                best = value
        return best

    def _expected(self, cells: str, moves: int) -> int:
        total = 0
        for spawned, odds in spawns(cells, self._rules):
            total += odds * self._best(spawned, moves)
        return total // self._total_odds(cells)

    def _total_odds(self, cells: str) -> int:
        return len(self._rules.spawn_tiles) * cells.count(EMPTY)

"""Expectimax: the player takes the best slide, and the spawn takes its chances.

All of it is in whole numbers, so the answer is the same on every machine and in any order.
"""

from typing import Protocol

from ..board import DIRECTIONS, Board, Direction
from ..spawn import Rules
from ..steps import Steps
from .cells import EMPTY, FOUR, TWO, Slides, cells_of

Values = dict[Direction, int]  # for each legal move


class Judge(Protocol):
    lost: int  # the value of a board with no move

    def slides(self, cells: str) -> Slides: ...
    def value(self, cells: str) -> int: ...


def spawns(cells: str, rules: Rules) -> list[tuple[str, int]]:
    """Each board that a spawn may leave, and its chance in tenths for that cell."""
    fours = round(10 * rules.chance_of_four)
    tiles = ((TWO, 10 - fours), (FOUR, fours)) if fours else ((TWO, 10),)
    return [
        (f"{cells[:index]}{tile}{cells[index + 1 :]}", tenths)
        for index, cell in enumerate(cells)
        if cell == EMPTY
        for tile, tenths in tiles
    ]


class Search:
    """One decision. Depth counts the player's moves."""

    def __init__(self, judge: Judge, rules: Rules, depth: int) -> None:
        self._judge, self._rules, self._depth = judge, rules, depth
        self._known: list[dict[str, int]] = [{} for _ in range(depth)]  # by the moves left

    def values(self, board: Board) -> Steps[Values]:
        values = {}
        for direction in DIRECTIONS:
            after, gained = board.slide(direction)
            if after == board:
                continue
            cells = cells_of(after)
            if self._depth == 1:
                values[direction] = gained + self._judge.value(cells)
                continue
            total = 0
            for spawned, tenths in spawns(cells, self._rules):
                total += tenths * self._best(spawned, self._depth - 1)
                yield direction.value / len(DIRECTIONS)
            values[direction] = gained + total // (10 * cells.count(EMPTY))
        return values

    def _best(self, cells: str, moves: int) -> int:
        """The value of a board with the player to move. Any move is better than none."""
        judge, known = self._judge, self._known[moves]
        slides = judge.slides(cells)
        best = judge.lost + bool(slides)
        for after, gained in slides:
            value = known.get(after)
            if value is None:
                value = judge.value(after) if moves == 1 else self._expected(after, moves - 1)
                known[after] = value
            if gained + value > best:
                best = gained + value
        return best

    def _expected(self, cells: str, moves: int) -> int:
        total = 0
        for spawned, tenths in spawns(cells, self._rules):
            total += tenths * self._best(spawned, moves)
        return total // (10 * cells.count(EMPTY))

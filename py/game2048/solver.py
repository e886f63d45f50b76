"""The largest tile that a few slides can make when nothing spawns (Baekjoon 12100 and 12094)."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from .board import DIRECTIONS, Board, Direction
from .steps import Steps

DEEPEST = 10
LAST_MOVES = (Direction.LEFT, Direction.UP)  # a slide makes the same tiles as its opposite

Path = tuple[Direction, ...]


class Solution(NamedTuple):
    largest: int
    path: Path  # as short as any that makes it


def solve(board: Board, moves: int) -> Steps[Solution]:
    """One more move can at most double the answer, so each length asks only whether it does."""
    best = Solution(board.largest, ())
    for length in range(1, moves + 1 if best.largest else 0):
        share = 3.0 ** (length - moves)  # each length is about three times the work of the last
        search = _Search(2 * best.largest)
        if path := (yield from search.path(board, length, share / 3, share * 2 / 3)):
            best = Solution(2 * best.largest, path)
    return best


def could_make(board: Board, target: int, moves: int) -> bool:
    """Whether the tile could be made if every tile were always beside its equal."""
    counts = Counter(chain(*board.rows))
    # A tile 2^k times too small needs k moves, so only those within reach can be part of it.
    return sum(tile * count for tile, count in counts.items() if tile << moves >= target) >= target


class _Search:
    def __init__(self, target: int) -> None:
        self._target = target
        self._tried: dict[Board, int] = {}  # with the most moves that were not enough

    def path(self, board: Board, moves: int, done: float, share: float) -> Steps[Path | None]:
        """`done` is the progress before this branch, and `share` what the branch adds to it."""
        if self._tried.get(board, 0) >= moves or not could_make(board, self._target, moves):
            return None
        self._tried[board] = moves
        yield done
        for index, direction in enumerate(DIRECTIONS if moves > 1 else LAST_MOVES):
            after = board.slide(direction).board
            if moves == 1 and after.largest >= self._target:
                return (direction,)
            rest = yield from self.path(after, moves - 1, done + index * share / 4, share / 4)
            if rest:
                return (direction, *rest)
        return None

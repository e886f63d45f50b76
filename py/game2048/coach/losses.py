"""How many points a move gives up, allowing for the network's error.

It ranks moves well, but on untidy boards it makes too much of small differences: played out, a
gap of 4% costs a small part of that, while one of 35% costs it all. `python build.py grades`
measures this, and docs/coach.md has the figures.
"""

from typing import NamedTuple

from ..board import Board

UNDISCOUNTED_GAP = 0.35  # a smaller gap between two values is discounted
FORGIVING_BELOW = 512  # until this tile is made, nearly any board can still be put right
SMALLEST_OUTLOOK = 1_000  # points: below this, shares of the outlook would be noise


class Loss(NamedTuple):
    points: int
    share: float  # of the outlook: what the best move would go on to score


def loss(board: Board, best: int, value: int) -> Loss:
    """For a move of this value, on a board where the best move has the value `best`."""
    outlook = max(best, SMALLEST_OUTLOOK)
    gap = min(1.0, (best - value) / outlook)
    exponent = 1.5 if board.largest < FORGIVING_BELOW else 1.0
    discount = min(1.0, gap / UNDISCOUNTED_GAP) ** exponent
    share = gap * discount
    return Loss(round(share * outlook), share)

"""Shows a network a board whose tiles are larger than those that it learned from.

Tiles above a missing value cannot merge with those below it for a long while. So the board plays
much the same if they are all halved, which closes the gap. The method is from Guei, Chen and Wu,
"Optimistic Temporal Difference Learning for 2048".
"""

from ..board import Board

SMALLEST_GAP = 16  # a smaller value comes and goes within a search


def downgraded(board: Board, ceiling: int) -> Board:
    """Close the board's highest gap, and again, until it has none or its tiles are below `ceiling`.

    >>> str(downgraded(Board.parse("16384,8192/2048,2"), 16384))
    '8192,4096/2048,2'
    """
    while (gap := board.largest) >= ceiling:
        while any(gap in row for row in board.rows):
            gap //= 2
        if gap < SMALLEST_GAP:
            break
        board = Board([[tile // 2 if tile > gap else tile for tile in row] for row in board.rows])
    return board

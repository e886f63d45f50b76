from hypothesis import given, strategies

from bench.solving import plain
from game2048 import Board
from game2048.solver import solve
from game2048.steps import finish
from support import boards


@given(boards(heights=(1, 4), widths=(1, 4), largest=4), strategies.integers(0, 4))
def test_it_agrees_with_trying_every_sequence_and_its_path_is_shortest(board, moves):
    largest, path = finish(solve(board, moves))
    assert largest == plain(board, moves)
    assert not path or plain(board, len(path) - 1) < largest
    for direction in path:
        board = board.slide(direction).board
    assert board.largest == largest


def test_ten_moves_on_the_largest_board_with_progress():
    shares = []
    assert finish(solve(Board([[2] * 20] * 20), 10), shares.append).largest == 512
    assert shares == sorted(shares) and 0 <= shares[0] < shares[-1] <= 1

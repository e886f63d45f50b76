"""Each sentence's claim is worked out again here, from `Board.slide` alone."""

import random
from functools import cache
from itertools import pairwise, permutations
from statistics import fmean

import pytest

from game2048 import Board, Direction
from game2048.coach.lookahead import Lookahead
from game2048.coach.reasons import Why, compare
from game2048.coach.story import HABITS
from game2048.puzzle import Puzzle
from game2048.rules import CLASSIC, Position
from game2048.text import Translator, languages
from support import cornered


def cells(board):
    return {(r, c): tile for r, row in enumerate(board.rows) for c, tile in enumerate(row)}


def places(board, tile):
    return [cell for cell, held in cells(board).items() if held == tile]


def edges(board, cell):
    return sum(at in (0, side - 1) for at, side in zip(cell, board.shape, strict=True))


def is_cornered(board):
    return any(edges(board, cell) == 2 for cell in places(board, board.largest))


def gap(board, one, other):
    """The fewest steps between two tiles of these values."""
    pairs = [(a, b) for a in places(board, one) for b in places(board, other) if a != b]
    return min((abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairs), default=99)


def moves(board):
    return [board.slide(way).board for way in Direction if board.can_slide(way)]


def spawned(board):
    return [board.with_tile(cell, tile) for cell in board.empty_cells() for tile in (4, *[2] * 9)]


@cache
def risk(board, within=1):
    if room(board) > within:
        return 0
    return fmean(
        min((risk(it, within - 1) for it in moves(full)), default=1) for full in spawned(board)
    )


def lines_in_order(board):
    lines = (
        list(pairwise(filter(None, it))) for it in (*board.rows, *zip(*board.rows, strict=True))
    )
    return sum(all(a <= b for a, b in it) or all(a >= b for a, b in it) for it in lines)


def can_be_forced(board):
    return any(moves(it) and not any(map(is_cornered, moves(it))) for it in set(spawned(board)))


def room(board):
    return len(board.empty_cells())


def next_merges(board):
    return max((room(after) - room(board) for after in moves(board)), default=0)


def can_merge(board, tile):
    lines = (*board.rows, *zip(*board.rows, strict=True))
    return any((tile, tile) in pairwise(filter(None, line)) for line in lines)


def walled_in(board, tile):
    held = cells(board)
    return [
        (r, c)
        for r, c in places(board, tile)
        if all(held.get(at, 1e9) > tile for at in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)))
    ]


def lands(board, way, cell):
    """By counting the tiles that end up ahead of it."""
    line = board.lines(way)[cell[way.is_vertical]]
    index = cell[not way.is_vertical]
    last = len(line) - 1
    ahead = line[index:][::-1] if way.is_backward else line[: index + 1]
    place = sum(map(bool, Board((ahead,)).slide(Direction.LEFT).board.rows[0])) - 1
    place = last - place if way.is_backward else place
    return (place, cell[1]) if way.is_vertical else (cell[0], place)


def is_true(board, reason):
    why, marked, tile, other = reason.finding
    good, bad = (board.slide(way).board for way in (reason.better, reason.worse))
    shown = [cells(board)[cell] for cell in marked]
    in_good, in_bad = ([lands(board, way, at) for at in marked] for way in reason[:2])
    match why:
        case Why.WINS:
            return (
                good.largest == other >= CLASSIC.usual_goal(board.shape)
                and other > bad.largest
                and set(shown) == {tile}
            )
        case Why.ENDS_GAME:
            return risk(good) < risk(bad) == 1
        case Why.MAY_END_GAME:
            return risk(good) < risk(bad) < 1 and not moves(bad.with_tile(*bad.empty_cells(), tile))
        case Why.MAY_LOCK_SOON:
            return risk(bad, 3) > risk(good, 3) + 0.099
        case Why.DISORDERS:
            return lines_in_order(good) > lines_in_order(bad)
        case Why.LEAVES_CORNER | Why.MISSES_CORNER:
            was_there = marked[0] == in_good[0]
            is_placed = edges(board, in_good[0]) == 2 and not is_cornered(bad)
            return (
                shown == [board.largest] and is_placed and was_there == (why is Why.LEAVES_CORNER)
            )
        case Why.LEAVES_EDGE:
            return shown == [tile] and edges(board, in_good[0]) > edges(board, in_bad[0]) == 0
        case Why.MAY_BE_FORCED:
            is_home = shown == [tile] and is_cornered(good) and is_cornered(bad)
            return is_home and can_be_forced(bad) and not can_be_forced(good)
        case Why.OPENS_ROW | Why.OPENS_COLUMN:
            way = Direction.UP if why is Why.OPENS_COLUMN else Direction.LEFT
            (number,) = {cell[way.is_vertical] for cell in marked}
            full = good.lines(way)[number]
            other_line = bad.lines(way)[number]
            return (
                tile in full
                and tile in other_line
                and 0 in other_line
                and not moves(Board((full,)))
            )
        case Why.BREAKS_CHAIN | Why.MISSES_CHAIN:
            (a, b), (c, d) = marked
            was_together = abs(a - c) + abs(b - d) == 1
            is_linked = gap(good, tile, other) == 1 < gap(bad, tile, other)
            return (
                shown == [tile, other] and is_linked and was_together == (why is Why.BREAKS_CHAIN)
            )
        case Why.TRAPS_TILE:
            is_free = in_good[0] not in walled_in(good, cells(good)[in_good[0]])
            return shown == [tile] and in_bad[0] in walled_in(bad, tile) and is_free
        case Why.MISSES_MERGE:
            is_made = {cells(good)[cell] for cell in in_good} == {2 * tile}
            is_left = {cells(bad)[cell] for cell in in_bad} == {tile}
            return set(shown) == {tile} and is_made and is_left and not can_merge(bad, tile)
        case Why.MISSES_PAIR:
            is_shown = {cells(good)[cell] for cell in in_good} == {tile}
            return is_shown and gap(good, tile, tile) == 1 and not can_merge(bad, tile)
        case Why.STRANDS_TWIN:
            return shown == [tile, tile] and gap(good, tile, tile) < gap(bad, tile, tile)
        case Why.LEAVES_FEWER_MERGES:
            return next_merges(good) > next_merges(bad) and len(set(in_good)) == 2 * next_merges(
                good
            )
        case Why.CROWDS_BOARD:
            return room(good) > room(bad) <= 3 and len(marked) == 2 * (room(good) - room(board))
    return why is Why.UNEXPLAINED


def sample_boards():
    """Tidy boards from play, then untidy ones of several shapes."""
    game = cornered("reasons")
    chance = random.Random(1)
    yield from (game.seek(cursor).board for cursor in range(0, game.cursor, 2))
    for _ in range(900):
        height, width = chance.choice([(4, 4), (4, 4), (3, 3), (2, 4), (5, 5)])
        tiles = [0] * chance.choice([0, 1, 4]) + [2**n for n in range(1, chance.choice([6, 8, 11]))]
        yield Board([chance.choices(tiles, k=width) for _ in range(height)])


@pytest.fixture(scope="module")
def reasons():
    found = []
    for board in sample_boards():
        lookaheads = [
            Lookahead(Position(board), way, CLASSIC) for way in Direction if board.can_slide(way)
        ]
        found += [(board, compare(*pair)) for pair in permutations(lookaheads, 2)]
    return found


@pytest.mark.slow
def test_every_reason_is_true_of_its_boards(reasons):
    assert [(str(board), reason) for board, reason in reasons if not is_true(board, reason)] == []


@pytest.mark.slow
def test_the_sample_meets_every_fault(reasons):
    assert {reason.finding.why for _, reason in reasons} == {*HABITS, Why.UNEXPLAINED} - {
        Why.NEEDS_POWER_UP
    }


@pytest.mark.parametrize("language", languages())
def test_a_sentence_names_both_moves_and_quotes_no_percentage(reasons, language):
    words = Translator(language)
    for reason in {reason.finding.why: reason for _, reason in reasons}.values():
        sentence = reason.sentence(words)
        named = reason[: 1 if reason.finding.why is Why.WINS else 2]
        assert all(words.say(way.name.lower()) in sentence for way in named)
        assert "%" not in sentence and sentence.count(".") == 1
        assert reason.finding.fault(words) and "you" not in sentence.lower()


@pytest.mark.slow
def test_a_reason_is_not_lost_by_turning_the_board(reasons):
    for times, (board, (better, worse, finding)) in enumerate(reasons):
        board, (better,), worse = Puzzle(board, (better,), worse).turned(times)
        turned = compare(
            Lookahead(Position(board), better, CLASSIC), Lookahead(Position(board), worse, CLASSIC)
        )
        assert (turned.finding.why in HABITS) == (finding.why in HABITS), (
            str(board),
            turned,
            finding,
        )

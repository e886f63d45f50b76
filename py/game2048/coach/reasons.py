"""Why one move is better than another: something plain that is true after one and not the other.

The coach's estimates choose the two moves. The reason comes from the boards alone.
"""

from collections.abc import Callable, Container, Iterator
from enum import Enum, auto
from itertools import combinations, pairwise
from typing import NamedTuple

from ..board import Board, Cell, Direction
from ..text import Translator
from .lookahead import (
    Lookahead,
    distance,
    edges_touched,
    home_corner,
    neighbours,
    tile_at,
)

BIG = 16  # the smallest tile whose place is worth a sentence
CROWDED = 3  # a board is crowded with at most this many empty cells, before the new tile
TIGHT = 5  # and tight with at most this many
CLEAR_RISK = 0.1  # how much likelier a locked board must be, to be the reason
LARGEST_COMPARED = 6  # how many of the largest tiles are compared in looking for a chain


class Why(Enum):
    """A kind of reason for preferring a move. Each has messages `why_NAME` and `fault_NAME`."""

    WINS = auto()
    ENDS_GAME = auto()
    MAY_END_GAME = auto()
    NEEDS_POWER_UP = auto()
    MAY_LOCK_SOON = auto()
    LEAVES_CORNER = auto()
    MISSES_CORNER = auto()
    LEAVES_EDGE = auto()
    MAY_BE_FORCED = auto()
    OPENS_ROW = auto()
    OPENS_COLUMN = auto()
    BREAKS_CHAIN = auto()
    MISSES_CHAIN = auto()
    TRAPS_TILE = auto()
    MISSES_MERGE = auto()
    MISSES_PAIR = auto()
    STRANDS_TWIN = auto()
    LEAVES_FEWER_MERGES = auto()
    CROWDS_BOARD = auto()
    DISORDERS = auto()
    UNEXPLAINED = auto()
    ONLY_MOVE = auto()  # which is no fault, and so has only `why_only_move`


class Finding(NamedTuple):
    why: Why
    cells: tuple[Cell, ...] = ()  # of the tiles that it speaks of, before the move
    tile: int = 0
    other: int = 0  # a second tile

    def fault(self, words: Translator) -> str:
        """What the worse move does, as words to follow its name."""
        return words.say(f"fault_{self.why.name.lower()}", tile=self.tile, other=self.other)


class Reason(NamedTuple):
    better: Direction
    worse: Direction
    finding: Finding

    def sentence(self, words: Translator) -> str:
        why, _, tile, other = self.finding
        better, worse = (words.say(way.name.lower()) for way in (self.better, self.worse))
        key = f"why_{why.name.lower()}"
        return words.say(key, better=better, worse=worse, tile=tile, other=other)


def _largest_tiles(board: Board) -> list[Cell]:
    largest = board.largest
    return [cell for cell, tile in board.tiles().items() if tile == largest >= BIG]


def _big_unmerged(good: Lookahead, bad: Lookahead, most: int = LARGEST_COMPARED) -> list[Cell]:
    """The largest of the tiles that neither move merges. Equal tiles are all in, or all out."""
    tiles = good.before.tiles()
    merging = good.merging | bad.merging
    cells = [cell for cell, tile in tiles.items() if tile >= BIG and cell not in merging]
    cells.sort(key=lambda cell: -tiles[cell])
    return [cell for cell in cells if len(cells) <= most or tiles[cell] > tiles[cells[most]]]


def winning(ahead: Lookahead) -> Finding:
    """The finding for a move that makes a new largest tile."""
    tile = ahead.before.largest
    cells = tuple(cell for cell, merged in ahead.merging.items() if merged == tile)
    return Finding(Why.WINS, cells, tile, 2 * tile)


def _death(good: Lookahead, bad: Lookahead) -> Finding | None:
    if bad.risk <= good.risk:
        return None
    if not (fatal := bad.fatal_tiles):
        return Finding(Why.NEEDS_POWER_UP)
    is_sure = len(fatal) == len(bad.rules.spawn_odds)
    return Finding(Why.ENDS_GAME if is_sure else Why.MAY_END_GAME, (), fatal[0])


def _lock(good: Lookahead, bad: Lookahead) -> Finding | None:
    return Finding(Why.MAY_LOCK_SOON) if bad.risk_soon > good.risk_soon + CLEAR_RISK else None


def corner_fault(good: Lookahead, bad: Lookahead) -> Finding | None:
    board = good.before
    if home_corner(bad.after) or bad.after.largest > good.after.largest:
        return None
    for cell in sorted(_largest_tiles(board), key=lambda cell: -edges_touched(board, cell)):
        after_good, after_bad = (edges_touched(board, it.destinations[cell]) for it in (good, bad))
        if after_good == 2 > after_bad:
            why = Why.LEAVES_CORNER if good.destinations[cell] == cell else Why.MISSES_CORNER
            return Finding(why, (cell,), board.largest)
    return None


def _edge(good: Lookahead, bad: Lookahead) -> Finding | None:
    for cell in _big_unmerged(good, bad, most=3):
        ends = (it.destinations[cell] for it in (good, bad))
        after_good, after_bad = (edges_touched(good.before, end) for end in ends)
        if after_good and not after_bad:
            return Finding(Why.LEAVES_EDGE, (cell,), tile_at(good.before, cell))
    return None


def _kept_corner(good: Lookahead, bad: Lookahead) -> Cell | None:
    """The corner of the one largest tile, if both moves leave that as it is."""
    corner = home_corner(good.before)
    if corner and len(_largest_tiles(good.before)) == 1:
        is_kept = good.destinations[corner] == corner == bad.destinations[corner]
        if is_kept and good.after.largest == good.before.largest == bad.after.largest:
            return corner
    return None


def _forced(good: Lookahead, bad: Lookahead) -> Finding | None:
    corner = _kept_corner(good, bad)
    if corner and bad.may_force_out_of_corner and not good.may_force_out_of_corner:
        return Finding(Why.MAY_BE_FORCED, (corner,), good.before.largest)
    return None


def _big_row(good: Lookahead, bad: Lookahead) -> Finding | None:
    """Find that only the good move locks the corner's row or column, whichever holds more."""
    corner = _kept_corner(good, bad)
    board = good.before
    if corner is None:
        return None
    row = [(corner[0], column) for column in range(board.shape.width)]
    column = [(row, corner[1]) for row in range(board.shape.height)]
    in_row, in_column = (sum(tile_at(board, cell) for cell in line) for line in (row, column))
    if in_row == in_column:
        return None
    line = row if in_row > in_column else column
    after_good, after_bad = ([tile_at(it.after, cell) for cell in line] for it in (good, bad))
    is_locked = all(after_good) and all(a != b for a, b in pairwise(after_good))
    if is_locked and not all(after_bad):
        cells = tuple(cell for cell in line if tile_at(board, cell))
        return Finding(Why.OPENS_ROW if line is row else Why.OPENS_COLUMN, cells, board.largest)
    return None


def _chain(good: Lookahead, bad: Lookahead) -> Finding | None:
    """Find a chain, big tiles side by side in falling order, that only the good move leaves."""
    tiles = good.before.tiles()
    for cells in combinations(_big_unmerged(good, bad), 2):
        large, small = (tiles[cell] for cell in cells)
        is_link = small < large and not any(small < tile < large for tile in tiles.values())
        if is_link and good.leaves_together(*cells) and not bad.leaves_side_by_side(large, small):
            why = Why.BREAKS_CHAIN if distance(*cells) == 1 else Why.MISSES_CHAIN
            return Finding(why, cells, large, small)
    return None


def _around(board: Board, cell: Cell) -> list[int]:
    return [tile_at(board, at) for at in neighbours(board, cell)]


def _is_walled_in(board: Board, cell: Cell) -> bool:
    return min(_around(board, cell), default=0) > tile_at(board, cell)


def _is_trapped(board: Board, cell: Cell) -> bool:
    """Whether a small tile is walled in, with at least two big and far larger neighbours."""
    tile = tile_at(board, cell)
    walls = sum(other >= max(BIG, 4 * tile) for other in _around(board, cell))
    return tile < BIG and walls >= 2 and _is_walled_in(board, cell)


def _trap(good: Lookahead, bad: Lookahead) -> Finding | None:
    def trapped(ahead: Lookahead) -> list[Cell]:
        return [cell for cell, end in ahead.destinations.items() if _is_trapped(ahead.after, end)]

    after_bad = trapped(bad)
    if after_bad and len(after_bad) > len(trapped(good)):
        for cell in sorted(after_bad, key=lambda cell: tile_at(good.before, cell)):
            if cell not in bad.merging and not _is_walled_in(good.after, good.destinations[cell]):
                return Finding(Why.TRAPS_TILE, (cell,), tile_at(good.before, cell))
    return None


def _merge(good: Lookahead, bad: Lookahead) -> Finding | None:
    """Find a merge that the bad move misses. One that it leaves for the next turn is not missed."""
    tile = max(good.merging.values(), default=0)
    if tile > max(bad.merging.values(), default=0) and not bad.leaves_side_by_side(tile, tile):
        cells = tuple(cell for cell, merged in good.merging.items() if merged == tile)
        return Finding(Why.MISSES_MERGE, cells, tile)
    return None


def _merges_more(bad: Lookahead, good: Lookahead, tile: int) -> bool:
    """Whether the bad move makes the biggest merge on offer, which excuses missing a small one."""
    return max(bad.merging.values(), default=0) > max(BIG // 2, tile, *good.merging.values())


def paired(ahead: Lookahead) -> Iterator[tuple[int, tuple[Cell, ...]]]:
    """Equal tiles that a move leaves side by side, the largest first, and where they start."""
    tiles = ahead.after.tiles()
    for end, tile in sorted(tiles.items(), key=lambda item: -item[1]):
        if twin := next((at for at in neighbours(ahead.after, end) if tiles.get(at) == tile), None):
            yield tile, tuple(cell for cell, at in ahead.destinations.items() if at in (end, twin))


def _pair(good: Lookahead, bad: Lookahead) -> Finding | None:
    """Find two equal tiles that only the good move leaves ready to merge."""
    for tile, cells in paired(good):
        if _merges_more(bad, good, tile):
            break
        if tile not in bad.merging.values() and not bad.leaves_side_by_side(tile, tile):
            return Finding(Why.MISSES_PAIR, cells, tile)
    return None


def _twins(good: Lookahead, bad: Lookahead) -> Finding | None:
    """Find two equal big tiles, which must meet in the end, that the bad move keeps apart."""
    tiles = good.before.tiles()
    for one, other in combinations(_big_unmerged(good, bad), 2):
        if (tile := tiles[one]) != tiles[other]:
            continue
        near, far = (distance(it.destinations[one], it.destinations[other]) for it in (good, bad))
        counts = {[*it.after.tiles().values()].count(tile) for it in (good, bad)}
        if counts == {2} and near < far and not bad.leaves_side_by_side(tile, tile):
            return Finding(Why.STRANDS_TWIN, (one, other), tile)
    return None


def _next_merges(good: Lookahead, bad: Lookahead) -> Finding | None:
    is_tight = len(bad.after.empty_cells()) <= TIGHT
    if is_tight and len(good.merging) >= len(bad.merging):
        ready = good.ready_to_merge
        is_more = len(ready) > len(bad.ready_to_merge)
        if is_more and not _merges_more(bad, good, max(ready.values())):
            cells = tuple(cell for cell, end in good.destinations.items() if end in ready)
            return Finding(Why.LEAVES_FEWER_MERGES, cells)
    return None


def _room(good: Lookahead, bad: Lookahead) -> Finding | None:
    height, width = good.before.shape
    is_crowded = len(bad.after.empty_cells()) <= min(CROWDED, height * width // 4)
    if is_crowded and len(good.merging) > len(bad.merging):
        return Finding(Why.CROWDS_BOARD, tuple(good.merging))
    return None


def _lines_out_of_order(board: Board) -> int:
    lines = ([tile for tile in line if tile] for line in (*board.rows, *board.lines(Direction.UP)))
    return sum(sorted(line) not in (line, line[::-1]) for line in lines)


def _order(good: Lookahead, bad: Lookahead) -> Finding | None:
    is_worse = _lines_out_of_order(bad.after) > _lines_out_of_order(good.after)
    return Finding(Why.DISORDERS) if is_worse else None


Test = Callable[[Lookahead, Lookahead], Finding | None]
GRAVEST: tuple[Test, ...] = (_death, corner_fault, _lock)
BY_TILE: tuple[Test, ...] = (_merge, _pair, _chain)
OTHERS: tuple[Test, ...] = (_forced, _room, _trap, _next_merges, _twins, _edge, _big_row)


def _findings(tests: tuple[Test, ...], good: Lookahead, bad: Lookahead) -> Iterator[Finding]:
    """What each test finds against the bad move, unless it finds as much against the good one."""
    for test in tests:
        if finding := test(good, bad):
            opposite = test(bad, good)
            if opposite is None or opposite.tile < finding.tile:
                yield finding


def _by_weight(good: Lookahead, bad: Lookahead) -> Iterator[Finding]:
    """Every finding against the bad move. Among merges and chains, larger tiles come first."""
    yield from _findings(GRAVEST, good, bad)
    by_tile = sorted(_findings(BY_TILE, good, bad), key=lambda it: -(it.other or it.tile))
    yield from (it for it in by_tile if it.tile >= BIG)
    yield from _findings(OTHERS, good, bad)
    yield from by_tile
    yield from _findings((_order,), good, bad)


def compare(good: Lookahead, bad: Lookahead, goal: int = 0, without: Container[Why] = ()) -> Reason:
    """The weightiest reason to prefer the good move, other than those in `without`.

    `goal` is the tile that wins, if it is not the board's usual one.
    """
    goal = goal or good.rules.usual_goal(good.before.shape)
    if bad.after.largest < good.after.largest >= goal:
        return Reason(good.direction, bad.direction, winning(good))
    found = (it for it in _by_weight(good, bad) if it.why not in without)
    return Reason(good.direction, bad.direction, next(found, Finding(Why.UNEXPLAINED)))


def broken_rule(good: Lookahead, bad: Lookahead) -> Finding | None:
    """What a lesson would hold against the better move, and not against the worse one."""
    findings = _findings((corner_fault, _edge, _big_row, _chain), bad, good)
    undone = (it for it in findings if it.why not in (Why.MISSES_CORNER, Why.MISSES_CHAIN))
    return next(undone, None)

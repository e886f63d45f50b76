"""The moves that a lesson takes back. Every lesson has these same rules, so none contradicts one.

The rules read boards alone. They need no network, and know nothing of the tiles to come.
"""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from ..board import Board, Cell, Direction
from ..coach.lookahead import Lookahead, tile_at
from ..coach.reasons import BIG
from ..rules import CLASSIC, Position
from ..text import Translator

# From the bottom left corner along the bottom row, back along the next, and so on.
SNAKE = tuple(
    (row, column if row % 2 else 3 - column) for row in (3, 2, 1, 0) for column in range(4)
)
CORNER = SNAKE[0]
SHORT = 5  # links. Until a chain is this long, nobody is made to guard a 16
RECIPE = (Direction.LEFT, Direction.DOWN, Direction.RIGHT, Direction.UP)  # in order of preference

Chain = tuple[int, ...]  # of two, the greater tuple is the better chain


class Fault(Enum):
    """What a move may do wrong, the gravest first. Each has the message `spoils_NAME`."""

    RISK = auto()
    UP = auto()
    CORNER = auto()
    FORCED = auto()
    CHAIN = auto()
    RETURN = auto()
    MERGE = auto()
    LINK = auto()
    TRAP = auto()


class Spoiler(NamedTuple):
    fault: Fault
    worse: Direction
    better: Direction
    tile: int = 0
    cells: tuple[Cell, ...] = ()  # of the tiles that it speaks of, before the move

    def sentence(self, words: Translator) -> str:
        worse, better = (words.say(way.name.lower()) for way in (self.worse, self.better))
        key = f"spoils_{self.fault.name.lower()}"
        return words.say(key, worse=worse, better=better, tile=self.tile)


def chain(board: Board) -> Chain:
    """The big tiles that follow the snake in falling order, if the largest is in the corner."""
    found: list[int] = []
    for cell in SNAKE:
        tile = tile_at(board, cell)
        least = 2 * BIG if len(found) < SHORT else BIG
        if not (least <= tile <= found[-1] if found else tile == board.largest):
            break
        found.append(tile)
    return tuple(found)


def _soon(board: Board) -> Iterator[Board]:
    """This board, and those that one more slide of the recipe would give with no new tile."""
    yield board
    for way in RECIPE[:-1]:
        yield board.slide(way).board


def _chain_in_reach(ahead: Lookahead) -> Chain:
    return max(map(chain, _soon(ahead.after)))


def _missed_link(ahead: Lookahead, rival: Lookahead) -> tuple[Cell, ...]:
    """The tile, or the two that merge, that the rival adds to the chain and this move cannot."""
    gained = chain(rival.after)
    in_reach = _chain_in_reach(ahead)
    if in_reach >= gained:
        return ()
    link = SNAKE[_first_difference(gained, in_reach)]
    return tuple(cell for cell, end in rival.destinations.items() if end == link)


def _homing(ahead: Lookahead) -> int:
    """2 if the largest tile ends in the corner, 1 if one more slide would put it there, or 0."""
    return bool(chain(ahead.after)) + bool(_chain_in_reach(ahead))


def _trapped_cell(board: Board) -> Cell | None:
    """The cell after the chain, if it holds a small tile and a big one follows."""
    length = len(chain(board))
    if 0 < length < len(SNAKE) - 1:
        cell, beyond = SNAKE[length : length + 2]
        if 0 < tile_at(board, cell) < BIG <= tile_at(board, beyond):
            return cell
    return None


def _leaves_trapped(ahead: Lookahead, rival: Lookahead) -> bool:
    cell = _trapped_cell(ahead.before)
    return (
        cell in rival.merging
        and cell not in ahead.merging
        and not any(cell in _lookahead(ahead.after, way).merging for way in RECIPE[:-1])
    )


def _lookahead(board: Board, direction: Direction) -> Lookahead:
    return Lookahead(Position(board), direction, CLASSIC)


# Whether a move has the fault, where a rival move does not.
RULES: dict[Fault, Callable[[Lookahead, Lookahead], object]] = {
    Fault.RISK: lambda it, rival: it.risk > rival.risk,
    Fault.UP: lambda it, _: it.direction is Direction.UP,
    Fault.CORNER: lambda it, rival: chain(it.before) and chain(rival.after) and not chain(it.after),
    Fault.FORCED: lambda it, rival: (
        chain(it.before) and it.may_force_out_of_corner and not rival.may_force_out_of_corner
    ),
    Fault.CHAIN: lambda it, rival: chain(it.after) < chain(it.before) <= chain(rival.after),
    Fault.RETURN: lambda it, rival: not chain(it.before) and _homing(it) < _homing(rival),
    Fault.MERGE: lambda it, rival: len(_missed_link(it, rival)) == 2,
    Fault.LINK: _missed_link,
    Fault.TRAP: _leaves_trapped,
}


def spoilers(board: Board) -> dict[Direction, Spoiler]:
    """Each legal move that a lesson takes back. Each rule sifts the moves that are left by then."""
    left = [_lookahead(board, way) for way in RECIPE if board.can_slide(way)]
    faults: dict[Lookahead, Fault] = {}
    for fault, has_fault in RULES.items():
        sound = [it for it in left if not any(has_fault(it, rival) for rival in left)] or left
        faults |= {it: fault for it in left if it not in sound}
        left = sound
    found = {}
    for bad, fault in faults.items():
        good = next((it for it in left if RULES[fault](bad, it)), left[0])
        found[bad.direction] = Spoiler(
            fault, bad.direction, good.direction, *_at_stake(fault, good, bad)
        )
    return found


def _at_stake(fault: Fault, good: Lookahead, bad: Lookahead) -> tuple[int, tuple[Cell, ...]]:
    """The tile that a fault's sentence names, and the cells to point at."""
    board = bad.before
    if fault is Fault.RISK:
        return bad.fatal_tiles[0], ()
    if fault is Fault.UP:
        return 0, tuple(
            cell for cell, end in bad.destinations.items() if end[0] < cell[0] == CORNER[0]
        )
    if fault is Fault.TRAP and (cell := _trapped_cell(board)):
        return tile_at(board, cell), (cell,)
    if fault is Fault.CHAIN:
        cell = SNAKE[_first_difference(chain(board), chain(bad.after))]
        return tile_at(board, cell), (cell,)
    if fault in (Fault.MERGE, Fault.LINK) and (cells := _missed_link(bad, good)):
        return tile_at(board, cells[0]), cells
    tiles = board.tiles()
    return board.largest, tuple(cell for cell in tiles if tiles[cell] == board.largest)


def _first_difference(better: Chain, worse: Chain) -> int:
    return next((at for at, tile in enumerate(better) if (tile,) != worse[at : at + 1]), 0)

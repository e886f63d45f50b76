"""What one slide does to a board, in the terms that a player thinks in. Nothing is estimated."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from ..board import Board, Cell, Direction, slide_line
from ..rules import Position, Rules
from .cells import EMPTY, cells_of, slides_for
from .search import spawns

SOON = 3  # moves


def tile_at(board: Board, cell: Cell) -> int:
    return board.rows[cell[0]][cell[1]]


def edges_touched(board: Board, cell: Cell) -> int:
    """How many edges a cell touches: 2 in a corner, 1 elsewhere on an edge, 0 in the middle."""
    height, width = board.shape
    return (cell[0] in (0, height - 1)) + (cell[1] in (0, width - 1))


def home_corner(board: Board) -> Cell | None:
    """The corner that holds the largest tile, if one does."""
    (height, width) = board.shape
    largest = board.largest
    corners = ((row, column) for row in (0, height - 1) for column in (0, width - 1))
    return next((cell for cell in corners if tile_at(board, cell) == largest), None)


def anchorage(board: Board) -> int:
    """How many edges the largest tile touches. Of several such tiles, the best placed counts."""
    largest = board.largest
    return max(edges_touched(board, at) for at, tile in board.tiles().items() if tile == largest)


def neighbours(board: Board, cell: Cell) -> Iterator[Cell]:
    (row, column) = cell
    (height, width) = board.shape
    for r, c in ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)):
        if 0 <= r < height and 0 <= c < width:
            yield r, c


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


class Lookahead:
    """A legal slide, up to the moment before its new tile. Tiles are named by where they start."""

    def __init__(self, position: Position, direction: Direction, rules: Rules) -> None:
        self.before = position.board
        self.direction = direction
        self.rules = rules
        self._played = rules.play(position, direction)
        self.after = self._played.board

    @cached_property
    def destinations(self) -> dict[Cell, Cell]:
        """The cell where each tile ends, by the cell where it starts. Merging tiles share one."""
        found = {}
        for number, line in enumerate(self.before.lines(self.direction)):
            for start, end in slide_line(line, self.direction.is_backward).travels:
                if self.direction.is_vertical:
                    found[start, number] = end, number
                else:
                    found[number, start] = number, end
        return found

    @cached_property
    def merging(self) -> dict[Cell, int]:
        """The tiles that merge, by cell, as they were before the slide."""
        tiles = self.before.tiles().items()
        return {at: tile for at, tile in tiles if tile_at(self.after, self.destinations[at]) > tile}

    @cached_property
    def ready_to_merge(self) -> dict[Cell, int]:
        """The most tiles that one more slide could merge, as they lie after this one."""
        ways = (Direction.LEFT, Direction.UP)
        found = (Lookahead(self._played, way, self.rules).merging for way in ways)
        return max(found, key=lambda tiles: (len(tiles), sum(tiles.values())))

    @cached_property
    def risk(self) -> float:
        """The chance that the new tile leaves no slide."""
        return self._risk_within(1, cells_of(self.after))

    @cached_property
    def risk_soon(self) -> float:
        """The chance of having no slide within SOON moves, this one included, at the least."""
        return self._risk_within(SOON, cells_of(self.after))

    def _risk_within(self, moves: int, cells: str) -> float:
        if (empty := cells.count(EMPTY)) > moves:
            return 0.0
        slides = slides_for(self.after.shape, self.rules.directions)
        total = 0.0
        for spawned, odds in spawns(cells, self.rules):
            risks = (self._risk_within(moves - 1, after) for after, _ in slides(spawned))
            total += odds * min(risks, default=1.0)
        return total / (empty * len(self.rules.spawn_tiles))

    @property
    def fatal_tiles(self) -> list[int]:
        """The new tiles that would end the game, although the player may hold a power-up."""
        cell = self.after.empty_cells()[0]  # only a board with one empty cell has any
        rules = self.rules
        boards = {tile: self.after.with_tile(cell, tile) for tile in sorted(rules.spawn_odds)}
        return [tile for tile in boards if rules.is_over(self._played._replace(board=boards[tile]))]

    @cached_property
    def may_force_out_of_corner(self) -> bool:
        """Whether some new tile leaves only moves that take the largest tile out of its corner."""
        spawned = (
            self.after.with_tile(cell, tile)
            for cell in self.after.empty_cells()
            for tile in self.rules.spawn_odds
        )
        return any(map(self._must_leave_corner, spawned))

    def _must_leave_corner(self, board: Board) -> bool:
        has_move = False
        for direction in self.rules.directions:
            if (slid := board.slide(direction).board) != board:
                if home_corner(slid):
                    return False
                has_move = True
        return has_move

    def follow(self, cells: tuple[Cell, ...]) -> list[Cell]:
        return [self.destinations[cell] for cell in cells]

    def leaves_together(self, one: Cell, other: Cell) -> bool:
        return distance(self.destinations[one], self.destinations[other]) == 1

    def leaves_side_by_side(self, one: int, other: int) -> bool:
        """Whether any tiles of these values end up in a line with no tile between them."""
        return (one, other) in self._pairs or (other, one) in self._pairs

    @cached_property
    def _pairs(self) -> set[tuple[int, int]]:
        lines = (*self.after.rows, *self.after.lines(Direction.UP))
        return {pair for line in lines for pair in pairwise(filter(None, line))}

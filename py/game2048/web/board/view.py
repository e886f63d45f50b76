"""Draws frames into a table. It knows no rules, reuses its cells, and writes only differences."""

from collections.abc import Iterable
from itertools import chain

from js import Element

from ...board import Board, Cell, Direction, Shape
from ...moves import Move, Remove, Swap
from ...play.frame import Frame, moving, tile_classes
from ..dom import make
from . import motion


class CellView:
    __slots__ = ("element", "kind", "tile")

    def __init__(self, element: Element, kind: str) -> None:
        self.element = element
        self.kind = kind
        self.tile = 0

    def show(self, tile: int) -> None:
        if tile != self.tile:
            self.tile = tile
            self.element.className = tile_classes(tile, self.kind)
            self.element.textContent = str(tile) if tile else ""


class BoardView:
    def __init__(self, stage: Element, has_ids: bool = False) -> None:
        self._stage = stage
        self._has_ids = has_ids
        self._shape = Shape(0, 0)
        self._cells: list[CellView] = []
        self._underlays: list[CellView] = []  # one beneath each cell, for a leaving tile
        self._marked: dict[str, list[Element]] = {}
        self._animator = motion.Animator([])  # of the cells, then the underlays, then the table

    def show(self, board: Board) -> None:
        if board.shape != self._shape:
            self._build(board.shape)
        self._draw(chain(*board.rows))
        self._animator.run([])

    def slide(self, before: Board, direction: Direction, after: Board) -> Frame:
        frame = moving(before, direction, after)
        motions = []
        self._draw(frame.tiles)
        for index, distance in frame.slid.items():
            motions.append((index, motion.slide(direction, distance)))
        for index, (tile, distance) in frame.leaving.items():
            self._underlays[index].show(tile)
            motions.append((len(self._cells) + index, motion.leave(direction, distance)))
        for index in frame.merged:
            merge = motion.flourish() if index == frame.milestone else motion.pop()
            motions.append((index, merge))
        if frame.spawned is not None:
            motions.append((frame.spawned, motion.grow()))
        self._animator.run(motions)
        return frame

    def use_power_up(self, before: Board, move: Move, after: Board) -> None:
        self._draw(chain(*after.rows))
        motions = []
        if isinstance(move, Swap):
            for start, end in (move, move[::-1]):
                glide = motion.glide(start[0] - end[0], start[1] - end[1])
                motions.append((self._index(end), glide))
        elif isinstance(move, Remove):
            for index in (n for n, tile in enumerate(chain(*before.rows)) if tile == move.tile):
                self._underlays[index].show(move.tile)
                motions.append((len(self._cells) + index, motion.vanish()))
        self._animator.run(motions)

    def nudge(self, direction: Direction) -> None:
        """The tiles lean that way and come back, to show that the move was heard."""
        self._animator.run([(-1, motion.nudge(direction))])

    def highlight(self, cells: Iterable[Cell], mark: str = "highlight") -> None:
        """Give these cells the attribute `data-MARK`, and take it from any others."""
        for element in self._marked.get(mark, ()):
            element.toggleAttribute(f"data-{mark}", False)
        self._marked[mark] = [self._cells[self._index(cell)].element for cell in cells]
        for element in self._marked[mark]:
            element.toggleAttribute(f"data-{mark}", True)

    def mark_slot(self, cell: Cell) -> None:
        """Give the attribute `data-goal` to what lies under a cell, which no slide moves."""
        self._underlays[self._index(cell)].element.toggleAttribute("data-goal", True)

    def _index(self, cell: Cell) -> int:
        return cell[0] * self._shape.width + cell[1]

    def _draw(self, tiles: Iterable[int]) -> None:
        for cell, tile in zip(self._cells, tiles, strict=True):
            if tile != cell.tile:
                cell.show(tile)

    def _build(self, shape: Shape) -> None:
        self._shape = shape
        self._cells = []
        self._underlays = []
        self._stage.style.cssText = f"--rows: {shape.height}; --columns: {shape.width}"
        tiles = make("tbody")
        slots = make("tbody")
        for row in range(shape.height):
            ids = (self._has_ids and f"cell-{row}-{column}" for column in range(shape.width))
            cells = [make("td", id=cell_id) for cell_id in ids]
            underlays = [make("div") for _ in cells]
            tiles.append(make("tr", "", *cells))
            slots.append(make("tr", "", *(make("td", "", underlay) for underlay in underlays)))
            self._cells += (CellView(cell, "color") for cell in cells)
            self._underlays += (CellView(underlay, "was") for underlay in underlays)
        table = self._stage.querySelector(".tiles")
        table.replaceChildren(tiles)
        elements = [cell.element for cell in self._cells + self._underlays]
        self._animator = motion.Animator([*elements, table])
        self._stage.querySelector(".slots").replaceChildren(slots)


def side_board(label: str) -> tuple[Element, BoardView]:
    """A board for a dialog: the element to place, and its view."""
    slots = make("table", "slots", aria_hidden="true")
    tiles = make("table", "tiles", aria_label=label)
    stage = make("div", "stage", slots, tiles, translate="no")
    return make("div", "arena", stage), BoardView(stage)

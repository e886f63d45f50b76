"""Draws frames into a table. It knows no rules, reuses its cells, and writes only differences."""

from collections.abc import Iterable

from js import Element

from ...board import Board, Cell, Direction, Shape
from ...play.frame import Frame, moving, other_suffix, still
from ..dom import make


class CellView:
    __slots__ = ("classes", "element", "tile")

    def __init__(self, element: Element) -> None:
        self.element = element
        self.tile, self.classes = 0, ""

    def show(self, tile: int, classes: str) -> None:
        self.element.className = self.classes = classes
        if tile != self.tile:
            self.tile = tile
            self.element.textContent = str(tile) if tile else ""


class BoardView:
    def __init__(self, stage: Element, has_ids: bool = False) -> None:
        self._stage = stage
        self._has_ids = has_ids
        self._shape = Shape(0, 0)
        self._cells: list[CellView] = []
        self._underlays: list[CellView] = []  # one beneath each cell, for a leaving tile
        self._underlays_in_use: list[int] = []
        self._suffix = self._nudge_suffix = "a"
        self._highlighted: list[Element] = []

    def show(self, board: Board) -> None:
        if board.shape != self._shape:
            self._build(board.shape)
        self._draw(still(board))

    def slide(self, before: Board, direction: Direction, after: Board) -> Frame:
        self._suffix = other_suffix(self._suffix)
        frame = moving(before, direction, after, self._suffix)
        self._draw(frame)
        return frame

    def nudge(self, direction: Direction) -> None:
        """The tiles lean that way and come back, to show that the move was heard."""
        self._nudge_suffix = other_suffix(self._nudge_suffix)
        classes = f"tiles nudge-{self._nudge_suffix} {direction.name.lower()}"
        self._stage.querySelector(".tiles").className = classes

    def highlight(self, cells: Iterable[Cell]) -> None:
        """In place of any others."""
        for element in self._highlighted:
            element.toggleAttribute("data-highlight", False)
        width = self._shape.width
        self._highlighted = [self._cells[row * width + column].element for row, column in cells]
        for element in self._highlighted:
            element.toggleAttribute("data-highlight", True)

    def _draw(self, frame: Frame) -> None:
        for cell, tile, classes in zip(self._cells, frame.tiles, frame.classes, strict=False):
            if classes != cell.classes:
                cell.show(tile, classes)
        for index in self._underlays_in_use:
            if index not in frame.leaving:
                self._underlays[index].show(0, "")
        for index, leaving in frame.leaving.items():
            self._underlays[index].show(leaving.tile, leaving.classes)
        self._underlays_in_use = list(frame.leaving)

    def _build(self, shape: Shape) -> None:
        self._shape = shape
        self._cells, self._underlays, self._underlays_in_use = [], [], []
        self._stage.style.cssText = f"--rows: {shape.height}; --columns: {shape.width}"
        tiles, slots = make("tbody"), make("tbody")
        for row in range(shape.height):
            ids = (self._has_ids and f"cell-{row}-{column}" for column in range(shape.width))
            cells = [make("td", id=cell_id) for cell_id in ids]
            underlays = [make("div") for _ in cells]
            tiles.append(make("tr", "", *cells))
            slots.append(make("tr", "", *(make("td", "", underlay) for underlay in underlays)))
            self._cells += map(CellView, cells)
            self._underlays += map(CellView, underlays)
        self._stage.querySelector(".tiles").replaceChildren(tiles)
        self._stage.querySelector(".slots").replaceChildren(slots)


def side_board(label: str) -> tuple[Element, BoardView]:
    """A board for a dialog: the element to place, and its view."""
    slots, tiles = (
        make("table", "slots", aria_hidden="true"),
        make("table", "tiles", aria_label=label),
    )
    stage = make("div", "stage", slots, tiles, translate="no")
    return make("div", "arena", stage), BoardView(stage)

"""The boards that the coach has a network for, and the shape of each. Training reads them too."""

from itertools import product
from typing import NamedTuple

from ..board import Shape

FULL_SIZE = Shape(4, 4)

Cells = tuple[int, ...]  # numbered in reading order


class Layout(NamedTuple):
    shape: Shape
    ceiling: int  # the largest tile that training met often
    most_points: int  # about the most that the network expects of any board
    tuples: tuple[Cells, ...] = ()  # of an n-tuple network, of six cells each
    step: int = 0  # points for each unit of one of its weights

    @property
    def is_solved(self) -> bool:
        """Whether its network is a perceptron, which learned from perfect play and has chances."""
        return not self.tuples

    @property
    def file(self) -> str:
        return "weights" if self.shape == FULL_SIZE else f"weights-{self.shape}"

    def views(self, shape: Shape) -> list[Cells]:
        """Each way to turn or mirror a board of `shape` so that it has this layout's."""
        height, width = shape
        rows = [tuple(range(start, start + width)) for start in range(0, height * width, width)]
        grids = (rows, list(zip(*rows, strict=True)))
        return [
            tuple(cell for row in grid[::down] for cell in row[::across])
            for grid, down, across in product(grids, (1, -1), (1, -1))
            if len(grid) == self.shape.height
        ]

    def features(self, shape: Shape) -> list[tuple[int, Cells]]:
        """Each tuple in each view of such a board, with the tuple's number."""
        return [
            (number, tuple(view[cell] for cell in cells))
            for number, cells in enumerate(self.tuples)
            for view in self.views(shape)
        ]


_LAYOUTS = (
    Layout(
        FULL_SIZE,
        ceiling=16384,
        most_points=300_000,
        tuples=((0, 1, 2, 3, 4, 5), (4, 5, 6, 7, 8, 9), (0, 1, 4, 5, 2, 6), (4, 5, 8, 9, 6, 10)),
        step=64,
    ),
    Layout(
        Shape(3, 4),
        ceiling=2048,
        most_points=30_000,
        tuples=((0, 1, 2, 3, 4, 5), (0, 1, 4, 5, 2, 6), (0, 1, 4, 5, 8, 9), (1, 2, 5, 6, 9, 10)),
        step=32,
    ),
    Layout(Shape(3, 3), ceiling=1024, most_points=6_000),
    Layout(Shape(2, 4), ceiling=512, most_points=3_000),
)
LAYOUTS = {layout.shape: layout for layout in _LAYOUTS}


def layout_for(shape: Shape) -> Layout | None:
    """The layout for a board that lies either way round, so 4x3 has that of 3x4."""
    return LAYOUTS.get(Shape(*sorted(shape)))

"""A game as a picture to share: its board, its score, and where to play it."""

from js import document, getComputedStyle

from ..board import Board
from ..play.frame import tile_classes
from .dom import make

WIDTH, HEIGHT = 1080, 1350
MARGIN, BOARD_TOP = 70, 250
BOARD_SIDE = WIDTH - 2 * MARGIN
GAP = 0.11  # of the distance from one cell to the next, as in css/board.css


class Picture:
    """Its colours are read from the page, so it has the player's theme."""

    def __init__(self, board: Board, score: str, facts: str, address: str) -> None:
        self.canvas = document.createElement("canvas")
        self.canvas.width, self.canvas.height = WIDTH, HEIGHT
        self._pen = self.canvas.getContext("2d")
        self._pen.textBaseline = "middle"
        self._page = getComputedStyle(document.documentElement)
        colour = self._page.getPropertyValue
        self._box(0, 0, WIDTH, HEIGHT, 0, colour("--paper"))
        self._write("2048", MARGIN, 135, 150, colour("--accent"), "left", 360)
        self._write(score, WIDTH - MARGIN, 135, 84, colour("--ink"), "right", 540)
        self._write(facts, WIDTH / 2, 1245, 44, colour("--ink"), "center", BOARD_SIDE)
        self._write(address, WIDTH / 2, 1303, 36, colour("--soft-ink"), "center", BOARD_SIDE)
        self._board(board)

    def _board(self, board: Board) -> None:
        colour, (rows, columns) = self._page.getPropertyValue, board.shape
        pitch = BOARD_SIDE / (max(rows, columns) + GAP)
        gap, cell = pitch * GAP, pitch * (1 - GAP)
        width, height = pitch * columns + gap, pitch * rows + gap
        left, top = (WIDTH - width) / 2, BOARD_TOP + (BOARD_SIDE - height) / 2
        self._box(left, top, width, height, pitch * 0.19, colour("--board"))
        for row, tiles in enumerate(board.rows):
            for column, tile in enumerate(tiles):
                x, y = left + gap + column * pitch, top + gap + row * pitch
                self._box(x, y, cell, cell, cell * 0.12, colour("--slot"))
                if tile:
                    self._tile(tile, x, y, cell)

    def _tile(self, tile: int, x: float, y: float, side: float) -> None:
        sample = make("i", tile_classes(tile), hidden=True)
        document.body.append(sample)
        style = getComputedStyle(sample).getPropertyValue
        self._box(x, y, side, side, side * 0.12, style("background-color"))
        size, half = side * float(style("--numeral")), side / 2
        self._write(str(tile), x + half, y + half, size, style("color"), "center", side * 0.92)
        sample.remove()

    def _box(
        self, x: float, y: float, width: float, height: float, radius: float, colour: str
    ) -> None:
        self._pen.fillStyle = colour
        self._pen.beginPath()
        self._pen.roundRect(x, y, width, height, radius)
        self._pen.fill()

    def _write(
        self, text: str, x: float, y: float, size: float, colour: str, align: str, widest: float
    ) -> None:
        pen, family = self._pen, self._page.getPropertyValue("font-family")
        pen.font, pen.fillStyle, pen.textAlign = f"700 {size}px {family}", colour, align
        pen.fillText(text, x, y + size * 0.04, widest)

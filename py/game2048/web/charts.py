"""Small charts. Each stretches to its box, and says in words what it shows."""

from collections.abc import Iterable, Sequence

from js import Element

from ..board import Board
from ..play.frame import tile_classes
from ..text import Translator
from .dom import make

HEIGHT = 100
MOST_DOTS = 60


def plot(label: str, width: int, *marks: Element) -> Element:
    """An empty chart of `width` by HEIGHT units, with y growing downward."""
    box = f"0 0 {width} {HEIGHT}"
    return make(
        "svg", "plot", *marks, viewBox=box, preserveAspectRatio="none", role="img", aria_label=label
    )


def line_chart(label: str, values: Sequence[float], top: float = 0) -> Element:
    """A line on a scale from zero up to `top`, or else up to the largest value."""
    top = top or max(values) or 1
    points = [f"{x + 0.5},{HEIGHT - HEIGHT * value / top:.1f}" for x, value in enumerate(values)]
    dots = "".join(f"M{point}h0" for point in points) if len(values) <= MOST_DOTS else ""
    line = make("path", "line", d="M" + "L".join(points))
    return plot(label, len(values), line, make("path", "dots", d=dots))


def tile_bars(counts: dict[int, int], words: Translator) -> Element:
    bars = make("dl", "bars")
    for tile, count in counts.items():
        bar = make("span", "bar")
        bar.style.setProperty("--share", str(count / max(counts.values())))
        bars.append(
            make("dt", tile_classes(tile), str(tile)), make("dd", "", bar, words.number(count))
        )
    return bars


def thumbnail(board: Board) -> Element:
    cells = (make("i", tile_classes(tile)) for row in board.rows for tile in row)
    picture = make("div", "thumbnail", *cells)
    picture.style.cssText = f"--columns: {board.shape.width}; --side: {max(board.shape)}"
    return picture


def figure(caption: str, *parts: Element) -> Element:
    return make("figure", "stack tight", make("figcaption", "caption", caption), *parts)


def tile_chip(tile: int) -> Element:
    return make("span", f"split-tile {tile_classes(tile)}", str(tile), translate="no")


def tile_table(headings: Iterable[str], rows: list[list[Element | str]]) -> Element:
    """A table in which each row begins with its tile."""
    head = make("tr", "", *(make("th", "", text, scope="col") for text in headings))
    body = make("tbody")
    for tile, *figures in rows:
        cells = (make("td", "", it) for it in figures)
        body.append(make("tr", "", make("th", "", tile, scope="row"), *cells))
    return make("table", "splits", make("thead", "", head), body, hidden=not rows)

"""The page's one style sheet: the files of css/, the typeface, and a keyframe for each slide."""

import base64
from itertools import product
from pathlib import Path

from game2048.board import Direction
from game2048.formats.fields import SHAPES
from game2048.play.frame import SUFFIXES, travel_class

STYLES = ("base", "page", "board", "motion", "moments", "panels", "records", "review", "coach")
FONT = "fonts/outfit.woff2"
PITCH = 100 / 0.89  # from one cell to the next, in percent of a cell, as css/board.css has it


def _slides() -> str:
    """Keyframes that took their distance from var() would cost more in every frame of a move."""
    rules = []
    farthest = max(map(max, SHAPES)) - 1
    for way, cells, suffix in product(Direction, range(1, farthest + 1), SUFFIXES):
        move = "translateY" if way.is_vertical else "translateX"
        distance = cells * PITCH * (1 if way.is_backward else -1)
        for kind, start, end in (("slide", -distance, 0), ("leave", 0, distance)):
            name = travel_class(kind, way, cells, suffix)
            ends = f"from{{transform:{move}({start:.1f}%)}}to{{transform:{move}({end:.1f}%)}}"
            rules.append(f".{name}{{animation:{name} 100ms ease-out}}@keyframes {name}{{{ends}}}")
    return f"@media (prefers-reduced-motion: no-preference) {{{''.join(rules)}}}"


def style_sheet(folder: Path) -> str:
    """The typeface is inside it, so the first paint has it and nothing shifts later."""
    style = "".join((folder / f"{name}.css").read_text("utf-8") for name in STYLES)
    font = base64.b64encode((folder / FONT).read_bytes()).decode()
    return style.replace(FONT, f"data:font/woff2;base64,{font}") + _slides()

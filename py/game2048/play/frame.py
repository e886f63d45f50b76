"""What each cell should show, as text and CSS classes. css/motion.css does the moving."""

from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from ..board import Board, Direction, Line, slide_line
from .moments import is_milestone

MOST_DIGITS = 9  # longer numerals share this size, and wrap
SUFFIXES = "ab"


class LeavingTile(NamedTuple):
    """A tile that is drawn only while it slides away into a merge."""

    tile: int
    classes: str


class Frame(NamedTuple):
    """Cells are numbered in reading order."""

    tiles: list[int]
    classes: list[str]
    leaving: dict[int, LeavingTile]  # by the cell that each starts from
    merged: list[int]  # the tiles that merges made
    spawned: int | None = None


@lru_cache(maxsize=256)
def tile_classes(tile: int, kind: str = "color") -> str:
    return f"{kind}-{tile} digits-{min(len(str(tile)), MOST_DIGITS)}" if tile else ""


def other_suffix(suffix: str) -> str:
    """Each CSS animation exists as NAME-a and NAME-b, because a changed name restarts it."""
    return "b" if suffix == "a" else "a"


def travel_class(kind: str, direction: Direction, cells: int, suffix: str) -> str:
    """Such as `slide-left-2-a`. py/sitebuild/styles.py writes an animation for each."""
    return f"{kind}-{direction.name.lower()}-{cells}-{suffix}" if cells else f"wait-{suffix}"


def still(board: Board) -> Frame:
    tiles = list(chain(*board.rows))
    return Frame(tiles, list(map(tile_classes, tiles)), {}, [])


def moving(before: Board, direction: Direction, after: Board, suffix: str) -> Frame:
    """`suffix` ends the name of each animation, and must differ from the last frame's."""
    tiles = list(chain(*after.rows))
    classes = list(map(tile_classes, tiles))
    leaving: dict[int, LeavingTile] = {}
    merged: list[int] = []
    spawned = None
    width = len(after.rows[0])
    along, across = (width, 1) if direction.is_vertical else (1, width)
    for number, line in enumerate(before.lines(direction)):
        first = number * across
        motion = _line_motion(line, direction, suffix)
        for index, animation in motion.animations:
            classes[first + index * along] += animation
        for index, tile in motion.leaving:
            leaving[first + index * along] = tile
        merged += motion.merged
        for index in motion.empty:
            if tiles[first + index * along]:
                spawned = first + index * along
                classes[spawned] += f" grow-{suffix}"
    if merged and is_milestone(largest := max(merged), before):
        classes[tiles.index(largest)] += " milestone"
    return Frame(tiles, classes, leaving, merged, spawned)


class _LineMotion(NamedTuple):
    """Cells are numbered along the line."""

    animations: list[tuple[int, str]]
    leaving: list[tuple[int, LeavingTile]]
    merged: list[int]
    empty: list[int]


@lru_cache(maxsize=1024)
def _line_motion(line: Line, direction: Direction, suffix: str) -> _LineMotion:
    slid = slide_line(line, direction.is_backward)
    animations, leaving, merged = {}, [], {}
    for start, end in slid.travels:
        tile, cells = line[start], abs(end - start)
        if slid.line[end] != tile:
            classes = (
                f"{tile_classes(tile, 'was')} {travel_class('leave', direction, cells, suffix)}"
            )
            leaving.append((start, LeavingTile(tile, classes)))
            animations[end] = f" pop-{suffix}"
            merged[end] = slid.line[end]
        elif start != end:
            animations[end] = " " + travel_class("slide", direction, cells, suffix)
    empty = [index for index, tile in enumerate(slid.line) if not tile]
    return _LineMotion(list(animations.items()), leaving, list(merged.values()), empty)

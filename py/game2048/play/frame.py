"""What each cell should show, as text and CSS classes. css/motion.css does the moving."""

from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from ..board import Board, Direction, Line, slide_line

MOST_DIGITS = 9  # longer numerals share this size, and wrap


class Frame(NamedTuple):
    """Cells are numbered in reading order."""

    tiles: list[int]
    classes: list[str]
    ghosts: dict[int, tuple[int, str]]  # tile and classes of each that slides away into a merge
    merged: list[int]  # the tiles that merges made
    spawned: int | None = None


@lru_cache(maxsize=256)
def look(tile: int, kind: str = "color") -> str:
    return f"{kind}-{tile} digits-{min(len(str(tile)), MOST_DIGITS)}" if tile else ""


def still(board: Board) -> Frame:
    tiles = list(chain(*board.rows))
    return Frame(tiles, list(map(look, tiles)), {}, [])


def moving(before: Board, direction: Direction, after: Board, beat: str) -> Frame:
    """`beat` alternates between "a" and "b": a changed name is what restarts a CSS animation."""
    tiles, classes, ghosts, merged, _ = still(after)
    width = len(after.rows[0])
    along, across = (width, 1) if direction.is_vertical else (1, width)
    spawned = None
    for number, line in enumerate(before.lines(direction)):
        first = number * across
        motions, leaving, made, emptied = _line_motion(line, direction, beat)
        for index, motion in motions:
            classes[first + index * along] += motion
        for index, ghost in leaving:
            ghosts[first + index * along] = ghost
        merged += made
        for index in emptied:
            if tiles[first + index * along]:
                spawned = first + index * along
                classes[spawned] += f" grow-{beat}"
    return Frame(tiles, classes, ghosts, merged, spawned)


class _LineMotion(NamedTuple):
    motions: list[tuple[int, str]]
    ghosts: list[tuple[int, tuple[int, str]]]
    merged: list[int]
    empty: list[int]


@lru_cache(maxsize=1024)
def _line_motion(line: Line, direction: Direction, beat: str) -> _LineMotion:
    after, _, travels = slide_line(line, direction.is_backward)
    motions, ghosts, merged = {}, [], {}
    for start, end in travels:
        way = f"{direction.name.lower()} by-{abs(end - start)}"
        if after[end] != line[start]:
            ghosts.append((start, (line[start], f"{look(line[start], 'was')} leave-{beat} {way}")))
            motions[end], merged[end] = f" pop-{beat}", after[end]
        elif start != end:
            motions[end] = f" slide-{beat} {way}"
    empty = [index for index, tile in enumerate(after) if not tile]
    return _LineMotion(list(motions.items()), ghosts, list(merged.values()), empty)

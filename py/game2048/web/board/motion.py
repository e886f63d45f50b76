"""The animations of a move. The table already holds the finished position, and they decorate it.

They are made with `animate`, which costs the browser less than a CSS class does, and can be
started again while it runs.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from js import Element, matchMedia
from pyodide.ffi import to_js

from ...board import Direction
from ..dom import options

SLIDE = 100  # milliseconds
PITCH = 100 / 0.89  # from one cell to the next, in percent of a cell, as css/board.css has it
ANIMATIONS_KEPT = 320  # all that a 4×4 board can need

Keyframe = dict[str, object]


class Motion:
    """An animation's keyframes and timing. One that follows a slide waits in its delay."""

    def __init__(
        self, *keyframes: Keyframe, duration: int, delay: int = 0, fill: str = "backwards"
    ) -> None:
        self.keyframes = to_js(keyframes)
        self.timing = options(duration=duration, delay=delay, fill=fill, easing="ease-out")


def _shift(direction: Direction, percent: float) -> Keyframe:
    axis = "Y" if direction.is_vertical else "X"
    sign = 1 if direction.is_backward else -1
    return {"transform": f"translate{axis}({sign * percent:.1f}%)"}


def _scale(size: float, **more: object) -> Keyframe:
    return {"transform": f"scale({size})", **more}


@cache
def slide(direction: Direction, cells: int) -> Motion:
    return Motion(_shift(direction, -cells * PITCH), _shift(direction, 0), duration=SLIDE)


@cache
def leave(direction: Direction, cells: int) -> Motion:
    """A tile slides into a merge. It is seen only while this runs."""
    if not cells:
        return Motion(_scale(1), _scale(1), duration=0, delay=SLIDE)
    return Motion(_shift(direction, 0), _shift(direction, cells * PITCH), duration=SLIDE)


@lru_cache(16)
def glide(rows: int, columns: int) -> Motion:
    """A tile comes from so far away, over the other tiles."""
    start = f"translate({columns * PITCH:.1f}%, {rows * PITCH:.1f}%)"
    ends = ({"transform": place, "zIndex": 1} for place in (start, "translate(0, 0)"))
    return Motion(*ends, duration=260)


@cache
def vanish() -> Motion:
    return Motion(_scale(1), _scale(1.12, offset=0.3), _scale(0), duration=300)


@cache
def nudge(direction: Direction) -> Motion:
    at_rest = _shift(direction, 0)
    return Motion(at_rest, _shift(direction, 1.5), at_rest, duration=200)


@cache
def grow() -> Motion:
    return Motion(_scale(0), _scale(1), duration=130, delay=SLIDE)


@cache
def pop() -> Motion:
    sizes = (_scale(0), _scale(1, offset=0.01), _scale(1.16, offset=0.6), _scale(1))
    return Motion(*sizes, duration=160, delay=SLIDE)


@cache
def flourish() -> Motion:
    """A larger pop, and a ring that spreads from it."""
    return Motion(
        _scale(0, outline="8px solid gold", outlineOffset="-8px", zIndex=1),
        _scale(1, offset=0.01),
        _scale(1.3, offset=0.45),
        _scale(0.96, offset=0.8),
        _scale(1, outline="2px solid transparent", outlineOffset="30px", zIndex=1),
        duration=650,
        delay=SLIDE,
    )


@cache
def float_up() -> Motion:
    return Motion(
        {"opacity": 1, "transform": "translateY(12px)"},
        {"opacity": 1, "offset": 0.7},
        {"opacity": 0, "transform": "translateY(0)"},
        duration=550,
        delay=SLIDE,
        fill="none",
    )


class Playback(NamedTuple):
    """An animation's methods. Looking one up in JavaScript costs as much as calling it."""

    play: Callable[[], None]
    cancel: Callable[[], None]


class Animator:
    """Runs one set of animations at a time, so that a new move cuts the last one's short."""

    def __init__(self, elements: list[Element]) -> None:
        self._reduced = matchMedia("(prefers-reduced-motion: reduce)")
        self._running: list[Playback] = []

        @lru_cache(ANIMATIONS_KEPT)
        def animation(index: int, motion: Motion) -> Playback:
            """The animation of one element, kept since playing it again is far cheaper."""
            made = elements[index].animate(motion.keyframes, motion.timing)
            return Playback(made.play, made.cancel)

        self._animation = animation

    def run(self, motions: list[tuple[int, Motion]]) -> None:
        """Start these motions, each on the element with its index."""
        for animation in self._running:
            animation.cancel()
        is_wanted = motions and not self._reduced.matches
        self._running = [self._animation(*pair) for pair in motions] if is_wanted else []
        for animation in self._running:
            animation.play()

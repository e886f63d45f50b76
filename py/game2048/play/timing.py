"""The clock of a timed game, and its splits."""

from collections.abc import Callable
from typing import NamedTuple

from ..entry import Metadata, Split
from ..game import Game
from ..saves.bests import category
from ..saves.splits import BestSplits

FIRST_SPLIT = 8  # a 4 may simply be dealt


class Reading(NamedTuple):
    milliseconds: int
    is_running: bool


class Stopwatch:
    """`seconds` counts from any fixed moment."""

    def __init__(self, seconds: Callable[[], float]) -> None:
        self._seconds, self._milliseconds = seconds, 0
        self._started: float | None = None

    @property
    def is_running(self) -> bool:
        return self._started is not None

    def read(self) -> int:
        """In milliseconds."""
        running = 0 if self._started is None else self._seconds() - self._started
        return self._milliseconds + round(1000 * running)

    def set(self, milliseconds: int) -> None:
        """It stops."""
        self._milliseconds, self._started = milliseconds, None

    def run(self, should_run: bool) -> None:
        if not should_run:
            self.set(self.read())
        elif self._started is None:
            self._started = self._seconds()


def with_time(game: Game, clock: int) -> Game:
    """Its last move has just been made, with the clock at this."""
    record = game.record
    time = max(0, clock - record.elapsed)
    return game._replace(record=record._replace(times=(*record.times, time)))


def with_split(metadata: Metadata, before: Game, game: Game, bests: BestSplits) -> Metadata:
    """Notes a new largest tile, if the move made one, and keeps the best time to it."""
    if game.largest <= before.largest or game.largest < FIRST_SPLIT:
        return metadata
    kind, tile, time = category(game.setup), game.largest, game.record.elapsed
    split = Split(tile, time, bests.get(kind, tile) if metadata.counts else None)
    if metadata.counts:
        bests.lower_to(kind, tile, time)
    return metadata._replace(splits=(*metadata.splits, split))


def shown_time(milliseconds: int) -> str:
    """Such as 0:07.3 or 1:02:03.4. It is cut, not rounded, as on a stopwatch."""
    seconds, tenths = divmod(milliseconds // 100, 10)
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return (f"{hours}:{minutes:02}" if hours else f"{minutes}") + f":{seconds:02}.{tenths}"


def shown_lead(split: Split) -> str:
    """Against the best: minus is quicker. Empty if there was no best."""
    if split.best is None:
        return ""
    tenths = split.time // 100 - split.best // 100  # of the two times as they are shown
    sign = "\N{MINUS SIGN}" if tenths < 0 else "+" if tenths else "±"
    is_short = abs(tenths) < 600
    return sign + (f"{abs(tenths) / 10:.1f}" if is_short else shown_time(100 * abs(tenths)))

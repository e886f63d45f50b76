"""Timers, and long work cut into slices so that the page keeps answering."""

from collections.abc import Callable
from typing import NamedTuple

from ..errors import InputError
from ..steps import Result, Steps

SLICE_SECONDS = 0.012

Action = Callable[[], object]
Clock = Callable[[], float]  # seconds since 1970


class Timers(NamedTuple):
    """The browser's, or a test's."""

    call_later: Callable[[Action, float], object]  # after so many milliseconds
    seconds: Callable[[], float]  # since any fixed moment


class Runner:
    """Runs one thing at a time: starting anything drops whatever was waiting or under way."""

    def __init__(self, timers: Timers) -> None:
        self._timers = timers
        self._turn = 0

    def stop(self) -> None:
        self._turn += 1

    def later(self, milliseconds: float, action: Action) -> None:
        self.stop()
        turn = self._turn

        def act_unless_stopped() -> None:
            if turn == self._turn:
                action()

        self._timers.call_later(act_unless_stopped, milliseconds)

    def run(
        self,
        steps: Steps[Result],
        done: Callable[[Result], object],
        progress: Callable[[float], object] | None = None,
        failed: Callable[[InputError], object] | None = None,
    ) -> None:
        """The first slice runs at once, so short work is done when this returns."""
        self.stop()
        seconds = self._timers.seconds
        deadline = seconds() + SLICE_SECONDS
        try:
            share = next(steps)
            while seconds() < deadline:
                share = next(steps)
        except StopIteration as stop:
            done(stop.value)
        except InputError as error:
            if failed is None:
                raise
            failed(error)
        else:
            self.later(0, lambda: self.run(steps, done, progress, failed))
            if progress:
                progress(share)

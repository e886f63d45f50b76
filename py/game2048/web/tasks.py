"""Timers, and long work cut into slices so that the page keeps answering."""

from collections.abc import Callable
from time import perf_counter

from js import setTimeout
from pyodide.ffi import create_once_callable

from ..errors import InputError
from ..steps import Result, Steps
from .dom import Action

SLICE_SECONDS = 0.012


class Runner:
    """Runs one thing at a time: starting anything drops whatever was waiting or under way."""

    def __init__(self) -> None:
        self._turn = 0

    def stop(self) -> None:
        self._turn += 1

    def later(self, milliseconds: float, action: Action) -> None:
        self.stop()
        turn = self._turn

        def ring() -> None:
            if turn == self._turn:
                action()

        setTimeout(create_once_callable(ring), milliseconds)

    def run(
        self,
        steps: Steps[Result],
        done: Callable[[Result], object],
        progress: Callable[[float], object] | None = None,
        failed: Callable[[InputError], object] | None = None,
    ) -> None:
        """The first slice runs at once, so short work is done when this returns."""
        self.stop()
        deadline = perf_counter() + SLICE_SECONDS
        try:
            share = next(steps)
            while perf_counter() < deadline:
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

"""Work that takes a while, written as a generator, so that the page keeps answering meanwhile.

A task yields `Wait` where other Python would `await`. The browser then has a turn.
"""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import NamedTuple, TypeVar

from js import setTimeout
from pyodide.ffi import create_once_callable

from ..steps import Steps

SLICE_SECONDS = 0.012  # how long work may run before the browser has a turn


class Wait(NamedTuple):
    """A wait for some milliseconds, or until the function that `until` is given is called."""

    milliseconds: float = 0
    until: Callable[[Callable[[], object]], object] | None = None


T = TypeVar("T")
Task = Generator[Wait, None, T]
Action = Callable[[], object]
ShowProgress = Callable[[float], object]  # is given the share done, from 0 to 1


class Runner:
    """Runs one task at a time. Starting another drops the one that was under way."""

    slice_end = 0.0  # when the running task should next wait. All runners share the one thread

    def __init__(self) -> None:
        self._task: Task[object] | None = None

    def run(self, task: Task[object]) -> None:
        """Run the task up to its first wait now, and the rest later."""
        self._task = task
        self._resume(task)

    def stop(self) -> None:
        self._task = None

    def _resume(self, task: Task[object]) -> None:
        if task is self._task:
            Runner.slice_end = perf_counter() + SLICE_SECONDS
            wait = next(task, None)
            if wait and wait.until:
                wait.until(lambda: self._resume(task))
            elif wait:
                setTimeout(create_once_callable(lambda: self._resume(task)), wait.milliseconds)


def in_slices(steps: Steps[T], show_progress: ShowProgress = lambda _: None) -> Task[T]:
    """Do long work, with a wait whenever a slice of time is used up. Returns its result."""
    while True:
        try:
            share = next(steps)
        except StopIteration as stop:
            result: T = stop.value
            return result
        if perf_counter() >= Runner.slice_end:
            show_progress(share)
            yield Wait()

"""The browser's timers."""

from time import perf_counter

from js import setTimeout
from pyodide.ffi import create_once_callable

from ..play.tasks import Timers

TIMERS = Timers(
    call_later=lambda action, milliseconds: setTimeout(create_once_callable(action), milliseconds),
    seconds=perf_counter,
)

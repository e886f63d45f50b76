"""The page's end of a bot's Python. bots/worker.py is the other end."""

import json
from collections.abc import Callable
from time import perf_counter

from pyodide.ffi import create_proxy, to_js

from ...bots.replies import Reply, read_message
from ...coach.files import CHANCES_FILE
from ...coach.layouts import FULL_SIZE, LAYOUTS
from ...errors import InputError
from ..host import download_error
from ..tasks import Runner, Task, Wait
from .tools import Tools
from .wakeup import Wakeup

PYTHON = ("wasm", "core", "loader", "workshop-stdlib", "workshop-game")
COACH = (CHANCES_FILE, LAYOUTS[FULL_SIZE].file)
SPARE_DELAY = 200  # milliseconds, in which the page draws what has just happened

Files = tuple[str, ...]


class Sandbox:
    """One Python, for one run. Its first reply says that it has started."""

    def __init__(self, tools: Tools, files: Files, show_printed: Callable[[str], object]) -> None:
        self.files = files
        self.error: InputError | None = None  # if a file could not be had
        self._tools = tools
        self._show_printed = show_printed
        self._reply: Reply | None = None  # only one order is ever unanswered
        self._wakeup = Wakeup()
        self._sent_at: float | None = None
        self._proxies = [create_proxy(self._hear), create_proxy(self._fail)]
        self._frame = tools.makeSandbox(to_js(files), *self._proxies)

    @property
    def share_fetched(self) -> float:
        return self._tools.shareFetched(to_js(self.files))

    @property
    def seconds_busy(self) -> float:
        """How long the last order has gone without a reply."""
        return 0 if self._sent_at is None else perf_counter() - self._sent_at

    def send(self, order: object) -> None:
        self._sent_at = perf_counter()
        self._frame.send(json.dumps(order))

    def reply(self) -> Task[Reply]:
        """Wait for the next reply, however long. Raises InputError if Python could not be had."""
        while not (reply := self._reply):
            if self.error:
                raise self.error
            yield from self._wakeup.wait()
        self._reply = None
        return reply

    def close(self) -> None:
        self._frame.close()
        while self._proxies:
            self._proxies.pop().destroy()

    def _hear(self, text: str) -> None:
        message = read_message(text)
        if isinstance(message, str):
            self._show_printed(message)
        else:
            self._sent_at = None
            self._reply = message
            self._wakeup.wake()

    def _fail(self, code: str, file: str, detail: str) -> None:
        self.error = download_error(code, file, detail).as_cause_of("part_failed")
        self._wakeup.wake()


class Sandboxes:
    """Gives each run a new Python, so that none inherits from another. A spare is kept started."""

    def __init__(self, tools: Tools, show_printed: Callable[[str], object]) -> None:
        self._tools = tools
        self._show_printed = show_printed
        self._spare: Sandbox | None = None
        self._starter = Runner()
        self._files: Files = PYTHON

    def take(self, source: str) -> Sandbox:
        """A sandbox for this code. It gets the coach's large files only if it says `Coach`."""
        self._files = PYTHON + COACH if "Coach" in source else PYTHON
        if self._spare and (self._spare.error or self._spare.files != self._files):
            self.close()
        self._starter.stop()
        taken = self._spare or self._start()
        self._spare = None
        return taken

    def start_spare(self) -> None:
        self._starter.run(self._start_spare_soon())

    def close(self) -> None:
        self._starter.stop()
        if self._spare:
            self._spare.close()
            self._spare = None

    def _start_spare_soon(self) -> Task[None]:
        yield Wait(SPARE_DELAY)
        self._spare = self._spare or self._start()

    def _start(self) -> Sandbox:
        return Sandbox(self._tools, self._files, self._show_printed)

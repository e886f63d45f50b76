"""The Python in which a workshop's bot runs. js/workshop/worker.js hands it the page's orders.

The first order is `{"source": …, "seeds": […]}`. Each later one is a number of seconds to play for,
and 0 is one move. Each gets one reply, after whatever the bot printed.
"""

import io
import json
import sys
from collections.abc import Callable
from time import perf_counter

from ..board import Direction
from .bot import Bot
from .faults import Fault
from .replies import MOST_LINES, MOST_MOVES, MOST_PRINTED, Reply, write_printed, write_reply
from .series import Series

PATH = "bot.py"
CUT = "\n…\n"


class Printer(io.TextIOBase):
    """Sends each line at once, so that it is seen even if the bot then never returns."""

    encoding = "utf-8"

    def __init__(self, send: Callable[[str], object]) -> None:
        self._send = send
        self._unsent = ""
        self.sent = 0  # messages, since whoever reads this last set it to 0
        self.renew()

    def renew(self) -> None:
        """Give the next move its allowance."""
        self._characters_left = MOST_PRINTED
        self._lines_left = MOST_LINES

    def write(self, text: str) -> int:
        if self._characters_left >= 0:
            self._unsent += text[: self._characters_left]
            self._characters_left -= len(text)
            if self._characters_left < 0:
                self._unsent += CUT
            if "\n" in text or self._characters_left < 0:
                self.flush()
        return len(text)

    def flush(self) -> None:
        if self._unsent:
            self._lines_left -= 1
            if not self._lines_left and self._characters_left >= 0:
                self._characters_left = -1
                self._unsent = self._unsent.removesuffix("\n") + CUT
            self._send(write_printed(self._unsent))
            self._unsent = ""
            self.sent += 1


class Worker:
    def __init__(self, send: Callable[[str], object]) -> None:
        self._send = send
        self._printer = Printer(send)
        send(write_reply(Reply([])))  # to say that it has started

    def obey(self, text: str) -> None:
        order = json.loads(text)
        moves: list[Direction] = []
        fault = None
        self._printer.sent = 0
        try:
            if isinstance(order, dict):
                self._load(**order)
            else:
                self._play(order, moves)
        except Fault as error:
            fault = error
        self._printer.flush()
        self._send(write_reply(Reply(moves, fault)))

    def _load(self, source: str, seeds: list[str]) -> None:
        sys.stdout = sys.stderr = self._printer
        sys.stdin = io.StringIO()
        with open(PATH, "w", encoding="utf-8", errors="replace") as file:
            file.write(source)
        self._series = Series(seeds)
        self._bot = Bot(PATH, seeds[0])

    def _play(self, seconds: float, moves: list[Direction]) -> None:
        """Add moves until the time is up, a game ends, or the page has enough to check or show.

        So the page knows which game it is if the bot then never answers.
        """
        until = perf_counter() + seconds
        while not self._series.is_done and len(moves) < MOST_MOVES:
            self._printer.renew()
            direction = self._bot.move(self._series.game)
            ended = self._series.play(direction)
            moves.append(direction)
            self._printer.flush()
            if ended or perf_counter() >= until or self._printer.sent >= MOST_LINES:
                break

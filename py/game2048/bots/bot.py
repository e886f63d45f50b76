"""Runs a bot: a Python file with a function `choose(board)`.

The command line and the workshop's worker both play through this, so they play the same games.
"""

import os
import random
import runpy
import sys
from collections.abc import Callable
from traceback import FrameSummary, TracebackException

from ..board import Board, Direction, read_direction
from ..errors import InputError
from ..game import Game
from .faults import Fault, FaultKind

PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
RESERVE = 16_000_000  # bytes, held back to report a bot that has used up all the others


class Bot:
    def __init__(self, path: str, seed: str) -> None:
        """Run the file as a script, though not as `__main__`. Raises Fault."""
        self._path = path
        self._reserve = bytearray(RESERVE)
        self._folder = os.path.dirname(os.path.abspath(path))
        sys.path.insert(0, self._folder)
        random.seed(seed)
        try:
            choose = runpy.run_path(path, run_name="__bot__").get("choose")
        except (Exception, SystemExit) as error:
            raise self._fault(FaultKind.NOT_LOADED, error) from None
        if not callable(choose):
            raise Fault(FaultKind.NO_CHOOSE)
        self._choose: Callable[[Board], object] = choose

    def move(self, game: Game) -> Direction:
        """The direction that the bot chooses, legal or not. Raises Fault."""
        if not game.cursor:
            random.seed(game.setup.seed)  # so that a bot that uses it can be run again
        try:
            chosen = self._choose(game.board)
        except (Exception, SystemExit) as error:
            raise self._fault(FaultKind.RAISED, error) from None
        try:
            return read_direction(chosen)
        except InputError as error:
            raise Fault(FaultKind.NO_MOVE, str(error.details["text"])) from None

    def _fault(self, kind: FaultKind, error: BaseException) -> Fault:
        self._reserve.clear()
        report = TracebackException.from_exception(error)
        self._keep_own_frames(report)
        lines = [frame.lineno for frame in report.stack if frame.filename == self._path]
        if isinstance(error, SyntaxError) and error.filename == self._path:
            lines.append(error.lineno)
        return Fault(kind, "".join(report.format()).rstrip(), (lines and lines[-1]) or 0)

    def _keep_own_frames(self, report: TracebackException) -> None:
        report.stack[:] = filter(self._is_own, report.stack)
        for earlier in filter(None, (report.__cause__, report.__context__)):
            self._keep_own_frames(earlier)

    def _is_own(self, frame: FrameSummary) -> bool:
        """Whether the frame is in a file in the bot's folder, other than the game's own."""
        path = os.path.abspath(frame.filename)
        is_inside = path.startswith(os.path.join(self._folder, "")) and os.path.isfile(path)
        return is_inside and not path.startswith(os.path.join(PACKAGE, ""))

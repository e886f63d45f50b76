"""A bot at play: one game to watch, or the fixed deals for a score.

The bot's Python sends only moves. The page plays each again, so every board and score is its own.
"""

from collections.abc import Sequence

from ...bots.faults import Fault, FaultKind
from ...bots.replies import Reply
from ...bots.series import Series
from ...game import Game
from ...steps import Steps
from ...text import Translator
from ..tasks import Task, Wait, in_slices
from .bot_board import BotBoard
from .sandbox import Sandbox

ONE_MOVE = 0  # as an order, which is a number of seconds to play for
BATCH = 0.1
PATIENCE = 3  # seconds for one order, after which the player is reminded of Stop


class Run:
    """Each task raises Fault if the bot fails, with `series` at the board where it did."""

    def __init__(
        self, sandbox: Sandbox, source: str, seeds: Sequence[str], board: BotBoard
    ) -> None:
        self.sandbox = sandbox
        self.source = source
        self.series = Series(seeds)
        self.games: list[Game] = []  # that have ended
        self._board = board
        self._has_python = False

    def load(self) -> Task[None]:
        self._board.show(self.series.game)
        yield from self._take((yield from self.sandbox.reply()))
        self._has_python = True
        self.sandbox.send({"source": self.source, "seeds": self.series.seeds})
        yield from self._take((yield from self.sandbox.reply()))

    def play_watched(self) -> Task[None]:
        while not self.series.is_done:
            yield from self._board.wait_for_turn()
            self.sandbox.send(BATCH if self._board.is_at_full_speed else ONE_MOVE)
            yield from self._take((yield from self._moves()))

    def play_unwatched(self) -> Task[None]:
        self.sandbox.send(BATCH)
        while not self.series.is_done:
            reply = yield from self._moves()
            if not reply.fault:
                self.sandbox.send(BATCH)  # it plays on while these moves are checked
                yield Wait()  # or, with few cores, the order arrives only after the check
            yield from self._take(reply)

    def status(self, words: Translator) -> tuple[str, float | None]:
        """What is going on, if the board does not show it, and any share that is done."""
        series = self.series
        if not self._has_python:
            share = self.sandbox.share_fetched
            key = "bot_fetching" if share < 1 else "bot_starting"
            return words.say(key, share=share), share if share < 1 else None
        share_done = series.share_done if len(series.seeds) > 1 else None
        if self.sandbox.seconds_busy > PATIENCE:
            return words.say("bot_busy", seconds=int(self.sandbox.seconds_busy)), share_done
        if share_done is None:
            return "", None
        return words.say("bot_scoring", number=series.number, count=len(series.seeds)), share_done

    def _moves(self) -> Task[Reply]:
        reply = yield from self.sandbox.reply()
        if not (reply.moves or reply.fault):
            raise Fault(FaultKind.CRASHED)
        return reply

    def _take(self, reply: Reply) -> Task[None]:
        before = self.series.game
        yield from in_slices(self._check(reply))
        self._board.show(self.series.game, before if len(reply.moves) == 1 else None)
        if reply.fault:
            raise reply.fault

    def _check(self, reply: Reply) -> Steps[None]:
        for direction in reply.moves:
            if ended := self.series.play(direction):
                self.games.append(ended)
            yield 0.0

"""A game in the player's library: the game itself, its id, and what else is known about it."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from .game import Game, MoveRange, Setup
from .rules import Position

SHARED = "shared-"  # begins the id of someone else's game, as their link or file gave it
BOT = "bot-"  # begins the id of a bot's game in the workshop, which is never stored


class Origin(Enum):
    OWN = "own"
    DAILY = "daily"
    POSITION = "position"
    SHARED = "shared"
    UNTIMED = "untimed"  # a branch of a timed game
    COACH = "coach"  # the copy that autoplay plays


class Result(NamedTuple):
    """How far a game got."""

    score: int
    tile: int  # the largest
    moves: int
    undos: int | None  # None if they were not counted
    hints: int = 0

    def or_better(self, other: Result | None) -> Result:
        """The result with the higher score, given the larger tile of the two."""
        if other is None:
            return self
        higher = other if other.score > self.score else self
        return higher._replace(tile=max(self.tile, other.tile))


def better(one: Result | None, other: Result | None) -> Result | None:
    """The better of two results, as `Result.or_better` finds it. Either may be None."""
    return one.or_better(other) if one else other


class Split(NamedTuple):
    """When a timed game made a new largest tile. Times are in milliseconds."""

    tile: int
    time: int
    best: int | None  # the player's best until then


class RivalResult(NamedTuple):
    """How far a game got, to set beside another on the same deal."""

    score: int
    tile: int  # the largest
    moves: int
    time: int  # in milliseconds; 0 if it is not known
    assisted: bool


class Edits(NamedTuple):
    """How often one tab changed a game while it had it open. The sitting has a random name."""

    sitting: str
    changes: int


class Metadata(NamedTuple):
    """What is known about a game besides its record."""

    origin: Origin = Origin.OWN
    assisted: bool = False  # the coach may have made moves, so nothing new counts
    celebrated: bool = False  # the win has been announced
    played: int = 0  # when it last changed, in seconds since 1970
    copied: bool = False  # branched from another game, and with no move of its own yet
    undos: int | None = None  # None if they were not counted from the start
    best_reached: Result | None = None  # the best that the game has gone back from, or lost
    best_unaided: Result | None = None  # the best result before the first hint or undo
    shares_win: bool = False  # it split from another game, and the two count one win between them
    clock: int = 0  # a timed game's milliseconds, with those since its last move
    splits: tuple[Split, ...] = ()
    rival: RivalResult | None = None  # the friend's game that this one is to beat
    hints: int = 0
    parent: str = ""  # in the coach's copy, the id of the player's own game
    edits: tuple[Edits, ...] = ()  # the latest sittings at this game, oldest first
    is_guided: bool = False  # the coach stops a costly move before it is made
    target: int = 0  # in a daily game with no rival, the score to beat

    @property
    def score_to_beat(self) -> int | None:
        return self.rival.score if self.rival else self.target or None

    @property
    def is_by_player(self) -> bool:
        """Whether the game holds neither someone else's moves nor autoplay's."""
        return self.origin not in (Origin.SHARED, Origin.COACH)

    @property
    def hints_counted(self) -> int:
        """The hints in the game's result. To be let pass by the guide is at least one."""
        return max(self.hints, int(self.is_guided))

    @property
    def was_helped(self) -> bool:
        return self.assisted or self.hints_counted > 0

    @property
    def is_ranked(self) -> bool:
        """Whether the position on the board may enter best scores and statistics."""
        return not (self.assisted or self.copied) and self.origin in (Origin.OWN, Origin.DAILY)

    def is_worth_keeping(self, moves: int) -> bool:
        """Whether the game belongs in the library. An ordinary deal never played does not."""
        return moves > 0 or self.best_reached is not None or self.origin is not Origin.OWN

    def result(self, position: Position, moves: int) -> Result | None:
        """The best that the player has reached, with the game now at this position."""
        if not self.is_ranked:
            return self.best_reached
        best = self.best_reached
        if moves:
            best = Result(position.score, position.largest, moves, self.undos).or_better(best)
        return best and best._replace(undos=self.undos, hints=self.hints_counted)

    def result_of(self, game: Game) -> Result | None:
        return self.result(game.position, game.cursor)

    def on_own(self, result: Result | None) -> Result | None:
        """As much of the game's `result` as was reached before any hint or undo."""
        return result if result and result.undos == result.hints == 0 else self.best_unaided

    def after_undo(self, before: Game) -> Metadata:
        best_reached = self.result_of(before)
        undos = None if self.undos is None else self.undos + 1
        return self._replace(
            best_reached=best_reached, undos=undos, best_unaided=self.on_own(best_reached)
        )

    def after_hint(self, game: Game) -> Metadata:
        return self._replace(hints=self.hints + 1, best_unaided=self.on_own(self.result_of(game)))


class Scorecard(NamedTuple):
    """What a game adds to the statistics. It stays when the game is deleted."""

    setup: Setup
    played: int
    result: Result
    best_unaided: Result | None
    shares_win: bool


class SavedGame(NamedTuple):
    id: str
    game: Game
    metadata: Metadata

    @property
    def is_someone_elses(self) -> bool:
        return self.id.startswith(SHARED)

    @property
    def allows_help(self) -> bool:
        """Whether it takes undo and the coach. Only the player's own game may refuse them."""
        is_coachs = self.metadata.origin is Origin.COACH
        return self.game.rules.allows_help or self.is_someone_elses or is_coachs

    @property
    def has_beaten_target(self) -> bool:
        target = self.metadata.score_to_beat
        return target is not None and self.game.score > target

    def as_rival(self) -> RivalResult:
        game = self.game
        time = game.record.elapsed
        return RivalResult(game.score, game.largest, game.cursor, time, self.metadata.was_helped)


class Summary(NamedTuple):
    """The part of a save that each move rewrites. It is enough to list the game."""

    setup: Setup
    metadata: Metadata
    position: Position
    cursor: int
    length: int
    last_moves: MoveRange  # the moves after the last whole block
    last_block: str = ""  # that block's checksum; empty in version 1

    def result(self) -> Result | None:
        return self.metadata.result(self.position, self.cursor)

    def scorecard(self) -> Scorecard | None:
        if (result := self.result()) is None:
            return None
        best_unaided = self.metadata.on_own(result)
        return Scorecard(
            self.setup, self.metadata.played, result, best_unaided, self.metadata.shares_win
        )

    def is_over(self) -> bool:
        return self.setup.rules.is_over(self.position)

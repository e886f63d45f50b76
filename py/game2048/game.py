"""A game is a record: how it began, its moves, and a cursor into them."""

from __future__ import annotations

from itertools import chain
from typing import NamedTuple

from .board import Board, Direction, Shape
from .errors import InputError
from .moves import Move, Moves
from .rules import CLASSIC, Position, Rules
from .spawn import Spawn, spawn
from .steps import Steps

USUAL_SHAPE = Shape(4, 4)
CHECKPOINT_EVERY = 512  # moves; part of the save format
RECENT_POSITIONS = 64
OPENING_DRAWS = 2  # kept for starting tiles, even in a game with fewer
IMPORTED = "imported:"  # begins the seed of a game from another site


class Setup(NamedTuple):
    seed: str
    shape: Shape = USUAL_SHAPE
    rules: Rules = CLASSIC
    start: Board | None = None  # in place of the starting tiles
    chosen_goal: int = 0  # in place of the usual one

    @property
    def goal(self) -> int:
        """The tile that wins. A set position that already holds it aims for the next tile."""
        goal = self.chosen_goal or self.rules.usual_goal(self.shape)
        return max(goal, 2 * self.start.largest) if self.start else goal

    def with_goal(self, goal: int) -> Setup:
        """The setup with this goal. Naming the usual one, or 0, is the same as naming none."""
        return self._replace(chosen_goal=0 if goal == self.rules.usual_goal(self.shape) else goal)

    @property
    def is_imported(self) -> bool:
        """Whether it is from another site. Then `start` is its deal, and its spawns are given."""
        return self.start is not None and self.seed.startswith(IMPORTED)

    @property
    def is_set_position(self) -> bool:
        return self.start is not None and not self.is_imported

    def first_position(self) -> Position:
        if self.start:
            return Position(self.start)
        board = Board.empty(self.shape)
        for draw in range(self.rules.starting_tiles):
            board = spawn(board, self.rules, self.seed, draw)
        return Position(board)


Times = tuple[int | None, ...]  # milliseconds since the move before, where that is known


class MoveRange(NamedTuple):
    """Some moves in a row, with as much of their spawns and times as their record has."""

    moves: Moves = Moves()
    spawns: tuple[Spawn, ...] = ()
    times: Times = ()


class Record(NamedTuple):
    """All there is to a game. It may have come from anywhere: `replay` checks it.

    `spawns` and `times` go with the moves, one for one, and may stop short of them.
    """

    setup: Setup
    moves: Moves = Moves()
    cursor: int = 0  # the moves after it have been undone
    spawns: tuple[Spawn, ...] = ()  # given from outside; the seed deals where these run out
    times: Times = ()  # only a timed or an imported game has them

    @classmethod
    def joined(cls, setup: Setup, move_ranges: list[MoveRange], cursor: int) -> Record:
        moves = Moves("".join([move_range.moves.codes for move_range in move_ranges]))
        spawns = tuple(chain.from_iterable(move_range.spawns for move_range in move_ranges))
        times = tuple(chain.from_iterable(move_range.times for move_range in move_ranges))
        return cls(setup, moves, min(cursor, len(moves)), spawns, times)

    def move_range(self, start: int, end: int) -> MoveRange:
        """The moves from index `start` up to but not including `end`, with spawns and times."""
        moves = self.moves.between(start, end)
        return MoveRange(moves, self.spawns[start:end], self.times[start:end])

    def cut(self) -> Record:
        """The record without its undone moves."""
        return Record.joined(self.setup, [self.move_range(0, self.cursor)], self.cursor)

    @property
    def elapsed(self) -> int:
        """The milliseconds that the moves up to the cursor are known to have taken."""
        return sum(filter(None, self.times[: self.cursor]))

    def after(self, position: Position, move: Move, index: int) -> Position | None:
        """The position after this move, made at `index`, and its spawn. None if it is not legal."""
        rules = self.setup.rules
        if not rules.is_legal(position, move) or rules.is_over(position):
            return None
        played = rules.play(position, move)
        if not isinstance(move, Direction):
            return played
        if index >= len(self.spawns):
            draw = max(OPENING_DRAWS, rules.starting_tiles) + index
            board = spawn(played.board, rules, self.setup.seed, draw)
        elif (given := self.spawns[index]).cell in played.board.empty_cells():
            board = played.board.with_tile(given.cell, given.tile)
        else:
            return None
        return played._replace(board=board)

    def step(self, position: Position, index: int) -> Position:
        """The position after the record's own move at `index`."""
        after = self.after(position, self.moves[index], index)
        if after is None:
            raise InputError("impossible_move", number=index + 1)
        return after

    def replay(self) -> Steps[Game]:
        """Play every move, yielding the share done now and then so that a page can stay alive."""
        game = yield from self.replay_while_legal()
        if game.length < len(self.moves):
            raise InputError("impossible_move", number=game.length + 1)
        return game

    def replay_while_legal(self) -> Steps[Game]:
        """Play the moves as `replay` does, but end the game before any impossible one."""
        position = at_cursor = self.setup.first_position()
        checkpoints = [position]
        for index, move in enumerate(self.moves):
            if (after := self.after(position, move, index)) is None:
                record = self._replace(cursor=index).cut()._replace(cursor=min(index, self.cursor))
                return Game(record, (at_cursor,), tuple(checkpoints))
            position = after
            if index < self.cursor:
                at_cursor = position
            if (index + 1) % CHECKPOINT_EVERY == 0:
                checkpoints.append(position)
            if index % 32 == 31:
                yield index / len(self.moves)
        return Game(self, (at_cursor,), tuple(checkpoints))


class Game(NamedTuple):
    """A record, with enough of its positions at hand that any other is quick to reach."""

    record: Record
    recent: tuple[Position, ...]  # the last few, ending at the cursor
    checkpoints: tuple[Position, ...]  # after 0, 512, 1024... moves

    @classmethod
    def new(cls, setup: Setup) -> Game:
        first = (setup.first_position(),)
        return cls(Record(setup), first, first)

    @property
    def setup(self) -> Setup:
        return self.record.setup

    @property
    def rules(self) -> Rules:
        return self.record.setup.rules

    @property
    def position(self) -> Position:
        return self.recent[-1]

    @property
    def board(self) -> Board:
        return self.recent[-1].board

    @property
    def score(self) -> int:
        return self.recent[-1].score

    @property
    def cursor(self) -> int:
        return self.record.cursor

    @property
    def length(self) -> int:
        return len(self.record.moves)

    @property
    def largest(self) -> int:
        return self.recent[-1].largest

    @property
    def goal(self) -> int:
        return self.record.setup.goal

    def is_won(self) -> bool:
        return self.largest >= self.record.setup.goal

    def is_over(self) -> bool:
        return self.rules.is_over(self.position)

    def needs_power_up(self) -> bool:
        return self.rules.is_stuck(self.position) and not self.is_over()

    def play(self, move: Move) -> Game:
        """The game after this move, or this same game if the move is not legal."""
        if self.cursor < len(self.record.spawns) and move == self.record.moves[self.cursor]:
            return self.seek(self.cursor + 1)  # a redo, so that the given spawns are not lost
        kept = self.cut()
        record = kept.record
        checkpoints = kept.checkpoints
        position = record.after(self.position, move, record.cursor)
        if position is None:
            return self
        record = record._replace(moves=record.moves.followed_by(move), cursor=record.cursor + 1)
        if record.cursor % CHECKPOINT_EVERY == 0:
            checkpoints += (position,)
        return Game(record, (*self.recent, position)[-RECENT_POSITIONS:], checkpoints)

    def cut(self) -> Game:
        """The game without its undone moves."""
        if self.cursor == self.length:
            return self
        checkpoints = self.checkpoints[: self.cursor // CHECKPOINT_EVERY + 1]
        return Game(self.record.cut(), self.recent, checkpoints)

    def untimed(self) -> Game:
        """The same game without its clock or its times."""
        setup = self.setup._replace(rules=self.rules.plain)
        return self._replace(record=self.record._replace(setup=setup, times=()))

    def seek(self, cursor: int) -> Game:
        """The game after this many of its moves. Undo and redo are seeks by one."""
        cursor = max(0, min(cursor, self.length))
        positions, reached = self._nearest_known(cursor)
        for index in range(reached, cursor):
            positions.append(self.record.step(positions[-1], index))
        record = self.record._replace(cursor=cursor)
        return Game(record, tuple(positions[-RECENT_POSITIONS:]), self.checkpoints)

    def seek_slowly(self, cursor: int) -> Steps[Game]:
        """The game that `seek` gives, reached a few moves at a time."""
        _, reached = self._nearest_known(cursor)
        game = self.seek(reached)
        while game.cursor < cursor:
            game = game.seek(min(cursor, game.cursor + 32))
            yield 0.0
        return game

    def _nearest_known(self, cursor: int) -> tuple[list[Position], int]:
        """The known positions that end closest before `cursor`, and the moves made by their end."""
        moves_back = self.cursor - cursor
        if 0 <= moves_back < len(self.recent):
            return list(self.recent[: len(self.recent) - moves_back]), cursor
        checkpoint = cursor // CHECKPOINT_EVERY
        if checkpoint * CHECKPOINT_EVERY <= self.cursor < cursor:
            return list(self.recent), self.cursor
        return [self.checkpoints[checkpoint]], checkpoint * CHECKPOINT_EVERY

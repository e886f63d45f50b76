"""A game is a record: how it began, its moves, and a cursor into them."""

from __future__ import annotations

from typing import NamedTuple

from .board import DIRECTIONS, Board, Direction, Shape
from .errors import InputError
from .spawn import Rules, spawn
from .steps import Steps

WINNING_TILE = 2048
CHECKPOINT_EVERY = 512  # moves; part of the save format
RECENT_POSITIONS = 64


class Position(NamedTuple):
    board: Board
    score: int


class Setup(NamedTuple):
    seed: str
    shape: Shape = Shape(4, 4)
    rules: Rules = Rules.CLASSIC
    start: Board | None = None  # in place of the starting tiles

    def first_position(self) -> Position:
        if self.start:
            return Position(self.start, 0)
        board = Board.empty(self.shape)
        for draw in range(self.rules.starting_tiles):
            board = spawn(board, self.rules, self.seed, draw)
        return Position(board, 0)

    def after(self, position: Position, direction: Direction, number: int) -> Position | None:
        """The position after move `number` (from 1), or None if nothing would slide."""
        board, gained = position.board.slide(direction)
        if board == position.board:
            return None
        return Position(spawn(board, self.rules, self.seed, number + 1), position.score + gained)


class Record(NamedTuple):
    """All there is to a game. It may have come from anywhere: `replay` checks it."""

    setup: Setup
    moves: str = ""  # one digit each: the value of its Direction
    cursor: int = 0  # the moves after it have been undone

    def direction(self, index: int) -> Direction:
        return DIRECTIONS[int(self.moves[index])]

    def step(self, position: Position, index: int) -> Position:
        after = self.setup.after(position, self.direction(index), index + 1)
        if after is None:
            raise InputError("impossible_move", number=index + 1)
        return after

    def replay(self) -> Steps[Game]:
        """Play every move, yielding the share done now and then so that a page can stay alive."""
        position = at_cursor = self.setup.first_position()
        checkpoints = [position]
        for index in range(len(self.moves)):
            position = self.step(position, index)
            if index + 1 == self.cursor:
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

    def is_won(self) -> bool:
        return self.board.largest >= WINNING_TILE

    def is_over(self) -> bool:
        return not self.board.has_move()

    def is_reviewable(self) -> bool:
        return self.cursor > 0 and self.board.shape == Shape(4, 4)

    def play(self, direction: Direction) -> Game:
        """The game after this move, or this same game if nothing would slide."""
        setup, moves, cursor = self.record
        position = setup.after(self.recent[-1], direction, cursor + 1)
        if position is None:
            return self
        if cursor < len(moves):
            return self.cut().play(direction)
        checkpoints = self.checkpoints
        if (cursor + 1) % CHECKPOINT_EVERY == 0:
            checkpoints += (position,)
        record = Record(setup, moves + str(direction.value), cursor + 1)
        return Game(record, (*self.recent[1 - RECENT_POSITIONS :], position), checkpoints)

    def cut(self) -> Game:
        """The game without its undone moves."""
        record = self.record._replace(moves=self.record.moves[: self.cursor])
        return Game(record, self.recent, self.checkpoints[: self.cursor // CHECKPOINT_EVERY + 1])

    def seek(self, cursor: int) -> Game:
        """The game after this many of its moves. Undo and redo are seeks by one."""
        cursor = max(0, min(cursor, self.length))
        checkpoint, past_checkpoint = divmod(cursor, CHECKPOINT_EVERY)
        ahead = cursor - self.cursor
        if -len(self.recent) < ahead <= 0:
            recent, ahead = list(self.recent[: len(self.recent) + ahead]), 0
        elif 0 < ahead <= past_checkpoint:
            recent = list(self.recent)
        else:
            recent, ahead = [self.checkpoints[checkpoint]], past_checkpoint
        for index in range(cursor - ahead, cursor):
            recent.append(self.record.step(recent[-1], index))
        record = self.record._replace(cursor=cursor)
        return Game(record, tuple(recent[-RECENT_POSITIONS:]), self.checkpoints)

"""Boards, games and storage for tests."""

import itertools
import json
import random
import shutil
from copy import copy
from functools import cache
from pathlib import Path

from hypothesis import strategies

from game2048 import Board, Direction
from game2048.board import Shape
from game2048.coach import Coach
from game2048.coach.files import files_to_advise, shipped_evaluators
from game2048.coach.guide import stop_for
from game2048.coach.lookahead import home_corner
from game2048.course.attempt import Attempt
from game2048.formats.links import game_fragment
from game2048.formats.shared_games import SharedGame
from game2048.formats.vrs import read_replay, write_replay
from game2048.game import Game, Setup
from game2048.modes import RULE_SETS, VARIANTS
from game2048.moves import Remove, Swap
from game2048.play.daily import today
from game2048.play.session import Session
from game2048.saved_game import Metadata, SavedGame
from game2048.saves import Saves
from game2048.saves.library import Library
from game2048.saves.store import StorageError, Store
from game2048.steps import finish
from sitebuild.toolchain import ROOT

FIXTURES = Path(__file__).with_name("fixtures")
GOLDEN = json.loads((FIXTURES / "outcomes.json").read_bytes())  # of the games in the fixtures
LEFT, UP, RIGHT, DOWN = Direction
TIMED = VARIANTS["classic", "timed"]
NOW = 1_800_000_000
TODAY = today(NOW)
_NAMES = itertools.count()

ABOUT_TO_WIN = "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0"
ABOUT_TO_LOSE = "0,8,16,32/64,128,256,8/128,16,32,64/64,128,256,512"  # left is the end
ABOUT_TO_WIN_AND_LOSE = "1024,1024,16,32/64,128,256,8/128,16,32,64/64,128,256,512"


class MemoryBackend:
    """Stands in for localStorage. `room` is its quota in characters."""

    def __init__(self, items=None):
        self.items = dict(items or {})
        self.room = None
        self.is_blocked = False
        self.written = 0

    def _open(self):
        if self.is_blocked:
            raise StorageError
        return self.items

    def used(self):
        return sum(len(key) + len(text) for key, text in self.items.items())

    def get(self, key):
        return self._open().get(key)

    def set(self, key, text):
        growth = len(text) - len(self._open()[key]) if key in self.items else len(key + text)
        if self.room is not None and self.used() + growth > self.room:
            raise StorageError
        self._open()[key] = text
        self.written += len(text)

    def remove(self, key):
        self._open().pop(key, None)

    def keys(self):
        return list(self._open())


class MemoryArchive:
    """Stands in for IndexedDB. What is written is lost unless `commit` is called."""

    def __init__(self, disk=None):
        self.disk = {} if disk is None else disk
        self.texts = dict(self.disk)
        self.changes = {}
        self.is_failing = self.is_full = False

    @property
    def is_busy(self):
        self.commit()  # as the browser would have, by the time that anyone asks again
        return False

    def get(self, key):
        return self.texts.get(key)

    def keys(self, start):
        return [key for key, text in self.texts.items() if key.startswith(start) and text]

    def write(self, key, text):
        self.texts[key] = self.changes[key] = text

    def commit(self):
        self.is_failing = self.is_full
        if not self.is_full:
            changes = self.changes
            self.changes = {}
            self.disk.update(changes)
            self.on_written(changes)


def saves_in(storage=None, archive=None):
    """A tab's view of this storage, or of an empty one."""
    return Saves(storage or MemoryBackend(), MemoryBackend(), archive)


def session_on(saves):
    """Its clock stands still, and no two of its names are alike."""
    return Session(saves, lambda: NOW, lambda: f"name{next(_NAMES)}")


def tab(storage):
    return session_on(saves_in(storage))


def undo_delete(session):
    trash = session._saves.trash
    trash.restore(trash.recent[-1])


def play(session, moves):
    for turn in range(moves):
        ways = list(Direction) * 2
        assert any(map(session.move, ways[turn % 4 :]))
        session.keep_going()


def summaries(storage):
    return finish(saves_in(storage).library.summaries())


def scorecards(storage):
    return finish(saves_in(storage).scorecards.of_all_games())


@cache
def won_game():
    """It has just made 2048, on a board so large that random moves do."""
    game = Game.new(Setup("won", Shape(8, 8)))
    chance = random.Random(1)
    while not game.is_won():
        game = game.play(chance.choice(list(Direction)))
    return game


def played(seed="test", moves=100, shape=(4, 4), **setup):
    """A game of random moves: this many, or until it is lost."""
    game = Game.new(Setup(seed, Shape(*shape), **setup))
    chance = random.Random(seed)
    while game.cursor < moves and not game.is_over():
        game = game.play(chance.choice(list(Direction)))
    return game


def cornered(seed="test", moves=10_000):
    """A game by someone who keeps the large tiles in a corner."""
    game = Game.new(Setup(seed))
    while game.cursor < moves and not game.is_over():
        game = game.play(next(filter(game.board.can_slide, (LEFT, DOWN, RIGHT, UP))))
    return game


def powered(seed="test", moves=10_000, shape=(4, 4)):
    """A Power-ups game by that player, who spends a power-up only when stuck."""
    game = Game.new(Setup(seed, Shape(*shape), RULE_SETS["powerups"]))
    while game.cursor < moves and not game.is_over():
        tiles = game.board.tiles()
        swaps = (Swap(*cells) for cells in itertools.combinations(tiles, 2))
        tries = itertools.chain((LEFT, DOWN, RIGHT, UP, Remove(min(tiles.values()))), swaps)
        played = (game.play(move) for move in tries)
        opened = (it for it in played if it is not game)
        if game.needs_power_up():
            opened = (it for it in opened if not it.rules.is_stuck(it.position))
        game = next(opened)
    return game


def timed(game):
    """The same game, as if each move had taken a while."""
    times = tuple(index * 37 % 900 for index in range(game.length))
    record = game.record._replace(setup=game.setup._replace(rules=TIMED), times=times)
    return game._replace(record=record)


def imported(game):
    """The same game, by way of a 2048verse replay."""
    return finish(read_replay(finish(write_replay(game))))


def corner_keeping(boards):
    """Wherever a largest tile of 64 or more is in a corner and can stay: whether the hint stays."""
    kept = []
    for board in boards:
        staying = [w for w in Direction if board.can_slide(w) and home_corner(board.slide(w).board)]
        if board.largest >= 64 and home_corner(board) and staying:
            kept.append(Coach.load().advise(board).move in staying)
    return kept


def solution(lesson, is_allowed=lambda game, way: True):
    """The fewest moves that complete a lesson, or None if twenty will not."""
    attempts = [Attempt(lesson)]
    for _ in range(20):
        later = {}
        for attempt, way in itertools.product(attempts, Direction):
            after = copy(attempt)
            after.play(way)
            if after.game is not attempt.game and is_allowed(attempt.game, way):
                if after.is_done:
                    return list(after.game.record.moves)
                later[after.game.board] = after
        attempts = later.values()
    return None


@cache
def stopped():
    """A game in which the guide stops some move, and that stop."""
    game = cornered("guided", 90)
    evaluators = shipped_evaluators(files_to_advise(game.board))
    ways = filter(game.board.can_slide, Direction)
    return game, next(filter(None, (finish(stop_for(evaluators, game, way)) for way in ways)))


def link_to(game, assisted=False):
    return game_fragment(SharedGame(game.record, assisted))


def stored(*games, **metadata):
    """What localStorage holds once these games have been played, the last one still open."""
    storage = MemoryBackend()
    store = Store(storage)
    for number, game in enumerate(games):
        when = 1_780_000_000 + 3_600 * number
        Library(store).save(SavedGame(f"game{number}", game, Metadata(played=when, **metadata)))
        store.set("current", f"game{number}")
    return storage.items


def copy_source(folder):
    """All that the site is built from, for a test to change."""
    for name in ("css", "js", "docs", "py/game2048"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("index.html", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    return folder


@strategies.composite
def boards(draw, heights=(1, 6), widths=(1, 6), largest=5):
    height = draw(strategies.integers(*heights))
    width = draw(strategies.integers(*widths))
    tiles = strategies.sampled_from([0, 0, *(2**power for power in range(1, largest + 1))])
    return Board([[draw(tiles) for _ in range(width)] for _ in range(height)])


def transposed(board):
    return Board(tuple(zip(*board.rows, strict=True)))


def mirrored(board):
    return Board(tuple(row[::-1] for row in board.rows))


def outcome(game):
    return [str(game.board), game.score, game.cursor, game.length]

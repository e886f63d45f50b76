"""The game open in this tab. Every change to it passes through here and is saved."""

import os
import time

from ..board import Direction
from ..errors import InputError
from ..game import Game, Setup
from ..rules import Position
from ..saves.entry import Entry, Metadata, Origin
from ..saves.library import Library
from ..saves.profile import Profile, category
from ..saves.store import Store


def random_name() -> str:
    """For a new game's seed, or its id."""
    return os.urandom(5).hex()


def new_entry(game: Game, origin: Origin = Origin.OWN, assisted: bool = False) -> Entry:
    if origin is Origin.OWN and game.setup.start:
        origin = Origin.POSITION
    return Entry(random_name(), game, Metadata(origin, assisted, game.is_won(), int(time.time())))


def branch(entry: Entry, assisted: bool = False) -> Entry:
    """A new game that shares this one's moves up to its cursor."""
    origin = Origin.OWN if entry.metadata.origin is Origin.DAILY else entry.metadata.origin
    copy = new_entry(entry.game.cut(), origin, assisted or entry.metadata.assisted)
    return copy._replace(metadata=copy.metadata._replace(copied=True))


class Session:
    """`store` is shared by all tabs. `tab` is this tab's own, and outlives a reload."""

    def __init__(self, store: Store, tab: Store) -> None:
        self.store, self._tab = store, tab
        self.library, self.profile = Library(store), Profile(store)
        self.problem: InputError | None = None  # why the last game could not be resumed
        self.previous_id: str | None = None  # the way back from a new game
        self.best = 0
        self.is_celebrating = False  # the win is on show, and moves wait for Keep going
        self._stored_text: str | None = None  # what this tab last read or wrote
        self._stored_checkpoints: tuple[Position, ...] = ()
        self._is_current = False  # whether both stores name this game as the one to resume
        self.entry = self._resumed() or new_entry(Game.new(Setup(random_name())))
        self._adopt(self.entry)
        self._save()

    @property
    def game(self) -> Game:
        return self.entry.game

    def move(self, direction: Direction) -> bool:
        """Returns whether anything moved."""
        if self.is_celebrating or (game := self.game.play(direction)) is self.game:
            return False
        self._change(game, copied=False)
        return True

    def seek(self, by: int) -> bool:
        """Undo or redo. Returns whether there was a move to take."""
        if not 0 <= self.game.cursor + by <= self.game.length:
            return False
        self._change(self.game.seek(self.game.cursor + by), self.entry.metadata.copied)
        return True

    def mark_assisted(self) -> None:
        """Help after undoing a loss goes to a copy, so that the finished game keeps its result."""
        entry = self.entry
        if entry.metadata.assisted:
            return
        if entry.metadata.counts and (finished := self._finished()):
            self._change(finished, copied=False)
            self.open(branch(entry, assisted=True))
        else:
            self.entry = entry._replace(metadata=entry.metadata._replace(assisted=True))
            self._save()

    def open(self, entry: Entry) -> None:
        """Switch games. The old one stays in the library, unless it was a deal never played."""
        old = self.entry
        if old.id != entry.id and self.library.text(old.id) is not None:
            if old.metadata.is_worth_keeping(old.game.length):
                self.previous_id = old.id
            elif not self._was_changed_elsewhere():
                self.library.delete(old.id)
        if self.previous_id == entry.id:
            self.previous_id = None
        self._adopt(entry)
        self._save()

    def delete(self, game_id: str) -> dict[str, str]:
        """Returns what `library.restore` needs. A new game takes the place of the open one."""
        removed = self.library.delete(game_id)
        if game_id == self.previous_id:
            self.previous_id = None
        if game_id == self.entry.id:
            self.open(new_entry(Game.new(self.next_setup())))
        return removed

    def next_setup(self) -> Setup:
        """A fresh deal with the open game's shape and rules."""
        setup = self.game.setup
        return Setup(random_name(), setup.shape, setup.rules)

    def catch_up(self) -> bool:
        """Take in what another tab, or an import, has stored. Returns whether the game changed."""
        has_unsaved_moves = not self.store.is_saving
        self.profile.reload()
        self.best = self.profile.best(category(self.game.setup))
        self._is_current = False
        if not self._was_changed_elsewhere():
            return False
        if has_unsaved_moves:
            self._save()  # under a new id
            return False
        try:
            self._adopt(self.library.load(self.entry.id))
        except InputError:
            return False  # the next move will be saved under a new id
        return True

    def _finished(self) -> Game | None:
        """The game with its undone moves redone, if they end it."""
        try:
            game = self.game.seek(self.game.length)
        except InputError:
            return None
        return game if game.is_over() else None

    def _resumed(self) -> Entry | None:
        named = [name for store in (self._tab, self.store) if (name := store.get("current"))]
        for game_id in named:
            if entry := self._readable(game_id):
                return entry
        if named and not named[-1].replace("-", "").isalnum():
            self.profile.keep_damaged("current", named[-1])
        if self.problem:
            return None
        return next(filter(None, map(self._readable, self.library.summaries()[0])), None)

    def _readable(self, game_id: str) -> Entry | None:
        try:
            return None if self.library.text(game_id) is None else self.library.load(game_id)
        except InputError as error:
            self.problem = error
            return None

    def _adopt(self, entry: Entry) -> None:
        self.entry = entry
        self._stored_text = self.library.text(entry.id)
        self._stored_checkpoints = entry.game.checkpoints
        self.is_celebrating = self._is_current = False
        self.best = self.profile.best(category(entry.game.setup))

    def _was_changed_elsewhere(self) -> bool:
        return self.library.text(self.entry.id) not in (self._stored_text, None)

    def _change(self, game: Game, copied: bool) -> None:
        origin, assisted, celebrated, _, _ = self.entry.metadata
        self.is_celebrating = not celebrated and game.is_won()
        metadata = Metadata(
            origin, assisted, celebrated or self.is_celebrating, int(time.time()), copied
        )
        self.entry = Entry(self.entry.id, game, metadata)
        self._save()
        if game.score > self.best and metadata.counts:
            self.best = self.profile.raise_best(category(game.setup), game.score)

    def _save(self) -> None:
        text = self.library.text(self.entry.id)
        if text is None or text != self._stored_text:
            self._stored_checkpoints, self._is_current = (), False
            if text is not None:  # another tab moved first: keep its game and this one
                self.entry = self.entry._replace(id=random_name())
        self._stored_text = self.library.save(self.entry, self._stored_checkpoints)
        self._stored_checkpoints = self.game.checkpoints
        if not self._is_current:
            self.store.set("current", self.entry.id)
            self._tab.set("current", self.entry.id)
            self._is_current = True

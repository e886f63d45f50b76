"""The game open in this tab. Every change to it is a method here, and is saved."""

from collections.abc import Callable
from contextlib import suppress

from ..board import Board, Shape
from ..entry import Entry, Metadata, Origin
from ..errors import InputError
from ..game import USUAL_SHAPE, Game, Setup
from ..moves import Move
from ..rules import CLASSIC, Rules
from ..saves import Saves
from ..saves.autosave import Autosave
from ..saves.bests import category
from ..saves.library import RawGame
from .tasks import Clock


class Session:
    """`random_name` gives each new game its seed and its id."""

    _entry: Entry
    _best: int
    _is_celebrating: bool

    def __init__(self, saves: Saves, clock: Clock, random_name: Callable[[], str]) -> None:
        self._library, self._bests = saves.library, saves.bests
        self._clock, self._random_name = clock, random_name
        self._autosave = Autosave(saves, random_name)
        self._previous_id: str | None = None
        self._deleted: list[RawGame] = []
        self._switch_to(self._autosave.last_game() or self.new_entry(Game.new(self.fresh_setup())))

    @property
    def entry(self) -> Entry:
        return self._entry

    @property
    def game(self) -> Game:
        return self._entry.game

    @property
    def best(self) -> int:
        """For the open game's shape and rules."""
        return self._best

    @property
    def is_celebrating(self) -> bool:
        """The win is on show, and moves wait for `keep_going`."""
        return self._is_celebrating

    @property
    def previous_id(self) -> str | None:
        """The way back from a new game."""
        return self._previous_id

    @property
    def problem(self) -> InputError | None:
        """Why the last game could not be resumed."""
        return self._autosave.problem

    @property
    def deleted_count(self) -> int:
        """How many games `restore` could bring back."""
        return len(self._deleted)

    def move(self, move: Move) -> bool:
        """Returns whether it was made."""
        before = self._entry.game
        if self._is_celebrating or (game := before.play(move)) is before:
            return False
        self._change(game, copied=False)
        return True

    def seek(self, by: int) -> bool:
        """Undo or redo. Returns whether there was a move to take."""
        if not 0 <= self.game.cursor + by <= self.game.length:
            return False
        self._change(self.game.seek(self.game.cursor + by), self._entry.metadata.copied)
        return True

    def keep_going(self) -> None:
        self._is_celebrating = False

    def mark_assisted(self) -> None:
        """Help after undoing a loss goes to a copy, so that the finished game keeps its result."""
        entry = self._entry
        if entry.metadata.assisted:
            return
        if entry.metadata.counts and (finished := _redone_to_its_end(entry.game)):
            self._change(finished, copied=False)
            self.open(self.branch(entry, assisted=True))
        else:
            marked = entry._replace(metadata=entry.metadata._replace(assisted=True))
            self._entry = self._autosave.save(marked)

    def open(self, entry: Entry) -> None:
        """Switch games. The old one stays in the library, unless it was a deal never played."""
        if entry.id != self._entry.id and self._autosave.leave(self._entry):
            self._previous_id = self._entry.id
        if self._previous_id == entry.id:
            self._previous_id = None
        self._switch_to(entry)

    def delete(self, game_id: str) -> None:
        """A new game takes the place of the open one."""
        self._deleted.append(self._library.delete(game_id))
        if game_id == self._previous_id:
            self._previous_id = None
        if game_id == self._entry.id:
            self.open(self.new_entry(Game.new(self.next_setup())))

    def restore(self) -> None:
        """Bring back the game that was deleted last."""
        self._library.restore(self._deleted.pop())

    def catch_up(self) -> bool:
        """Take in what another tab, or an import, has stored. Returns whether the game changed."""
        before = self._entry.game
        self._entry = self._autosave.catch_up(self._entry)
        self._best = self._bests.get(category(self.game.setup))
        if self.game is before:
            return False
        self._is_celebrating = False
        return True

    def fresh_setup(
        self, shape: Shape = USUAL_SHAPE, rules: Rules = CLASSIC, start: Board | None = None
    ) -> Setup:
        return Setup(self._random_name(), shape, rules, start)

    def next_setup(self) -> Setup:
        """A fresh deal with the open game's shape and rules."""
        return self.fresh_setup(self.game.setup.shape, self.game.rules)

    def new_entry(self, game: Game, origin: Origin = Origin.OWN, assisted: bool = False) -> Entry:
        """It joins the library when it is opened."""
        if origin is Origin.OWN and game.setup.start:
            origin = Origin.POSITION
        metadata = Metadata(origin, assisted, celebrated=game.is_won(), played=int(self._clock()))
        return Entry(self._random_name(), game, metadata)

    def branch(self, entry: Entry, assisted: bool = False) -> Entry:
        """A new game that shares this one's moves up to its cursor."""
        origin = Origin.OWN if entry.metadata.origin is Origin.DAILY else entry.metadata.origin
        copy = self.new_entry(entry.game.cut(), origin, assisted or entry.metadata.assisted)
        return copy._replace(metadata=copy.metadata._replace(copied=True))

    def stored_entry(self, game_id: str) -> Entry:
        """Raises InputError if it cannot be read."""
        return self._library.load(game_id)

    def shared_entry(self, game_id: str, game: Game, assisted: bool) -> Entry:
        """Opening one link twice adds one game, unless the player has played on from it."""
        entry = self.new_entry(game, Origin.SHARED, assisted)
        if game_id not in self._library:
            return entry._replace(id=game_id)
        with suppress(InputError):  # a damaged copy is left as it is
            if (stored := self._library.load(game_id)).game.record == game.record:
                return stored
        return entry

    def _switch_to(self, entry: Entry) -> None:
        self._autosave.track(entry)
        self._is_celebrating = False
        self._best = self._bests.get(category(entry.game.setup))
        self._entry = self._autosave.save(entry)

    def _change(self, game: Game, copied: bool) -> None:
        old = self._entry.metadata
        self._is_celebrating = not old.celebrated and game.is_won()
        metadata = old._replace(
            celebrated=old.celebrated or self._is_celebrating,
            played=int(self._clock()),
            copied=copied,
        )
        self._entry = self._autosave.save(Entry(self._entry.id, game, metadata))
        if game.score > self._best and metadata.counts:
            self._best = self._bests.raise_to(category(game.setup), game.score)


def _redone_to_its_end(game: Game) -> Game | None:
    """The game with its undone moves redone, if they end it."""
    try:
        redone = game.seek(game.length)
    except InputError:
        return None
    return redone if redone.is_over() else None

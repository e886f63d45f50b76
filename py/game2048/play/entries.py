"""New entries: a game of one's own, a branch, someone else's game, and a try at beating it."""

from collections.abc import Callable
from contextlib import suppress

from ..entry import Entry, Metadata, Origin, Side
from ..errors import InputError
from ..game import Game, Setup
from ..rules import PowerUps
from ..saves import Saves
from .daily import day_of
from .tasks import Clock

SHARED = "shared-"  # begins the id of someone else's game, as their link or file gave it


def is_someone_elses(entry: Entry) -> bool:
    return entry.id.startswith(SHARED)


def is_on_the_clock(entry: Entry) -> bool:
    """A timed game of the player's own, which takes no undo and no help."""
    return entry.game.setup.is_timed and not is_someone_elses(entry)


def bar_name(entry: Entry) -> str:
    """Of the bar that the game has by its board. Empty for none."""
    if is_someone_elses(entry):
        return "shared"
    setup = entry.game.setup
    return "timed" if setup.is_timed else "powerups" if isinstance(setup.rules, PowerUps) else ""


def has_beaten_rival(entry: Entry) -> bool:
    return entry.metadata.rival is not None and entry.game.score > entry.metadata.rival.score


def as_side(entry: Entry) -> Side:
    _, game, metadata = entry
    return Side(game.score, game.largest, game.cursor, game.record.elapsed, metadata.assisted)


class Entries:
    """Each joins the library when it is opened. `random_name` gives seeds and ids."""

    def __init__(self, saves: Saves, clock: Clock, random_name: Callable[[], str]) -> None:
        self._library, self._days = saves.library, saves.days
        self._clock, self._random_name = clock, random_name

    def new(self, game: Game, origin: Origin = Origin.OWN, assisted: bool = False) -> Entry:
        if origin is Origin.OWN and game.setup.start:
            origin = Origin.POSITION
        day = day_of(game.setup, Metadata(origin))
        is_second_try = day and day in self._days.played()  # the first try's undos are not known
        undos = None if game.length or is_second_try else 0
        metadata = Metadata(origin, assisted, game.is_won(), int(self._clock()), undos=undos)
        return Entry(self._random_name(), game, metadata)

    def branch(self, entry: Entry, assisted: bool = False) -> Entry:
        """A new game that shares this one's moves up to its cursor. Going back is an undo."""
        _, game, parent = entry
        origin = Origin.OWN if parent.origin is Origin.DAILY else parent.origin
        if origin is Origin.OWN and game.setup.is_timed:
            origin = Origin.UNTIMED
        copy = self.new(game.cut().untimed(), origin, assisted or parent.assisted)
        is_halfway = 2 * sum(map(sum, game.board.rows)) >= game.rules.goal
        metadata = copy.metadata._replace(
            copied=True,
            undos=None if parent.undos is None else parent.undos + (game.cursor < game.length),
            shares_win=is_halfway or game.is_won(),
        )
        return copy._replace(metadata=metadata)

    def shared(self, check: str, game: Game, assisted: bool) -> Entry:
        """One link is one game, however often it is opened. `check` is the link's checksum."""
        game_id = SHARED + check
        while game_id in self._library:  # an earlier release let a player alter it
            with suppress(InputError):
                stored = self._library.load(game_id)
                if stored.game.record == game.record and stored.metadata.assisted == assisted:
                    return stored
            game_id += "-2"
        metadata = self.new(game, Origin.SHARED, assisted).metadata
        return Entry(game_id, game, metadata._replace(clock=game.record.elapsed))

    def challenge(self, entry: Entry) -> Entry:
        """Someone else's deal, with their result as the target, or another try at that."""
        with suppress(InputError):  # as it was shared, and not where an undo has left it
            entry = self._library.load(entry.id)
        setup = entry.game.setup
        if setup.is_imported:  # its tiles fit only its own moves
            setup = Setup(self._random_name(), setup.shape)
        new = self.new(Game.new(setup))
        rival = entry.metadata.rival or as_side(entry)
        return new._replace(metadata=new.metadata._replace(rival=rival))

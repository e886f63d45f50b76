"""New entries: one's own game, a branch, the coach's copy, a friend's game and a try at it."""

from collections.abc import Callable
from contextlib import suppress

from ..entry import Entry, Metadata, Origin, Side
from ..errors import InputError
from ..game import Game, Setup
from ..rules import PowerUps
from ..saves import Saves
from .daily import daily_setup, today
from .tasks import Clock

SHARED = "shared-"  # begins the id of someone else's game, as their link or file gave it
NEW_TILES = "versus:"  # begins the seed of a try at beating a game whose tiles no seed deals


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


def has_rivals_tiles(entry: Entry) -> bool:
    """Whether a try at beating someone else's game has the deal that they had."""
    return not entry.game.setup.seed.startswith(NEW_TILES)


def has_beaten_rival(entry: Entry) -> bool:
    return entry.metadata.rival is not None and entry.game.score > entry.metadata.rival.score


def as_side(entry: Entry) -> Side:
    _, game, metadata = entry
    return Side(game.score, game.largest, game.cursor, game.record.elapsed, metadata.was_helped)


class Entries:
    """Each joins the library when it is opened. `random_name` gives seeds and ids."""

    def __init__(self, saves: Saves, clock: Clock, random_name: Callable[[], str]) -> None:
        self._library, self._days = saves.library, saves.days
        self._clock, self._random_name = clock, random_name

    def new(self, game: Game, origin: Origin = Origin.OWN, assisted: bool = False) -> Entry:
        if origin is Origin.OWN and game.setup.start:
            origin = Origin.POSITION
        undos = None if game.length else 0
        metadata = Metadata(origin, assisted, game.is_won(), int(self._clock()), undos=undos)
        return Entry(self._random_name(), game, self.dated(game, metadata))

    def dated(self, game: Game, metadata: Metadata) -> Metadata:
        """Until its first move, a game is the daily game just when it has today's deal."""
        if game.length or metadata.origin not in (Origin.OWN, Origin.DAILY):
            return metadata
        if game.setup != daily_setup(day := today(self._clock())):
            return metadata._replace(origin=Origin.OWN)
        is_second_try = day in self._days.played()  # it knows the tiles, as an undo would
        return metadata._replace(origin=Origin.DAILY, undos=None if is_second_try else 0)

    def branch(self, entry: Entry, hints: int = 0) -> Entry:
        """A new game that shares this one's moves up to its cursor. Going back is an undo."""
        _, game, parent = entry
        origin = Origin.OWN if parent.origin is Origin.DAILY else parent.origin
        if origin is Origin.OWN and game.setup.is_timed:
            origin = Origin.UNTIMED
        copy = self.new(game.cut().untimed(), origin, parent.assisted)
        is_halfway = 2 * sum(map(sum, game.board.rows)) >= game.rules.goal
        metadata = copy.metadata._replace(
            copied=True,
            undos=None if parent.undos is None else parent.undos + (game.cursor < game.length),
            hints=parent.hints + hints,
            shares_win=is_halfway or game.is_won(),
            parent=parent.parent,
        )
        return copy._replace(metadata=metadata)

    def for_coach(self, entry: Entry) -> Entry:
        """The copy that autoplay plays. It counts for nothing."""
        copy = self.new(entry.game.cut().untimed(), Origin.COACH, assisted=True)
        return copy._replace(metadata=copy.metadata._replace(undos=None, parent=entry.id))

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
        is_rematch_on_new_tiles = entry.metadata.rival and not has_rivals_tiles(entry)
        if setup.is_imported or is_rematch_on_new_tiles:  # an import's tiles fit only its own moves
            setup = Setup(NEW_TILES + self._random_name(), setup.shape)
        new = self.new(Game.new(setup))
        rival = entry.metadata.rival or (as_side(entry) if entry.game.cursor else None)
        return new._replace(metadata=new.metadata._replace(rival=rival))

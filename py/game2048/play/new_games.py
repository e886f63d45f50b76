"""New saved games: one's own, a branch, the coach's copy, a friend's game and a try at it."""

from collections.abc import Callable
from contextlib import suppress

from ..errors import InputError
from ..game import Game, Setup
from ..saved_game import SHARED, Metadata, Origin, SavedGame
from ..saves import Saves
from .daily import daily_setup, today

NEW_TILES = "versus:"  # begins the seed of a try at beating a game whose tiles no seed deals

Clock = Callable[[], float]  # seconds since 1970


def has_rivals_tiles(saved: SavedGame) -> bool:
    """Whether a try at beating someone else's game has the deal that they had."""
    return not saved.game.setup.seed.startswith(NEW_TILES)


class NewGames:
    """Makes saved games, which join the library when they are opened."""

    def __init__(self, saves: Saves, clock: Clock, random_name: Callable[[], str]) -> None:
        self._library = saves.library
        self._days = saves.days
        self._clock = clock
        self._random_name = random_name

    def new(self, game: Game, origin: Origin = Origin.OWN, assisted: bool = False) -> SavedGame:
        if origin is Origin.OWN and game.setup.start:
            origin = Origin.POSITION
        undos = None if game.length else 0
        metadata = Metadata(origin, assisted, game.is_won(), int(self._clock()), undos=undos)
        return SavedGame(self._random_name(), game, self.dated(game, metadata))

    def guided(self) -> SavedGame:
        """A new classic game that the coach watches."""
        new = self.new(Game.new(Setup(self._random_name())))
        return new._replace(metadata=new.metadata._replace(is_guided=True))

    def dated(self, game: Game, metadata: Metadata) -> Metadata:
        """Mark an unplayed game as the daily game if it has today's deal, and unmark it if not."""
        if game.length or metadata.origin not in (Origin.OWN, Origin.DAILY):
            return metadata
        if game.setup != daily_setup(day := today(self._clock())):
            return metadata._replace(origin=Origin.OWN)
        is_second_try = day in self._days.played()  # it knows the tiles, as an undo would
        return metadata._replace(origin=Origin.DAILY, undos=None if is_second_try else 0)

    def branch(self, saved: SavedGame, hints: int = 0) -> SavedGame:
        """A new game that shares this one's moves up to its cursor. Going back is an undo."""
        _, game, parent = saved
        origin = Origin.OWN if parent.origin is Origin.DAILY else parent.origin
        if origin is Origin.OWN and not game.rules.allows_help:  # so the copy must not be ranked
            origin = Origin.POSITION if game.rules.plain is game.rules else Origin.UNTIMED
        copy = self.new(game.cut().untimed(), origin, parent.assisted)
        is_halfway = 2 * sum(map(sum, game.board.rows)) >= game.goal
        metadata = copy.metadata._replace(
            copied=True,
            undos=None if parent.undos is None else parent.undos + (game.cursor < game.length),
            hints=parent.hints + hints,
            shares_win=is_halfway or game.is_won(),
            parent=parent.parent,
            is_guided=parent.is_guided,
        )
        return copy._replace(metadata=metadata)

    def for_coach(self, saved: SavedGame) -> SavedGame:
        """The copy that autoplay plays. It counts for nothing."""
        copy = self.new(saved.game.cut().untimed(), Origin.COACH, assisted=True)
        return copy._replace(metadata=copy.metadata._replace(undos=None, parent=saved.id))

    def shared(self, check: str, game: Game, assisted: bool) -> SavedGame:
        """Someone else's game, which is stored once however often it is opened.

        `check` is the checksum of its link. Each version of a link has another, so a game that is
        already here is found by its moves.
        """
        for game_id in self._library.ids(SHARED):
            with suppress(InputError):
                if self._library.summary(game_id).setup == game.setup:
                    stored = self._library.load(game_id)
                    if (stored.game.record, stored.metadata.assisted) == (game.record, assisted):
                        return stored
        game_id = SHARED + check
        while game_id in self._library:  # a damaged or altered game has the name
            game_id += "-2"
        metadata = self.new(game, Origin.SHARED, assisted).metadata
        return SavedGame(game_id, game, metadata._replace(clock=game.record.elapsed))

    def challenge(self, saved: SavedGame) -> SavedGame:
        """Someone else's deal, with their result as the target, or another try at that."""
        with suppress(InputError):  # as it was shared, and not where an undo has left it
            saved = self._library.load(saved.id)
        setup = saved.game.setup
        is_rematch_on_new_tiles = saved.metadata.rival and not has_rivals_tiles(saved)
        if setup.is_imported or is_rematch_on_new_tiles:  # an import's tiles fit only its own moves
            setup = Setup(NEW_TILES + self._random_name(), setup.shape)
        new = self.new(Game.new(setup))
        rival = saved.metadata.rival or (saved.as_rival() if saved.game.cursor else None)
        return new._replace(metadata=new.metadata._replace(rival=rival))

"""The game open in this tab. Every change to it is a method here, and is saved."""

from collections.abc import Callable
from contextlib import suppress

from ..board import Direction
from ..errors import InputError
from ..game import Game, Record
from ..moves import Move
from ..saved_game import Metadata, Origin, SavedGame
from ..saves import Saves
from ..saves.autosave import Autosave
from ..saves.bests import category
from .choice import Choice, GameKind
from .daily import day_of
from .ladder import TILES, record_firsts
from .move_events import MoveEvent, event_for
from .new_games import Clock, NewGames


class Referee:
    """A mode's say in the open game, beyond its rules. This one lets everything pass."""

    is_pausing = False  # meanwhile no move is taken

    def amend(self, before: Game, after: SavedGame) -> SavedGame:
        """What to save for the move that has just been made."""
        return after

    def follow(self) -> None:
        """Called when the open game has changed, or is another."""

    def leave(self) -> None:
        """Called before the player opens another game."""


class Session:
    """The open game. `random_name` gives each new game its seed and its id."""

    saved: SavedGame
    best: int  # the best score for the open game's shape and rules
    is_celebrating: bool  # the win is on show, and moves wait for `keep_going`
    _best_to_beat: int  # as the game was opened, if another game made it; otherwise 0
    _own_best: int  # the highest score with which this game has raised the best
    _hints: int  # taken in someone else's game, which must not be marked
    _hinted: Record | None  # where the last hint was taken

    def __init__(self, saves: Saves, clock: Clock, random_name: Callable[[], str]) -> None:
        self._saves = saves
        self._clock = clock
        self._random_name = random_name
        self.new_games = NewGames(saves, clock, random_name)
        self.autosave = Autosave(saves, clock, random_name)
        self.choice = Choice(saves.settings)
        self.referee = Referee()
        self.previous_id: str | None = None  # the way back from a new game
        self._switch_to(self.autosave.last_game() or self._deal(self.choice.kind or GameKind()))

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def has_new_best(self) -> bool:
        """Whether this game, since it was opened, has passed a best that another made."""
        return 0 < self._best_to_beat < self._own_best == self.best

    @property
    def own_game_id(self) -> str | None:
        """While the coach's copy is open: the game that it was made from, unless that is gone."""
        parent = self.saved.metadata.parent
        return parent if parent and parent in self._saves.library else None

    def move(self, move: Move) -> MoveEvent | None:
        """Make the move if it is allowed, and return what it did."""
        before = self.saved
        game = before.game.play(move)
        if game is before.game or self.is_celebrating or self.referee.is_pausing:
            return None
        had_best = self.has_new_best
        if before.is_someone_elses:  # their game stays as it is, and the move goes into a copy
            self.open(self.new_games.branch(before, self._hints))
            game = game.untimed()
        metadata = self.saved.metadata
        if not before.game.length:
            metadata = self.new_games.dated(before.game, metadata)
        if metadata.copied:
            metadata = metadata._replace(copied=False)
        _, game, metadata = self.referee.amend(
            before.game, SavedGame(self.saved.id, game, metadata)
        )
        self._change(game, metadata)
        if metadata.origin is Origin.DAILY and (not before.game.length or game.is_over()):
            self._record_day(self.saved, with_result=game.is_over())
        if game.score - before.game.score >= TILES[0] and game.largest > before.game.largest:
            record_firsts(self._saves.firsts, self.saved)
        is_best = self.has_new_best and not had_best
        is_best |= self.saved.has_beaten_target and not before.has_beaten_target
        return event_for(before.game, game, self.is_celebrating, is_best)

    def coach_move(self, direction: Direction) -> MoveEvent | None:
        """Make the move in the coach's copy, so that the player's own game stays as it is."""
        if self.saved.metadata.origin is not Origin.COACH:
            self._switch_to(self.new_games.for_coach(self.saved))
        return self.move(direction)

    def seek(self, by: int) -> bool:
        """Undo or redo. Returns whether there was a move to take."""
        _, before, metadata = self.saved
        if not (self.saved.allows_help and 0 <= before.cursor + by <= before.length):
            return False
        game = before.seek(before.cursor + by)
        if self.saved.is_someone_elses:  # only looking, so nothing is stored
            self._take_up(self.saved._replace(game=game))
        else:
            self._change(game, metadata.after_undo(before) if by < 0 else metadata)
        return True

    def keep_going(self) -> None:
        self.is_celebrating = False
        self.referee.follow()

    def count_hint(self) -> None:
        """Mark the game as having had a hint. Asking again about one board is the same hint."""
        if self.game.record == self._hinted:
            return
        self._hinted = self.game.record
        if self.saved.is_someone_elses:
            self._hints += 1
        else:
            self.save_metadata(self.saved.metadata.after_hint(self.game))

    def save_metadata(self, metadata: Metadata) -> None:
        self.saved = self.autosave.save(self.saved._replace(metadata=metadata))

    def recover(self) -> None:
        """Rebuild the open game from its moves, as they do not lead to its stored board."""
        self._take_up(self.autosave.recover(self.saved))

    def next_game(self) -> SavedGame:
        """A new game of the kind that the player has chosen."""
        return self._deal(self.choice.after(self.saved))

    def load(self, game_id: str) -> SavedGame:
        """A stored game. Raises InputError if it is gone or cannot be read."""
        self._saves.heads.settle_all(self._clock())
        return self.autosave.load(game_id)

    def open(self, saved: SavedGame) -> None:
        """Switch games. The old one stays in the library, unless it was a deal never played."""
        self.referee.leave()
        if saved.id != self.saved.id and self.autosave.leave(self.saved):
            if self.choice.kind is None:
                self.choice.follow(self.saved)
            self.previous_id = self.own_game_id or self.saved.id
        if self.previous_id == saved.id:
            self.previous_id = None
        self._switch_to(saved)
        self.choice.follow(saved)

    def delete(self, game_id: str) -> None:
        """Move a game to the trash. If it is the open one, a new game takes its place."""
        with suppress(InputError):
            self._record_day(self._saves.library.load(game_id))
        self._saves.trash.delete(self._saves.library.raw(game_id), self._clock())
        if game_id == self.previous_id:
            self.previous_id = None
        if game_id == self.saved.id:
            self.open(self.next_game())

    def catch_up(self) -> bool:
        """Take in what another tab, or an import, has stored. Returns whether the game changed."""
        before = self.game
        self._saves.bests.restore_own()
        self.saved = self.autosave.catch_up(self.saved)
        self.best = self._saves.bests.get(category(self.game.setup))
        if self.game is not before:
            self._take_up(self.saved)
        return self.game is not before

    def _deal(self, kind: GameKind) -> SavedGame:
        return self.new_games.new(Game.new(kind.setup(self._random_name())))

    def _record_day(self, saved: SavedGame, with_result: bool = True) -> None:
        _, game, metadata = saved
        if game.length and (day := day_of(game.setup, metadata)):
            self._saves.days.record(day, metadata.result_of(game) if with_result else None)

    def _switch_to(self, saved: SavedGame) -> None:
        self._hints = self._own_best = 0
        self._hinted = None
        self.best = self._saves.bests.get(category(saved.game.setup))
        result = saved.metadata.result_of(saved.game)
        self._best_to_beat = 0 if result and result.score >= self.best else self.best
        self._take_up(self.autosave.open(saved))

    def _take_up(self, saved: SavedGame, is_celebrating: bool = False) -> None:
        self.saved = saved
        self.is_celebrating = is_celebrating
        self.referee.follow()

    def _change(self, game: Game, metadata: Metadata) -> None:
        is_new_win = not metadata.celebrated and game.is_won()
        celebrated = metadata.celebrated or is_new_win
        metadata = metadata._replace(celebrated=celebrated, played=int(self._clock()))
        self._take_up(self.autosave.save(SavedGame(self.saved.id, game, metadata)), is_new_win)
        if game.score > self.best and metadata.is_ranked:
            self.best = self._saves.bests.raise_to(category(game.setup), game.score)
            self._own_best = game.score

"""Keeps one tab's open game stored, without writing over what another tab has played.

A tab remembers the summary that it last read or wrote. If storage holds a different one, another
tab has changed the game. This tab then takes that game, or, if it has moves of its own, saves them
under a new id.
"""

from collections.abc import Callable

from ..entry import Entry
from ..errors import InputError
from ..moves import Moves
from . import Saves


class Autosave:
    def __init__(self, saves: Saves, new_id: Callable[[], str]) -> None:
        self._saves, self._library, self._new_id = saves, saves.library, new_id
        self.problem: InputError | None = None  # why the last game could not be resumed
        self._stored_summary: str | None = None  # as this tab last read or wrote it
        self._stored_moves = Moves()
        self._is_bookmarked = False

    def last_game(self) -> Entry | None:
        """The bookmarked game. If that is gone, rather than damaged, the one last played."""
        bookmarks = self._saves.bookmarks
        if entry := self._first_readable(bookmarks.current_ids()):
            return entry
        bookmarks.keep_if_damaged()
        if self.problem:
            return None
        return self._first_readable(list(self._library.summaries()))

    def track(self, entry: Entry) -> None:
        """Begin on a game that is new, or is as the library holds it."""
        self._stored_summary = self._library.summary_text(entry.id)
        self._stored_moves = entry.game.record.moves
        self._is_bookmarked = False

    def save(self, entry: Entry) -> Entry:
        """Returns the entry, which has a new id if another tab moved first."""
        found = self._library.summary_text(entry.id)
        if found is None or found != self._stored_summary:
            self._stored_moves, self._is_bookmarked = Moves(), False
            if found is not None:
                entry = entry._replace(id=self._new_id())
        self._stored_summary = self._library.save(entry, self._stored_moves)
        self._stored_moves = entry.game.record.moves
        if not self._is_bookmarked:
            self._saves.bookmarks.set_current(entry.id)
            self._is_bookmarked = True
        return entry

    def leave(self, entry: Entry) -> bool:
        """Returns whether the game is one to come back to. A deal never played is deleted."""
        if entry.id not in self._library:
            return False
        is_kept = entry.metadata.is_worth_keeping(entry.game.length)
        if not (is_kept or self._was_changed_elsewhere(entry)):
            self._library.delete(entry.id)
        return is_kept

    def catch_up(self, entry: Entry) -> Entry:
        """The entry that this tab should hold, now that something else has written to storage."""
        has_unsaved_moves = not self._saves.is_saving
        self._is_bookmarked = False
        if not self._was_changed_elsewhere(entry):
            return entry
        if has_unsaved_moves:
            return self.save(entry)
        try:
            theirs = self._library.load(entry.id)
        except InputError:
            return entry  # its next move will be saved under a new id
        self.track(theirs)
        return theirs

    def _was_changed_elsewhere(self, entry: Entry) -> bool:
        return self._library.summary_text(entry.id) not in (self._stored_summary, None)

    def _first_readable(self, ids: list[str]) -> Entry | None:
        for game_id in filter(self._library.__contains__, ids):
            try:
                return self._library.load(game_id)
            except InputError as error:
                self.problem = error
        return None

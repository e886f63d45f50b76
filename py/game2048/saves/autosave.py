"""Keeps one tab's open game stored, whatever other tabs do to it. `heads.py` says how."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum

from ..entry import Edits, Entry
from ..errors import InputError
from ..formats.saves import write_summary
from ..moves import Moves
from ..steps import finish
from . import Saves
from .merging import last_edits, with_edit
from .recovery import recover, recover_blocks


class News(Enum):
    """What the player should be told. Each value names a message."""

    FORKED = "forked"
    RECOVERED = "recovered"


class Autosave:
    def __init__(self, saves: Saves, clock: Callable[[], float], new_id: Callable[[], str]) -> None:
        self._saves, self._library, self._heads = saves, saves.library, saves.heads
        self._clock, self._new_id = clock, new_id
        self.problem: InputError | None = None  # why the last game could not be resumed
        self.news: News | None = None  # until it is told
        self._stored_summary: str | None = None  # as this tab last read or wrote it
        self._stored_moves = Moves()
        self._sitting = ""  # the name under which this tab's edits of the game are counted
        self._edits_before: Edits | None = None
        self._is_bookmarked = False

    def last_game(self) -> Entry | None:
        """The bookmarked game. If that is gone, rather than damaged, the one last played."""
        self._heads.settle_all(self._clock())
        bookmarks = self._saves.bookmarks
        if entry := self._first_readable(bookmarks.current_ids()):
            return entry
        bookmarks.keep_if_damaged()
        if self.problem:
            return None
        return self._first_readable(list(finish(self._library.summaries())))

    def load(self, game_id: str) -> Entry:
        """Or as much of it as can be recovered. Raises InputError if that is nothing."""
        try:
            return self._library.load(game_id)
        except InputError as error:
            if error.code == "newer_format":
                raise
        entry, self.news = recover_blocks(self._saves, game_id), News.RECOVERED
        return entry

    def recover(self, entry: Entry) -> Entry:
        """For the open game, when its moves do not lead to its board."""
        entry, self.news = recover(self._saves, entry), News.RECOVERED
        self._track(entry)
        return entry

    def open(self, entry: Entry) -> Entry:
        """Begin on a game that is new, or is as the library holds it."""
        self._track(entry)
        if self._stored_summary is None:
            return self.save(entry)
        self._library.fetch(entry.id)
        self._bookmark(entry)
        return entry

    def save(self, entry: Entry) -> Entry:
        """Returns the entry, which has a new id if another tab moved first."""
        found = self._library.summary_text(entry.id)
        if self._stored_summary:
            self._heads.remove(entry.id, self._stored_summary)
        if found is None or found != self._stored_summary:
            self._stored_moves, self._is_bookmarked = Moves(), False
            if found is not None:
                self.news = News.FORKED
                entry = Entry(self._new_id(), entry.game, entry.metadata._replace(shares_win=True))
        if entry.game.length:
            self._sitting = self._sitting or self._new_id()
            entry = with_edit(entry, self._edits_before, self._sitting)
        text = write_summary(entry.game, entry.metadata)
        self._library.save_blocks(entry, self._stored_moves)
        if entry.game.length:
            self._heads.add(entry.id, text)
        self._library.save_summary(entry.id, text)
        self._stored_summary, self._stored_moves = text, entry.game.record.moves
        self._bookmark(entry)
        return entry

    def is_as_stored(self, entry: Entry) -> bool:
        """False once the open game has been deleted, or another tab has changed it."""
        return entry.id in self._library and not self._was_changed_elsewhere(entry)

    def leave(self, entry: Entry) -> bool:
        """Returns whether the game is one to come back to. A deal never played is deleted."""
        if entry.id not in self._library:
            return False
        is_kept = entry.metadata.is_worth_keeping(entry.game.length)
        if not (is_kept or self._was_changed_elsewhere(entry)):
            self._library.drop_unplayed(entry.id)
        return is_kept

    def catch_up(self, entry: Entry) -> Entry:
        """The entry that this tab should hold, now that something else has written to storage."""
        self._is_bookmarked = False
        summary = self._stored_summary
        if summary is None or summary == self._library.summary_text(entry.id):
            return entry
        if kept := self._heads.settle(entry.id, summary, self._clock()):
            self.news = self.news if kept.id == entry.id else News.FORKED
            is_same = kept.game.record == entry.game.record
            return self.open(kept._replace(game=entry.game) if is_same else kept)
        with suppress(InputError):  # its next move will be saved anew
            entry = self._library.load(entry.id)
            self._track(entry)
        return entry

    def _track(self, entry: Entry) -> None:
        self._stored_summary = self._library.summary_text(entry.id)
        self._stored_moves = entry.game.record.moves
        is_resumed = self._stored_summary is not None and entry.game.length > 0
        self._sitting, self._edits_before = "", last_edits(entry) if is_resumed else None
        self._is_bookmarked = False

    def _bookmark(self, entry: Entry) -> None:
        if not self._is_bookmarked:
            self._saves.bookmarks.set_current(entry.id)
            self._is_bookmarked = True

    def _was_changed_elsewhere(self, entry: Entry) -> bool:
        return self._library.summary_text(entry.id) not in (self._stored_summary, None)

    def _first_readable(self, ids: list[str]) -> Entry | None:
        for game_id in filter(self._library.__contains__, ids):
            try:
                return self.load(game_id)
            except InputError as error:
                self.problem = error
        return None

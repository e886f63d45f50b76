"""Keeps one tab's open game stored, whatever other tabs do to it.

Each tab reads its own copy of storage, which hears of another's writes a moment late. So two tabs
can write one game at once, and the later write wins. The tab that lost finds a summary that does
not follow from its own, and stores its moves again as a game with a new id.
"""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from typing import NamedTuple

from ..entry import Entry
from ..errors import InputError
from ..formats.packing import checksum
from ..moves import Moves
from ..steps import finish
from . import Saves
from .recovery import recover, recover_blocks

GAMES_WATCHED = 4  # the open one, and those left so lately that a write may still be under way


class News(Enum):
    """What the player should be told. Each value names a message."""

    FORKED = "forked"
    RECOVERED = "recovered"


class _Write(NamedTuple):
    entry: Entry
    text: str  # of its summary


class Autosave:
    def __init__(self, saves: Saves, new_id: Callable[[], str]) -> None:
        self._saves, self._library, self._new_id = saves, saves.library, new_id
        self.problem: InputError | None = None  # why the last game could not be resumed
        self.news: News | None = None  # until it is told
        self._stored_summary: str | None = None  # as this tab last read or wrote it
        self._stored_moves = Moves()
        self._follows = ""
        self._writes: dict[str, _Write] = {}  # this tab's last of each game, until another goes on
        self._is_bookmarked = False

    def last_game(self) -> Entry | None:
        """The bookmarked game. If that is gone, rather than damaged, the one last played."""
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
        self.forget(game_id)
        return entry

    def recover(self, entry: Entry) -> Entry:
        """For the open game, when its moves do not lead to its board."""
        entry, self.news = recover(self._saves, entry), News.RECOVERED
        self.forget(entry.id)
        self._track(entry)
        return entry

    def open(self, entry: Entry) -> Entry:
        """Begin on a game that is new, or is as the library holds it."""
        self._rescue(self._writes.get(entry.id))
        self._track(entry)
        if self._stored_summary is None:
            return self.save(entry)
        self._bookmark(entry)
        return entry

    def save(self, entry: Entry) -> Entry:
        """Returns the entry, which has a new id if another tab moved first."""
        found = self._library.summary_text(entry.id)
        if found is None or found != self._stored_summary:
            self._stored_moves, self._follows, self._is_bookmarked = Moves(), "", False
            if found is not None:
                entry = self._forked(entry)
        self._stored_summary = self._write(entry, self._stored_moves, self._follows)
        self._stored_moves = entry.game.record.moves
        self._bookmark(entry)
        return entry

    def is_as_stored(self, entry: Entry) -> bool:
        """False once the open game has been deleted, or another tab has changed it."""
        return entry.id in self._library and not self._was_changed_elsewhere(entry)

    def forget(self, game_id: str) -> None:
        """This tab's last write of the game no longer needs looking after."""
        self._writes.pop(game_id, None)

    def leave(self, entry: Entry) -> bool:
        """Returns whether the game is one to come back to. A deal never played is deleted."""
        if entry.id not in self._library:
            return False
        is_kept = entry.metadata.is_worth_keeping(entry.game.length)
        if not (is_kept or self._was_changed_elsewhere(entry)):
            self._saves.bookmarks.note_dropped(entry.id)
            self._library.drop_unplayed(entry.id)
        return is_kept

    def catch_up(self, entry: Entry) -> Entry:
        """The entry that this tab should hold, now that something else has written to storage."""
        self._is_bookmarked = False
        for write in list(self._writes.values()):
            if (rescued := self._rescue(write)) and write.entry.id == entry.id:
                entry = self.open(rescued)
        if self._was_changed_elsewhere(entry):
            with suppress(InputError):  # its next move will be saved under a new id
                entry = self._library.load(entry.id)
                self._track(entry)
        return entry

    def _rescue(self, write: _Write | None) -> Entry | None:
        """Store these moves again if another tab, not knowing of them, has undone the write."""
        if write is None:
            return None
        entry = write.entry
        found = self._library.summary_text(entry.id)
        if found == write.text and self._load_if_whole(entry.id):
            return None
        self.forget(entry.id)
        if found is None:
            if not (entry.game.length and entry.id in self._saves.bookmarks.dropped_ids()):
                return None  # the player deleted it
        elif found != write.text:
            if self._is_followed(write):
                return None
            entry = self._forked(entry)
        self._write(entry, Moves(), "")
        return entry

    def _is_followed(self, write: _Write) -> bool:
        """Whether the stored game went on from this write, or at least has all of its moves."""
        ours, theirs = write.entry.game, self._load_if_whole(write.entry.id)
        if theirs is None:
            return not ours.length
        if self._library.summary(theirs.id).follows == checksum(write.text):
            return True
        is_help_lost = write.entry.metadata.assisted and not theirs.metadata.assisted
        return not is_help_lost and theirs.game.record.moves.starts_with(ours.record.cut().moves)

    def _forked(self, entry: Entry) -> Entry:
        self.news = News.FORKED
        self.forget(entry.id)
        return Entry(self._new_id(), entry.game, entry.metadata._replace(shares_win=True))

    def _write(self, entry: Entry, stored: Moves, follows: str) -> str:
        text = self._library.save(entry, stored, follows)
        self.forget(entry.id)  # so that it goes last
        self._writes[entry.id] = _Write(entry, text)
        if len(self._writes) > GAMES_WATCHED:
            del self._writes[next(iter(self._writes))]
        return text

    def _track(self, entry: Entry) -> None:
        self._stored_summary = self._library.summary_text(entry.id)
        self._stored_moves = entry.game.record.moves
        self._follows = checksum(self._stored_summary or "")
        self._is_bookmarked = False

    def _bookmark(self, entry: Entry) -> None:
        if not self._is_bookmarked:
            self._saves.bookmarks.set_current(entry.id)
            self._is_bookmarked = True

    def _was_changed_elsewhere(self, entry: Entry) -> bool:
        return self._library.summary_text(entry.id) not in (self._stored_summary, None)

    def _load_if_whole(self, game_id: str) -> Entry | None:
        with suppress(InputError):
            return self._library.load(game_id)
        return None

    def _first_readable(self, ids: list[str]) -> Entry | None:
        for game_id in filter(self._library.__contains__, ids):
            try:
                return self.load(game_id)
            except InputError as error:
                self.problem = error
        return None

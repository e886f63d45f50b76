"""Key-value storage in two places, which carries on in memory when both refuse.

The backend is written at once, but is small, and any page on the origin may clear or fill it. The
archive holds everything, and is written a moment later. Where the backend has a key, its text is
the newest.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple, Protocol

PREFIX = "game2048:"  # the origin may be shared with other pages
CACHE = "reviews"  # the one key whose text can be made again
DELETED = "deleted:"  # begins the keys that give up their room after that, oldest first

Changes = dict[str, str | None]  # a text for each key, or None for no text


class StorageError(Exception):
    """The browser refused to read or write its storage."""


class Backend(Protocol):
    """Where a Store keeps its texts, such as localStorage. Any method may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Archive(Protocol):
    """A larger place for the same texts, such as IndexedDB. Its keys have no prefix."""

    on_written: Callable[[Changes], object]  # is told of the changes that are safely there
    is_failing: bool  # its last write was refused, and will be tried again with the next

    @property
    def is_busy(self) -> bool: ...
    def get(self, key: str) -> str | None: ...
    def keys(self, start: str) -> list[str]: ...
    def write(self, key: str, text: str | None) -> None:
        """Start to store a text, or to remove the key for None. `get` sees the change at once."""


class _Write(NamedTuple):
    text: str
    replaces: str | None  # what was stored when it was made


class Store:
    def __init__(self, backend: Backend, archive: Archive | None = None) -> None:
        self._backend = backend
        self.archive = archive
        self._waiting: dict[str, _Write] = {}  # not yet accepted by either, oldest first
        self._journal: Changes | None = None
        if archive:
            archive.on_written = self._stop_waiting

    @property
    def has_room(self) -> bool:
        """Whether an archive is at work, so that the backend's size does not matter."""
        return self.archive is not None and not self.archive.is_failing

    @property
    def is_saving(self) -> bool:
        """Whether changes are being stored. If storage is full or blocked, they wait in memory."""
        return self.has_room or not self._waiting

    @property
    def is_writing(self) -> bool:
        """Whether something that the backend refused is on its way to the archive."""
        return self.has_room and bool(self._waiting)

    @contextmanager
    def noting(self, journal: Changes) -> Iterator[None]:
        """Within this `with` block, note in the journal each text that `set` replaces."""
        self._journal = journal
        try:
            yield
        finally:
            self._journal = None

    def unsaved(self, group: str) -> list[str]:
        """What follows `group` in each key whose latest text is held only in memory."""
        keys = () if self.is_saving else self._waiting
        return [key.removeprefix(group) for key in keys if key.startswith(group)]

    def get(self, key: str) -> str | None:
        """A key's latest text. A waiting write lapses if another tab has stored a newer one."""
        stored = self._read(key)
        if write := self._waiting.get(key):
            if stored in (write.replaces, None):
                return write.text
            del self._waiting[key]
        return self.archive.get(key) if stored is None and self.archive else stored

    def set(self, key: str, text: str) -> None:
        if self._journal is not None:
            self._journal.setdefault(key, self.get(key))
        if self.archive:
            self.archive.write(key, text)
        if self._waiting or not self._write(key, text):
            self._waiting.pop(key, None)
            self._waiting[key] = _Write(text, self._read(key))
            self._flush()

    def set_cache(self, text: str) -> None:
        """Store a text that can be made again. It never waits for room, and gives up its own."""
        if self.is_saving:
            self._write(CACHE, text)

    def set_if_room(self, key: str, text: str) -> bool:
        """Store a text only if there is room now, holding up no other. Return whether it did."""
        if self.has_room:
            self.set(key, text)
        return self.has_room or (self.is_saving and self._write(key, text))

    def remove(self, key: str) -> None:
        self._waiting.pop(key, None)
        if self.archive and self.archive.get(key) is not None:
            self.archive.write(key, None)
        self.evict(key)
        self._flush()

    def evict(self, key: str) -> None:
        """Take a key out of the backend, and leave it in the archive."""
        with suppress(StorageError):
            self._backend.remove(PREFIX + key)

    def fetch(self, key: str) -> None:
        """Copy a key back into the backend, if only the archive has it and there is room."""
        if self._read(key) is None and (text := self.get(key)) is not None:
            self._write(key, text)

    def backend_keys(self) -> list[str]:
        try:
            keys = self._backend.keys()
        except StorageError:
            return []
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]

    def names(self, group: str) -> list[str]:
        """What follows `group` in each key that starts with it."""
        keys = {*self._waiting, *self.backend_keys()}
        keys.update(self.archive.keys(group) if self.archive else ())
        return sorted(key.removeprefix(group) for key in keys if key.startswith(group))

    def items(self, group: str = "") -> dict[str, str]:
        """Each key that starts with `group`, with its text."""
        return {group + name: self.get(group + name) or "" for name in self.names(group)}

    def _stop_waiting(self, archived: Changes) -> None:
        """Forget waiting writes that are now archived, and any older text that would hide them."""
        for key, write in list(self._waiting.items()):
            if archived.get(key) == write.text:
                del self._waiting[key]
                if self._read(key) == write.replaces:
                    self.evict(key)

    def _flush(self) -> None:
        """Retry waiting writes up to the first refusal, so none precedes what it refers to."""
        for key, write in list(self._waiting.items()):
            if self.get(key) == write.text and not self._write(key, write.text):
                return
            self._waiting.pop(key, None)

    def _read(self, key: str) -> str | None:
        try:
            return self._backend.get(PREFIX + key)
        except StorageError:
            return None

    def _write(self, key: str, text: str) -> bool:
        try:
            self._backend.set(PREFIX + key, text)
        except StorageError:
            return key != CACHE and self._make_room() and self._write(key, text)
        return True

    def _make_room(self) -> bool:
        """Drop the cache or, with no archive at work, the oldest deleted game. True if one went."""
        spare = [CACHE] if self._read(CACHE) is not None else []
        if not (spare or self.has_room):
            spare = sorted(key for key in self.backend_keys() if key.startswith(DELETED))[:1]
        for key in spare:
            self.evict(key)
        return any(self._read(key) is None for key in spare)

"""Key-value storage that carries on in memory when the browser's own is blocked or full."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple, Protocol

PREFIX = "game2048:"  # the origin may be shared with other pages
CACHE = "reviews"  # the one key whose text can be made again

Journal = dict[str, str | None]  # what each key held before; None if it was new


class StorageError(Exception):
    """The browser refused."""


class Backend(Protocol):
    """Where a Store keeps its texts, such as localStorage. Any method may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class _Write(NamedTuple):
    text: str
    replaces: str | None  # what was stored when it was made


class Store:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._waiting: dict[str, _Write] = {}  # not yet accepted, oldest first
        self._journal: Journal | None = None

    @property
    def is_saving(self) -> bool:
        return not self._waiting

    @contextmanager
    def noting(self, journal: Journal) -> Iterator[None]:
        """Meanwhile, whatever `set` replaces goes into the journal."""
        self._journal = journal
        try:
            yield
        finally:
            self._journal = None

    def unsaved(self, group: str) -> list[str]:
        """As `names`, for the keys whose latest text is held only in memory."""
        return [key.removeprefix(group) for key in self._waiting if key.startswith(group)]

    def get(self, key: str) -> str | None:
        """A waiting write lapses if another tab has stored something newer meanwhile."""
        stored = self._read(key)
        if write := self._waiting.get(key):
            if stored in (write.replaces, None):
                return write.text
            del self._waiting[key]
        return stored

    def set(self, key: str, text: str) -> None:
        if self._journal is not None:
            self._journal.setdefault(key, self.get(key))
        if self._waiting or not self._write(key, text):
            self._waiting.pop(key, None)
            self._waiting[key] = _Write(text, self._read(key))
            self._flush()

    def set_cache(self, text: str) -> None:
        """For what can be made again. It never waits for room, and gives its own up when needed."""
        if self.is_saving:
            self._write(CACHE, text)

    def remove(self, key: str) -> None:
        self._waiting.pop(key, None)
        with suppress(StorageError):
            self._backend.remove(PREFIX + key)
        self._flush()

    def names(self, group: str) -> list[str]:
        """What follows `group` in each key that starts with it."""
        keys = {PREFIX + key for key in self._waiting}
        with suppress(StorageError):
            keys.update(self._backend.keys())
        start = PREFIX + group
        return sorted(key.removeprefix(start) for key in keys if key.startswith(start))

    def items(self, group: str = "") -> dict[str, str]:
        """Each key that starts with `group`, with its text."""
        return {group + name: self.get(group + name) or "" for name in self.names(group)}

    def _flush(self) -> None:
        """Stops at the first refusal, so that nothing is stored ahead of what it refers to."""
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
            return key != CACHE and self._drop_cache() and self._write(key, text)
        return True

    def _drop_cache(self) -> bool:
        """Returns whether that made any room."""
        if self._read(CACHE) is None:
            return False
        with suppress(StorageError):
            self._backend.remove(PREFIX + CACHE)
        return self._read(CACHE) is None

"""IndexedDB, as the store's archive. js/archive.js has read all of it into memory."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from js import Event, queueMicrotask
from pyodide.ffi import JsException, create_once_callable, create_proxy, to_js

from ...saves.store import Changes
from ..tasks import Action
from .packs import GAMES, pack_if_many

if TYPE_CHECKING:
    from js import Archive


class Database:
    """Writes the changes that one event makes in one transaction, so no game is half written."""

    def __init__(self, loaded: Archive) -> None:
        self._loaded = loaded
        self._texts = loaded.texts
        self.on_written: Callable[[Changes], object] = lambda _: None
        self.on_fault: Action = lambda: None  # `is_failing` has changed
        self.is_failing = False
        self._changed: set[str] = set()  # since the last transaction began
        self._refused: set[str] = set()
        self._under_way = 0  # transactions
        self._commit_proxy = create_proxy(self._commit)
        with suppress(JsException):  # it has been closed, which the first write will report
            pack_if_many(loaded)

    @property
    def is_busy(self) -> bool:
        return bool(self._changed or self._under_way)

    def get(self, key: str) -> str | None:
        text = self._texts.get(key)
        return text if isinstance(text, str) else None

    def keys(self, start: str) -> list[str]:
        return self._loaded.keysFrom(start).to_py()

    def write(self, key: str, text: str | None) -> None:
        if text is None:
            self._texts.delete(key)
        else:
            self._texts.set(key, text)
        if not self._changed:
            queueMicrotask(self._commit_proxy)
        self._changed.add(key)

    def _commit(self) -> None:
        changes = {key: self.get(key) for key in self._changed | self._refused}
        self._changed = set()
        self._refused = set()
        loaded = self._loaded
        self._under_way += 1

        def end(event: Event) -> None:
            self._finish(changes, is_written=event.type == "complete")

        try:
            transaction = loaded.database.transaction(loaded.table, "readwrite")
            table = transaction.objectStore(loaded.table)
            for key, text in changes.items():
                if text is None and not key.startswith(GAMES):  # which a pack may hold too
                    table.delete(key)
                else:
                    table.put(text, key)
            transaction.commit()  # at once, so that it outlives a tab that closes
        except JsException:
            return self._finish(changes, is_written=False)
        transaction.oncomplete = transaction.onabort = create_once_callable(end)
        loaded.channel.postMessage(to_js(list(changes.items())))

    def _finish(self, changes: Changes, is_written: bool) -> None:
        self._under_way -= 1
        if is_written:
            self.on_written(changes)
        else:
            self._refused |= changes.keys()
        if self.is_failing != bool(self._refused):
            self.is_failing = bool(self._refused)
            self.on_fault()

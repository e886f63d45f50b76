"""Which game to resume. That belongs to a browser or a tab, so it is not part of a backup."""

from ..formats.packing import checksum
from .store import Store
from .unreadable import Unreadable

DROPS_NOTED = 8


class Bookmarks:
    def __init__(self, store: Store, tab_store: Store, unreadable: Unreadable) -> None:
        self._store, self._tab_store, self._unreadable = store, tab_store, unreadable

    def current_ids(self) -> list[str]:
        """The game last open in this tab, then the one last open in any."""
        return [name for store in (self._tab_store, self._store) if (name := store.get("current"))]

    def keep_if_damaged(self) -> None:
        """For when none of `current_ids` opened."""
        ids = self.current_ids()
        if ids and not ids[-1].replace("-", "").isalnum():
            self._unreadable.keep_copy("current", ids[-1])

    def set_current(self, game_id: str) -> None:
        self._store.set("current", game_id)
        self._tab_store.set("current", game_id)

    def note_dropped(self, game_id: str) -> None:
        """An unplayed deal is about to be removed, which is not the player deleting a game."""
        self._store.set("dropped", " ".join([*self.dropped_ids(), game_id][-DROPS_NOTED:]))

    def dropped_ids(self) -> list[str]:
        return (self._store.get("dropped") or "").split()

    def in_frame(self, link: str) -> str | None:
        """The game last open in the iframe that has this link."""
        return self._tab_store.get(f"frame:{checksum(link)}")

    def set_in_frame(self, link: str, game_id: str) -> None:
        self._tab_store.set(f"frame:{checksum(link)}", game_id)

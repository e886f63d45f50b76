"""Moves that another tab wrote over, and how they are kept.

Each tab hears of another's writes a moment late. So two can write one game at once, and the later
write wins. A tab therefore writes each summary twice: as the game, and as a *head* under a key of
its own. Whoever goes on from that summary removes its head. A head that is left over holds moves
that may be nowhere else, and any tab can settle it, even after its own has closed:

    the stored game                          the head
    is the same                              goes, once no write can still be under way
    went on from it, or has all its moves    goes
    is gone, or is an earlier stage of it    becomes the game
    went another way                         becomes a game of its own
    cannot be read                           stays
"""

from ..errors import InputError
from ..formats.packing import checksum
from ..formats.saves import read_summary
from ..saved_game import SavedGame
from .bests import Bests, category
from .library import Library
from .merging import COPY, is_later_stage
from .store import Store

UNDER_WAY = 60  # seconds for which a write may still be under way


def head_key(game_id: str, summary: str) -> str:
    return f"head:{game_id}:{checksum(summary)}"


class Heads:
    def __init__(self, store: Store, library: Library, bests: Bests) -> None:
        self._store = store
        self._library = library
        self._bests = bests

    def add(self, game_id: str, summary: str) -> None:
        self._store.set(head_key(game_id, summary), summary)

    def remove(self, game_id: str, summary: str) -> None:
        self._store.remove(head_key(game_id, summary))

    def remove_all(self, game_id: str) -> None:
        for key in self._store.items(f"head:{game_id}:"):
            self._store.remove(key)

    def settle_all(self, now: float) -> None:
        for key, summary in self._store.items("head:").items():
            self.settle(key.split(":")[1], summary, now)

    def settle(self, game_id: str, summary: str, now: float) -> SavedGame | None:
        """Deal with one head as the table above says. Return the game, if one had to be stored."""
        if self._store.get(head_key(game_id, summary)) is None:
            return None
        try:
            read = read_summary(summary)
            if result := read.result():  # its best may have been written over too
                self._bests.raise_to(category(read.setup), result.score)
            if summary == self._library.summary_text(game_id):
                if now > read.metadata.played + UNDER_WAY:
                    self.remove(game_id, summary)
                return None
            head = self._library.load(game_id, read)
            stored = self._library.load(game_id) if game_id in self._library else None
        except InputError:
            return None
        if stored and _covers(stored, head):
            self.remove(game_id, summary)
            return None
        if stored and not _covers(head, stored):  # every tab that settles it gives it the same id
            shared = head.metadata._replace(shares_win=True)
            head = SavedGame(COPY + checksum(game_id + summary), head.game, shared)
        if head.id == game_id or head.id not in self._library:
            self._library.save(head)
        if head.id != game_id or self._library.summary_text(game_id) != summary:
            self.remove(game_id, summary)
        return self._library.load(head.id)


def _covers(later: SavedGame, earlier: SavedGame) -> bool:
    """Whether `later` has all that `earlier` must keep: its hints, and the moves not undone."""
    has_hints = later.metadata.hints >= earlier.metadata.hints
    without_undone = earlier._replace(game=earlier.game.cut())
    return has_hints and any(is_later_stage(later, it) for it in (earlier, without_undone))

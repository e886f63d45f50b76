"""What a player has stored, and how tabs share it. docs/formats.md lists the keys."""

from typing import Any

from . import ledger
from .bests import Bests
from .bookmarks import Bookmarks
from .days import Days
from .drafts import Drafts
from .heads import Heads
from .library import Library
from .progress import PracticeProgress
from .reviews import Reviews
from .scorecards import Scorecards
from .section import Section
from .settings import Settings
from .splits import BestSplits
from .store import Archive, Backend, Store
from .trash import Trash
from .unreadable import Unreadable


class Saves:
    """Everything that is stored. Every `Section` that it holds goes into backups, in order."""

    def __init__(self, shared: Backend, this_tab: Backend, archive: Archive | None = None) -> None:
        self.store = store = Store(shared, archive)
        unreadable = Unreadable(store)
        self.settings = Settings(store, unreadable)
        self.bests = Bests(store, unreadable)
        self.splits = BestSplits(store, unreadable)
        self.days = Days(store, unreadable)
        self.practice = PracticeProgress(store, unreadable)
        self.firsts = ledger.Ledger(store, unreadable, ledger.FIRSTS)
        self.habits = ledger.Ledger(store, unreadable, ledger.HABITS)
        self.endgames = ledger.Ledger(store, unreadable, ledger.ENDGAMES)
        self.puzzles = ledger.Ledger(store, unreadable, ledger.PUZZLES)
        self.friends = ledger.Ledger(store, unreadable, ledger.FRIENDS)
        self.reviews = Reviews(store, unreadable)
        self.drafts = Drafts(store, unreadable)
        self.library = Library(store)
        self.scorecards = Scorecards(store, unreadable, self.library)
        self.unreadable = unreadable  # last, as the others may add to it while they export
        self.bookmarks = Bookmarks(store, Store(this_tab), unreadable)
        self.heads = Heads(store, self.library, self.bests)
        self.trash = Trash(store, self.library, self.heads, self.scorecards)

    @property
    def sections(self) -> list[Section[Any]]:
        return [held for held in vars(self).values() if isinstance(held, Section)]

    def tidy(self, now: float) -> None:
        """Keep any moves that another tab wrote over, and erase what was deleted long ago."""
        self.heads.settle_all(now)
        self.trash.expire(now)

"""Tells the player when storage is running out, or has."""

from ..play.tasks import Action
from ..saves import Saves
from ..text import Translator
from .storage import BrowserBackend
from .toast import Offer, Toast

NEARLY_FULL = 0.8


class StorageWarnings:
    def __init__(
        self, saves: Saves, backend: BrowserBackend, toast: Toast, words: Translator, export: Action
    ) -> None:
        self._saves, self._backend = saves, backend
        self._toast, self._words, self._export = toast, words, export
        self._has_warned = False  # that the open game is not being saved

    def share_used(self) -> float:
        return self._backend.share_used()

    def check_saving(self) -> None:
        """Quick enough for every move."""
        is_failing = not self._saves.is_saving
        if is_failing and not self._has_warned:
            self._warn("not_saving")
        elif self._has_warned and not is_failing:
            self._toast.clear_warning()
        self._has_warned = is_failing

    def check_all(self) -> None:
        """For a game just opened, so a warning that the player has closed comes back."""
        if self.share_used() > NEARLY_FULL:
            self._warn("nearly_full")
        if not self._saves.is_saving:
            self._has_warned = False
        self.check_saving()

    def _warn(self, key: str) -> None:
        self._toast.warn(self._words.say(key), Offer(self._words.say("export"), self._export))

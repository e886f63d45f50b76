"""The size and rules that the player wants of a new game."""

from ..board import Shape
from ..entry import Entry, Origin
from ..formats.fields import read_rules, read_shape
from ..rules import Rules
from ..saves.settings import Settings

Kind = tuple[Shape, Rules]


class Choice:
    """Each tab holds its own, so that frames with different links do not change each other's."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._stored: Kind = read_shape(settings["size"]), read_rules(settings["rules"])
        self.kind = self._stored if "size" in settings.chosen() else None  # None until one is made

    def choose(self, kind: Kind) -> None:
        self.kind = kind
        if kind != self._stored:
            self._stored = kind
            self._settings.choose("rules", kind[1].name)
            self._settings.choose("size", str(kind[0]))

    def follow(self, entry: Entry) -> None:
        """Opening a game chooses its kind. A daily game, a set position or a branch does not."""
        if entry.metadata.origin is Origin.OWN and not entry.metadata.copied:
            self.choose((entry.game.setup.shape, entry.game.rules))

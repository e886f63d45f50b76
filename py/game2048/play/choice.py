"""The kind of game that the player wants next: a size, a rule set and perhaps a goal."""

from __future__ import annotations

from typing import NamedTuple

from ..board import Board, Shape
from ..formats.fields import read_shape
from ..game import USUAL_SHAPE, Setup
from ..modes import RULE_SETS, VARIANTS
from ..rules import CLASSIC, Rules
from ..saved_game import Origin, SavedGame
from ..saves.settings import NO_VARIANT, Settings

COMMON_SIZES = ("3x3", "4x4", "5x5", "6x6")
SIZES = (*COMMON_SIZES, "7x7", "8x8", "3x4", "2x4")  # Modes keeps the rest one level down


class GameKind(NamedTuple):
    shape: Shape = USUAL_SHAPE
    rules: Rules = CLASSIC
    goal: int = 0  # from a link. It is not stored, so Modes leads back to the usual goal

    @classmethod
    def of(cls, setup: Setup) -> GameKind:
        return cls(setup.shape, setup.rules, setup.chosen_goal)

    def setup(self, seed: str, start: Board | None = None) -> Setup:
        return Setup(seed, self.shape, self.rules, start, self.goal)


class Choice:
    """One tab's choice of kind. Frames with different links must not change each other's."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        rules = VARIANTS.get((settings["rules"], settings["mode"]), RULE_SETS[settings["rules"]])
        self._stored = GameKind(read_shape(settings["size"]), rules)
        self.kind = self._stored if "size" in settings.chosen() else None  # None until one is made

    def choose(self, kind: GameKind) -> None:
        self.kind = kind
        if kind._replace(goal=0) != self._stored:
            self._stored = kind._replace(goal=0)
            self._settings.choose("rules", kind.rules.name)
            self._settings.choose("mode", kind.rules.variant or NO_VARIANT)
            self._settings.choose("size", str(kind.shape))

    def follow(self, saved: SavedGame) -> None:
        """Opening a game chooses its kind, unless the deal or the position came from elsewhere."""
        metadata = saved.metadata
        if metadata.origin is Origin.OWN and not (metadata.copied or metadata.rival):
            self.choose(GameKind.of(saved.game.setup))

    def after(self, saved: SavedGame) -> GameKind:
        """The kind to follow this game. Until the player chooses, a game of their own does."""
        _, game, metadata = saved
        is_own = metadata.origin in (Origin.OWN, Origin.POSITION) and not metadata.rival
        return self.kind or (GameKind.of(game.setup) if is_own else GameKind())

"""The ladder: when the player first made each large tile, and when first on their own."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..game import USUAL_SHAPE, Setup
from ..rules import CLASSIC
from ..saved_game import Result, SavedGame, Scorecard
from ..saves.ledger import Ledger
from ..steps import Steps

TILES = (256, 512, 1024, 2048, 4096, 8192, 16384)


class Rung(NamedTuple):
    """Times are in seconds since 1970, or None until it happens."""

    tile: int
    made: int | None
    made_alone: int | None  # before any hint or undo


def is_usual(setup: Setup) -> bool:
    """Whether a game has the usual board and rules, with or without a clock."""
    return setup.shape == USUAL_SHAPE and setup.rules.plain is CLASSIC


def _names(result: Result | None, unaided: Result | None) -> Iterator[str]:
    """The rows of the ledger that a game with these results has earned."""
    for reached, suffix in ((result, ""), (unaided, "-own")):
        yield from (f"{tile}{suffix}" for tile in TILES if reached and reached.tile >= tile)


def record_firsts(firsts: Ledger, saved: SavedGame) -> None:
    """Date the tiles of a game that has just made a new largest one."""
    _, game, metadata = saved
    if is_usual(game.setup) and metadata.is_ranked:
        result = metadata.result_of(game)
        for name in _names(result, metadata.on_own(result)):
            firsts.record(name, metadata.played)


def ladder(firsts: Ledger, cards: Iterable[Scorecard]) -> Steps[list[Rung]]:
    """Each rung, from the lowest. A game that recorded no firsts counts from its last move."""
    times = {name: time for name, (time,) in (yield from firsts.rows()).items()}
    for card in cards:
        if is_usual(card.setup):
            for name in _names(card.result, card.best_unaided):
                times[name] = min(card.played, times.get(name, card.played))
        yield 1.0
    return [Rung(tile, times.get(f"{tile}"), times.get(f"{tile}-own")) for tile in TILES]

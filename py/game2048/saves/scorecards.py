"""What deleted games added to the statistics, so that deleting one changes no figure."""

import json

from ..errors import InputError
from ..formats import fields
from ..formats.fields import Fields
from ..saved_game import Scorecard
from ..steps import Steps
from .library import Library
from .section import Section
from .store import Store
from .unreadable import Unreadable

Cards = dict[str, Scorecard]  # by game id


def _write(card: Scorecard) -> Fields:
    return fields.setup_fields(card.setup) | {
        "played": card.played,
        "result": fields.result_values(card.result),
        "unaided": fields.result_values(card.best_unaided),
        "shares_win": card.shares_win,
    }


def _read(given: object) -> Scorecard:
    if (result := fields.read_result(given, "result")) is None:
        raise InputError("bad_field", name="result")
    setup = fields.read_setup(given)
    played = fields.read_played(given)
    best_unaided = fields.read_result(given, "unaided")
    shares_win = fields.field(given, "shares_win", bool)
    return Scorecard(setup, played, result, best_unaided, shares_win)


class Scorecards(Section[Cards]):
    def __init__(self, store: Store, unreadable: Unreadable, library: Library) -> None:
        self._store = store
        self._unreadable = unreadable
        self._library = library

    def of_all_games(self) -> Steps[Cards]:
        """Every game's card, deleted or not. Of two for one id, the one with the higher score."""
        summaries = yield from self._library.summaries()
        cards = yield from self._kept()
        for game_id, summary in summaries.items():
            if (card := summary.scorecard()) and not _is_behind(card, cards.get(game_id)):
                cards[game_id] = card
            yield 1.0
        return cards

    def keep(self, game_id: str, card: Scorecard) -> bool:
        """Store a card, unless the stored one scored more. Return whether anything changed."""
        held = self._get(game_id)
        if is_new := card != held and not _is_behind(card, held):
            self._store.set(f"scorecard:{game_id}", json.dumps(_write(card), separators=(",", ":")))
        return is_new

    def remove(self, game_id: str) -> None:
        self._store.remove(f"scorecard:{game_id}")

    def _get(self, game_id: str) -> Scorecard | None:
        return self._unreadable.read_json(f"scorecard:{game_id}", _read)

    def _kept(self) -> Steps[Cards]:
        cards = {}
        for game_id in self._store.names("scorecard:"):
            if card := self._get(game_id):
                cards[game_id] = card
            yield 1.0
        return cards

    def export(self) -> Steps[Fields]:
        cards = yield from self._kept()
        return {"scorecards": {game_id: _write(card) for game_id, card in cards.items()}}

    def read(self, backup: Fields) -> Steps[Cards]:
        cards = {}
        for game_id, given in fields.field(backup, "scorecards", dict).items():
            cards[game_id] = _read(given)
            yield 0.0
        return cards

    def merge(self, contents: Cards) -> Steps[int]:
        count = 0
        for game_id, card in contents.items():
            count += self.keep(game_id, card)
            yield 0.0
        return count


def _is_behind(card: Scorecard, other: Scorecard | None) -> bool:
    return other is not None and card.result.score < other.result.score

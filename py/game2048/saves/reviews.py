"""The accuracy of each reviewed game, and the estimates of the latest reviews."""

import json

from ..errors import InputError
from ..formats.fields import Fields, field, read_json, setup_fields
from ..formats.packing import checksum, from_base64, to_base64
from ..game import Record
from ..steps import Steps, at_once
from .section import Section
from .store import CACHE, Store
from .unreadable import Unreadable

PARTS = 1000  # an accuracy is stored as so many parts of this
MOST_KEPT = 400_000  # characters of estimates, which is some 30,000 moves

Accuracies = dict[str, int]  # by game id


class Reviews(Section[Accuracies]):
    """Stored reviews. Estimates can be remade, so they skip backups and never wait for room."""

    def __init__(self, store: Store, unreadable: Unreadable) -> None:
        self._store = store
        self._unreadable = unreadable

    def accuracies(self) -> dict[str, float]:
        return {game_id: parts / PARTS for game_id, parts in self._accuracies().items()}

    def record_accuracy(self, game_id: str, accuracy: float) -> None:
        self._store.set(f"accuracy:{game_id}", str(round(accuracy * PARTS)))

    def estimates(self, game_id: str, record: Record, edition: int) -> bytes:
        """A game's kept estimates. Empty if damaged, or made for other moves or another coach."""
        count, _, rest = self._kept().get(game_id, "").partition(":")
        data, _, check = rest.partition(":")
        is_sound = count.isdecimal() and check == _check(record, count, edition, data)
        return from_base64(data) if is_sound else b""

    def keep(
        self, game_id: str, record: Record, edition: int, moves: int, estimates: bytes
    ) -> None:
        """Store the estimates for a game's first `moves` moves. The oldest kept ones make room."""
        kept = self._kept()
        data = to_base64(estimates)
        kept.pop(game_id, None)
        kept[game_id] = f"{moves}:{data}:{_check(record, str(moves), edition, data)}"
        while sum(map(len, kept.values())) > MOST_KEPT:
            del kept[next(iter(kept))]
        self._store.set_cache(json.dumps(kept))

    def _kept(self) -> dict[str, str]:
        try:
            kept = read_json(self._store.get(CACHE) or "{}")
        except InputError:
            return {}
        items = kept.items() if isinstance(kept, dict) else ()
        return {game_id: text for game_id, text in items if isinstance(text, str)}

    def _accuracies(self) -> Accuracies:
        found = {}
        for key, text in self._store.items("accuracy:").items():
            if text.isdecimal() and len(text) < 5 and int(text) <= PARTS:
                found[key.removeprefix("accuracy:")] = int(text)
            else:
                self._unreadable.keep_copy(key, text)
        return found

    def export(self) -> Steps[Fields]:
        return at_once({"accuracy": self._accuracies()})

    def read(self, backup: Fields) -> Steps[Accuracies]:
        given = field(backup, "accuracy", dict)
        found = {name: field({"accuracy": given[name]}, "accuracy", int) for name in given}
        if max(found.values(), default=0) > PARTS:
            raise InputError("bad_field", name="accuracy")
        return at_once(found)

    def merge(self, contents: Accuracies) -> Steps[int]:
        """Store the accuracies of the games that have none here, and count them."""
        new = contents.keys() - self._accuracies().keys()
        for game_id in new:
            self.record_accuracy(game_id, contents[game_id] / PARTS)
            yield 0.0
        return len(new)


def _check(record: Record, count: str, edition: int, data: str) -> str:
    moves, spawns, _ = record.move_range(0, int(count[:9]))
    parts = [setup_fields(record.setup), moves.codes, count, edition, data, *spawns]
    return checksum(json.dumps(parts))

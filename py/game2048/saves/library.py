"""All of a player's games. Each has keys of its own, so harm to one spares the others."""

from contextlib import suppress

from ..entry import Entry, Summary
from ..errors import InputError
from ..formats.backups import read_entries, read_entry, write_entry
from ..formats.fields import Fields, field
from ..formats.packing import checksum
from ..formats.saves import read_block, read_summary, write_block, write_summary
from ..game import CHECKPOINT_EVERY, Game, Record, Setup
from ..moves import Moves
from ..steps import Steps, part
from .section import Section
from .store import Store

COPY = "copy-"  # begins the id of an imported game whose own was taken
NO_MOVES = Moves()

RawGame = dict[str, str]  # every key of a game with its text, readable or not, the summary last


class Library(Section[list[Entry]]):
    def __init__(self, store: Store) -> None:
        self._store = store

    def __contains__(self, game_id: str) -> bool:
        return self.summary_text(game_id) is not None

    def summary_text(self, game_id: str) -> str | None:
        """It differs whenever anything about the game does."""
        return self._store.get(f"game:{game_id}")

    def summaries(self) -> dict[str, Summary]:
        """Of the games that can be read, by id, last played first."""
        found = {}
        for game_id in self.ids():
            with suppress(InputError):
                found[game_id] = read_summary(self.summary_text(game_id) or "")
        return dict(sorted(found.items(), key=lambda item: -item[1].metadata.played))

    def ids(self) -> list[str]:
        """Of every game, readable or not."""
        return self._store.names("game:")

    def load(self, game_id: str) -> Entry:
        """Raises InputError unless all of it is there and well formed. Replays nothing."""
        summary = read_summary(self.summary_text(game_id) or "")
        blocks = [
            read_block(self._store.get(f"moves:{game_id}:{number}") or "", summary.setup.shape)
            for number in range(1, summary.length // CHECKPOINT_EVERY + 1)
        ]
        moves = Moves.joined([*(block.moves for block in blocks), summary.last_moves])
        checkpoints = (summary.setup.first_position(), *(block.checkpoint for block in blocks))
        game = Game(Record(summary.setup, moves, summary.cursor), (summary.position,), checkpoints)
        return Entry(game_id, game, summary.metadata)

    def save(self, entry: Entry, stored: Moves = NO_MOVES) -> str:
        """Write the blocks that differ from the `stored` moves, then the summary, and return it.

        The summary goes last, so a save that is cut short leaves the one before it whole.
        """
        game, summary_key = entry.game, f"game:{entry.id}"
        old_blocks, new_blocks = len(stored) // CHECKPOINT_EVERY, game.length // CHECKPOINT_EVERY
        for number in range(_blocks_in_common(game.record.moves, stored) + 1, new_blocks + 1):
            if number <= old_blocks:  # the stored summary must first stop counting this block
                before = game.seek(number * CHECKPOINT_EVERY - 1).cut()
                self._store.set(summary_key, write_summary(before, entry.metadata))
            self._store.set(f"moves:{entry.id}:{number}", write_block(game, number))
        text = write_summary(game, entry.metadata)
        self._store.set(summary_key, text)
        if self._store.is_saving:
            for number in range(new_blocks + 1, old_blocks + 1):
                self._store.remove(f"moves:{entry.id}:{number}")
        return text

    def delete(self, game_id: str) -> RawGame:
        """Returns what `restore` needs to bring the game back."""
        removed = self._raw(game_id)
        for key in reversed(removed):
            self._store.remove(key)
        return removed

    def restore(self, removed: RawGame) -> None:
        """Unless another tab has played on, and so has saved the game again."""
        if not any(key.startswith("game:") and self._store.get(key) for key in removed):
            for key, text in removed.items():
                self._store.set(key, text)

    def _raw(self, game_id: str) -> RawGame:
        raw = self._store.items(f"moves:{game_id}:")
        if (text := self.summary_text(game_id)) is not None:
            raw[f"game:{game_id}"] = text
        return raw

    def export(self) -> Steps[Fields]:
        """A game that an import would refuse goes as it is, among the unreadable."""
        games, unreadable, ids = [], RawGame(), self.ids()
        for index, game_id in enumerate(ids):
            try:
                entry = self.load(game_id)
                if entry.metadata.is_worth_keeping(entry.game.length):
                    written = write_entry(entry)
                    yield from part(read_entry(written), index, len(ids))
                    games.append(written)
            except InputError:
                unreadable |= self._raw(game_id)
            yield (index + 1) / len(ids)
        return {"games": games, "unreadable": unreadable}

    def read(self, backup: Fields) -> Steps[list[Entry]]:
        return read_entries(field(backup, "games", list))

    def merge(self, contents: list[Entry]) -> int:
        """A game replaces only an earlier stage of itself. If it went another way, both stay."""
        held: dict[Setup, list[Entry]] = {}
        for game_id in self.summaries():
            with suppress(InputError):
                entry = self.load(game_id)
                held.setdefault(entry.game.setup, []).append(entry)
        return sum(self._merge_one(entry, held.get(entry.game.setup, [])) for entry in contents)

    def _merge_one(self, new: Entry, same_setup: list[Entry]) -> bool:
        stages = [entry for entry in same_setup if _may_be_one_game(entry.id, new.id)]
        if any(_continues(entry, new) for entry in stages):
            return False
        earlier = [entry for entry in stages if _continues(new, entry)]
        if replaced := max(earlier, key=lambda entry: entry.game.length, default=None):
            same_setup.remove(replaced)
            assisted = new.metadata.assisted or replaced.metadata.assisted
            new = Entry(replaced.id, new.game, new.metadata._replace(assisted=assisted))
        else:
            while new.id in self:
                new = new._replace(id=f"{COPY}{checksum(new.id)}")
        self.save(new)
        return True


def _blocks_in_common(one: Moves, other: Moves) -> int:
    count = min(len(one), len(other)) // CHECKPOINT_EVERY
    while count and not one.starts_with(other.between(0, count * CHECKPOINT_EVERY)):
        count -= 1
    return count


def _continues(later: Entry, earlier: Entry) -> bool:
    return later.game.record.moves.starts_with(earlier.game.record.moves)


def _may_be_one_game(one_id: str, other_id: str) -> bool:
    """An import on either side may have renamed it."""
    return one_id == other_id or one_id.startswith(COPY) or other_id.startswith(COPY)

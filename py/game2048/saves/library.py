"""All of a player's games. Each has keys of its own, so harm to one spares the others."""

from ..errors import InputError
from ..game import CHECKPOINT_EVERY, Game, Record
from ..moves import Moves
from ..rules import Position
from .entry import Entry, Summary, block_text, read_block, read_summary, summary_text
from .store import Store


class Library:
    def __init__(self, store: Store) -> None:
        self.store = store

    def text(self, game_id: str) -> str | None:
        """The stored summary, which differs whenever anything about the game does."""
        return self.store.get(f"game:{game_id}")

    def summaries(self) -> tuple[dict[str, Summary], list[str]]:
        """The games by id, last played first, and the ids of those that cannot be read."""
        summaries, unreadable = {}, []
        for game_id in self.store.names("game:"):
            try:
                summaries[game_id] = read_summary(self.text(game_id) or "")
            except InputError:
                unreadable.append(game_id)
        return dict(
            sorted(summaries.items(), key=lambda item: -item[1].metadata.played)
        ), unreadable

    def load(self, game_id: str) -> Entry:
        """Raises InputError unless all of it is there and well formed. Replays nothing."""
        summary = read_summary(self.text(game_id) or "")
        moves, checkpoints = [], [summary.setup.first_position()]
        for number in range(1, summary.length // CHECKPOINT_EVERY + 1):
            text = self.store.get(f"moves:{game_id}:{number}") or ""
            block, checkpoint = read_block(text, summary.setup.shape)
            moves.append(block)
            checkpoints.append(checkpoint)
        record = Record(summary.setup, Moves.joined([*moves, summary.last_moves]), summary.cursor)
        return Entry(
            game_id, Game(record, (summary.position,), tuple(checkpoints)), summary.metadata
        )

    def save(self, entry: Entry, stored: tuple[Position, ...] = ()) -> str:
        """Write the blocks that do not end in a checkpoint already `stored`, then the summary.

        The summary goes last, so a save that is cut short leaves the one before it whole.
        Returns the summary's text.
        """
        game_id, game, metadata = entry
        if game.checkpoints is not stored:
            for number, checkpoint in enumerate(game.checkpoints[1:], 1):
                if number < len(stored):
                    if checkpoint is stored[number]:
                        continue
                    # The stored summary still counts this block, so it first drops undone moves.
                    before = game.seek(number * CHECKPOINT_EVERY - 1).cut()
                    self.store.set(f"game:{game_id}", summary_text(before, metadata))
                self.store.set(f"moves:{game_id}:{number}", block_text(game, number))
        text = summary_text(game, metadata)
        self.store.set(f"game:{game_id}", text)
        if self.store.is_saving:
            for number in range(len(game.checkpoints), len(stored)):
                self.store.remove(f"moves:{game_id}:{number}")
        return text

    def raw(self, game_id: str) -> dict[str, str]:
        """Every key of a game with its text, readable or not, the summary last."""
        blocks = f"moves:{game_id}:"
        keys = [*(blocks + name for name in self.store.names(blocks)), f"game:{game_id}"]
        return {key: text for key in keys if (text := self.store.get(key)) is not None}

    def delete(self, game_id: str) -> dict[str, str]:
        """Returns what `restore` needs to bring the game back."""
        removed = self.raw(game_id)
        for key in reversed(removed):
            self.store.remove(key)
        return removed

    def restore(self, removed: dict[str, str]) -> None:
        """Unless another tab has played on, and so has saved the game again."""
        if not any(key.startswith("game:") and self.store.get(key) for key in removed):
            for key, text in removed.items():
                self.store.set(key, text)

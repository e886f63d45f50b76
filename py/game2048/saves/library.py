"""All of a player's games. Each has keys of its own, so harm to one spares the others."""

from ..errors import InputError
from ..game import CHECKPOINT_EVERY, Game, Position, Record
from .entry import Entry, Head, block_text, head_text, read_block, read_head
from .store import Store


class Library:
    def __init__(self, store: Store) -> None:
        self.store = store

    def text(self, game_id: str) -> str | None:
        """The stored head, which differs whenever anything about the game does."""
        return self.store.get(f"game:{game_id}")

    def heads(self) -> tuple[dict[str, Head], list[str]]:
        """The games by id, last played first, and the ids of those that cannot be read."""
        heads, unreadable = {}, []
        for game_id in self.store.names("game:"):
            try:
                heads[game_id] = read_head(self.text(game_id) or "")
            except InputError:
                unreadable.append(game_id)
        return dict(sorted(heads.items(), key=lambda item: -item[1].label.played)), unreadable

    def load(self, game_id: str) -> Entry:
        """Raises InputError unless all of it is there and well formed. Replays nothing."""
        head = read_head(self.text(game_id) or "")
        moves, checkpoints = [], [head.setup.first_position()]
        for number in range(1, head.length // CHECKPOINT_EVERY + 1):
            text = self.store.get(f"moves:{game_id}:{number}") or ""
            block, checkpoint = read_block(text, head.setup.shape)
            moves.append(block)
            checkpoints.append(checkpoint)
        record = Record(head.setup, "".join(moves) + head.last_moves, head.cursor)
        return Entry(game_id, Game(record, (head.position,), tuple(checkpoints)), head.label)

    def save(self, entry: Entry, stored: tuple[Position, ...] = ()) -> str:
        """Write the blocks that do not end in a checkpoint already `stored`, then the head.

        The head goes last, so a save that is cut short leaves the one before it whole.
        Returns the head's text.
        """
        game_id, game, label = entry
        if game.checkpoints is not stored:
            for number, checkpoint in enumerate(game.checkpoints[1:], 1):
                if number < len(stored):
                    if checkpoint is stored[number]:
                        continue
                    # The stored head still counts this block, so it first drops its undone moves.
                    before = game.seek(number * CHECKPOINT_EVERY - 1).cut()
                    self.store.set(f"game:{game_id}", head_text(before, label))
                self.store.set(f"moves:{game_id}:{number}", block_text(game, number))
        text = head_text(game, label)
        self.store.set(f"game:{game_id}", text)
        if self.store.is_saving:
            for number in range(len(game.checkpoints), len(stored)):
                self.store.remove(f"moves:{game_id}:{number}")
        return text

    def raw(self, game_id: str) -> dict[str, str]:
        """Every key of a game with its text, readable or not, the head last."""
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

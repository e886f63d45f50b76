"""How a game from elsewhere joins those that are here, so that nothing of either is lost."""

from collections.abc import Container

from ..entry import Entry, Metadata
from ..formats.packing import checksum

COPY = "copy-"  # begins the id of a game whose own was taken


def free_id(game_id: str, taken: Container[str]) -> str:
    while game_id in taken:
        game_id = COPY + checksum(game_id)
    return game_id


def continues(later: Entry, earlier: Entry) -> bool:
    one, other = later.game.record, earlier.game.record
    has_same_spawns = one.spawns[: len(other.moves)] == other.spawns
    return one.setup == other.setup and one.moves.starts_with(other.moves) and has_same_spawns


def to_store(new: Entry, same_setup: list[Entry], taken: Container[str]) -> Entry | None:
    """None if it is here already. A game that it replaces is taken out of `same_setup`."""
    stages = [entry for entry in same_setup if _may_be_one_game(entry.id, new.id)]
    if any(continues(entry, new) for entry in stages):
        return None
    earlier = [entry for entry in stages if continues(new, entry)]
    if replaced := max(earlier, key=lambda entry: entry.game.length, default=None):
        same_setup.remove(replaced)
        return Entry(replaced.id, new.game, _joined_metadata(replaced, new))
    metadata = new.metadata._replace(shares_win=new.metadata.shares_win or bool(stages))
    return Entry(free_id(new.id, taken), new.game, metadata)


def _joined_metadata(earlier: Entry, later: Entry) -> Metadata:
    """Neither help, nor undos, nor anything earned at the earlier stage is forgotten."""
    old, new = earlier.metadata, later.metadata
    earned = old.result_of(earlier.game)
    if not old.assisted and new.earned:
        earned = new.earned.or_better(earned)
    return new._replace(
        assisted=new.assisted or old.assisted,
        undos=None if new.undos is None else max(new.undos, old.undos or 0),
        earned=earned,
        before_undo=old.before_undo or new.before_undo,
        shares_win=old.shares_win or new.shares_win,
    )


def _may_be_one_game(one_id: str, other_id: str) -> bool:
    """An import on either side may have renamed it."""
    return one_id == other_id or one_id.startswith(COPY) or other_id.startswith(COPY)

"""How a game from elsewhere joins those that are here, so that nothing of either is lost."""

from collections.abc import Container

from ..entry import Edits, Entry, Metadata, better
from ..formats.packing import checksum

COPY = "copy-"  # begins the id of a game whose own was taken
SITTINGS_KEPT = 64  # a copy from before those is kept beside the game


def free_id(game_id: str, taken: Container[str]) -> str:
    while game_id in taken:
        game_id = COPY + checksum(game_id)
    return game_id


def continues(later: Entry, earlier: Entry) -> bool:
    one, other = later.game.record, earlier.game.record
    has_same_spawns = one.spawns[: len(other.moves)] == other.spawns
    return one.setup == other.setup and one.moves.starts_with(other.moves) and has_same_spawns


def last_edits(entry: Entry) -> Edits:
    """A game from a release that counted no edits is known by its moves."""
    edits = entry.metadata.edits
    return edits[-1] if edits else Edits(checksum(entry.game.record.moves.codes), 0)


def with_edit(entry: Entry, before: Edits | None, sitting: str) -> Entry:
    """Count one more change to a game. `before` is its `last_edits` as the sitting began."""
    edits = dict(entry.metadata.edits or ([before] if before else []))
    edits[sitting] = edits.get(sitting, 0) + 1
    latest = tuple(map(Edits._make, edits.items()))[-SITTINGS_KEPT:]
    return entry._replace(metadata=entry.metadata._replace(edits=latest))


def went_on_from(later: Metadata, earlier: Entry) -> bool:
    """Whether a game was played on from `earlier`, even if an undo has since dropped its moves."""
    sitting, changes = last_edits(earlier)
    return dict(later.edits).get(sitting, -1) >= changes


def is_later_stage(later: Entry, earlier: Entry) -> bool:
    if went_on_from(later.metadata, earlier):
        return later.game.setup == earlier.game.setup
    return continues(later, earlier) and not went_on_from(earlier.metadata, later)


def to_store(new: Entry, same_setup: list[Entry], taken: Container[str]) -> Entry | None:
    """None if it is here already. A game that it replaces is taken out of `same_setup`."""
    stages = [entry for entry in same_setup if _may_be_one_game(entry.id, new.id)]
    if any(is_later_stage(entry, new) for entry in stages):
        return None
    earlier = [entry for entry in stages if is_later_stage(new, entry)]
    if replaced := max(earlier, key=lambda entry: entry.game.length, default=None):
        same_setup.remove(replaced)
        return Entry(replaced.id, new.game, _joined_metadata(replaced, new))
    metadata = new.metadata._replace(shares_win=new.metadata.shares_win or bool(stages))
    return Entry(free_id(new.id, taken), new.game, metadata)


def _joined_metadata(earlier: Entry, later: Entry) -> Metadata:
    """Neither help, nor undos, nor anything earned at the earlier stage is forgotten."""
    old, new = earlier.metadata, later.metadata
    earned = old.result_of(earlier.game)
    if not old.assisted:
        earned = better(new.earned, earned)
    return new._replace(
        assisted=new.assisted or old.assisted,
        undos=None if new.undos is None else max(new.undos, old.undos or 0),
        earned=earned,
        hints=max(new.hints, old.hints),
        unaided=better(new.unaided, old.on_own(old.result_of(earlier.game))),
        shares_win=old.shares_win or new.shares_win,
    )


def _may_be_one_game(one_id: str, other_id: str) -> bool:
    """An import on either side may have renamed it."""
    return one_id == other_id or one_id.startswith(COPY) or other_id.startswith(COPY)

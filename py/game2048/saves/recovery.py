"""A stored game whose parts do not agree, and what can be made of it."""

from contextlib import suppress

from ..entry import Entry
from ..errors import InputError
from ..formats.saves import read_block
from ..game import CHECKPOINT_EVERY, Game, Record
from ..moves import Moves
from ..steps import Steps, finish
from . import Saves


def why_not_opened(error: InputError) -> InputError:
    """A game that was deleted is not a damaged one."""
    return error if error.code == "game_gone" else error.as_cause_of("bad_save")


def is_sound(game: Game) -> Steps[bool]:
    """Whether its moves lead to the boards that were stored with them."""
    replayed = yield from game.record.replay_while_legal()
    return replayed == game._replace(recent=(game.position,))


def recover(saves: Saves, entry: Entry, record: Record) -> Entry:
    """Store the game that the moves do lead to, after a copy of what was there."""
    for key, text in saves.library.raw(entry.id).items():
        saves.unreadable.keep_copy(key, text, is_news=False)
    entry = entry._replace(game=finish(record.replay_while_legal()))
    saves.library.save(entry)
    return entry


def recover_blocks(saves: Saves, game_id: str) -> Entry:
    """For a game that does not load. Raises InputError if not even its summary can be read."""
    summary, raw = saves.library.summary(game_id), saves.library.raw(game_id)
    parts: list[Moves] = []
    for number in range(1, summary.length // CHECKPOINT_EVERY + 1):
        texts = (text for key, text in raw.items() if key.split(":")[2:3] == [str(number)])
        for text in texts:
            with suppress(InputError):
                parts.append(read_block(text, summary.setup.shape).moves)
                break
        else:
            break
    else:
        parts.append(summary.last_moves)
    moves = Moves.joined(parts)
    entry = Entry(game_id, Game.new(summary.setup), summary.metadata)
    return recover(saves, entry, Record(summary.setup, moves, min(summary.cursor, len(moves))))

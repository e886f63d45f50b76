"""The time that a game took by this page's clock. Its finish line is its goal."""

from ..game import CHECKPOINT_EVERY, Game
from ..text import Translator, shown_time


def finish_time(game: Game) -> int | None:
    """The milliseconds up to the move that made the goal, or None if no move has."""
    if not game.is_won():
        return None
    passed = sum(position.largest < game.goal for position in game.checkpoints[1:])
    moves = passed * CHECKPOINT_EVERY
    position = game.checkpoints[passed]
    while position.largest < game.goal:
        position = game.record.step(position, moves)
        moves += 1
    return game.record._replace(cursor=moves).elapsed


def time_taken(words: Translator, game: Game) -> list[str]:
    """The finish time in words, or else the time so far. Empty if the clock did not run."""
    if not game.record.times or game.setup.is_imported:
        return []
    if (finish := finish_time(game)) is None:
        return [shown_time(game.record.elapsed)]
    return [words.say("finish_time", goal=game.goal, time=shown_time(finish))]

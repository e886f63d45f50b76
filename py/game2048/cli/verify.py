"""Replays a shared link, a .vrs file or a backup, and prints what the moves come to."""

from ..formats.drawing import drawn
from ..game import Game
from ..text import shown_time
from .sources import read_games


def describe(game: Game, assisted: bool) -> str:
    lines = [drawn(game.board), f"Board: {game.board}", f"Score: {game.score}"]
    lines.append(f"Moves: {game.cursor}")
    notes = {
        f"Time: {shown_time(game.record.elapsed)}": bool(game.record.times),
        f"{game.goal} was made.": game.is_won(),
        "No move is left.": game.is_over(),
        f"Undone moves: {game.length - game.cursor}": game.cursor < game.length,
        "It began from a set position.": game.setup.is_set_position,
        "The coach helped.": assisted,
    }
    return "\n".join(lines + [note for note, applies in notes.items() if applies])


def verify(source: str) -> str:
    given = read_games(source)
    if not isinstance(given, list):
        return describe(given.game, given.metadata.assisted)
    games = [f"Game {it.id}\n{describe(it.game, it.metadata.assisted)}" for it in given]
    return "\n\n".join([*games, f"Games verified: {len(games)}"])

"""Replays a shared link or a backup, and prints what the moves come to."""

from ..game import Game
from .sources import read_games


def describe(game: Game, assisted: bool) -> str:
    width = len(str(game.board.largest))
    lines = [" ".join(f"{tile or '.':>{width}}" for tile in row) for row in game.board.rows]
    lines += [f"Board: {game.board}", f"Score: {game.score}", f"Moves: {game.cursor}"]
    notes = {
        f"{game.rules.goal} was made.": game.is_won(),
        "No move is left.": game.is_over(),
        f"Undone moves: {game.length - game.cursor}": game.cursor < game.length,
        "It began from a set position.": game.setup.start is not None,
        "The coach helped.": assisted,
    }
    return "\n".join(lines + [note for note, applies in notes.items() if applies])


def verify(source: str) -> str:
    given = read_games(source)
    if not isinstance(given, list):
        return describe(given.game, given.metadata.assisted)
    games = [f"Game {it.id}\n{describe(it.game, it.metadata.assisted)}" for it in given]
    return "\n\n".join([*games, f"Games verified: {len(games)}"])

"""The ways to narrow and to order a list of games."""

from collections.abc import Callable

from ..saved_game import Origin, Summary
from ..saves.bests import category
from ..steps import Steps

Games = dict[str, Summary]  # by id

# Each name is that of a message.
FILTERS: dict[str, Callable[[Summary], bool]] = {
    "show_all": lambda game: True,
    "show_own": lambda game: game.metadata.is_by_player,
    "show_unfinished": lambda game: not game.is_over(),
    "show_won": lambda game: game.position.largest >= game.setup.goal,
    "show_daily": lambda game: game.metadata.origin is Origin.DAILY,
    "show_shared": lambda game: game.metadata.origin is Origin.SHARED,
}
ORDERS: dict[str, Callable[[Summary], int]] = {
    "order_newest": lambda game: -game.metadata.played,
    "order_oldest": lambda game: game.metadata.played,
    "order_highest": lambda game: -game.position.score,
    "order_lowest": lambda game: game.position.score,
}


def listed(games: Games, shown: str, order: str) -> Steps[list[str]]:
    """The ids of the games to list, in order. `shown` is one of FILTERS, or a category."""
    is_shown = FILTERS.get(shown, lambda game: category(game.setup) == shown)
    places = {}
    for index, (game_id, game) in enumerate(games.items()):
        if is_shown(game):
            places[game_id] = ORDERS[order](game)
        if index % 64 == 63:
            yield index / len(games)
    return sorted(places, key=places.__getitem__)

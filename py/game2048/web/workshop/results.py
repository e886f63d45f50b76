"""What a run came to: a fault, one game, or a score beside others."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from js import Element

from ...bots.faults import Fault
from ...bots.replies import MOST_MEGABYTES
from ...bots.scoring import GAMES, Standing, standings, tiles_reached
from ...formats.shared_games import SharedGame
from ...game import Game
from ...saved_game import BOT, Metadata, Origin, SavedGame
from ...saves.drafts import Tally
from ..charts import tile_chip
from ..dom import make
from ..panel import Panel
from ..panels.replay import show_game
from ..panels.share import share_game
from ..panels.watch import watch_game
from ..tasks import Action

TILES_SHOWN = 3


class Result(NamedTuple):
    """A finished game. With `runs`, it is the best of the last of those."""

    game: Game
    runs: Sequence[Tally] = ()


def fault_view(panel: Panel, fault: Fault, game: Game) -> list[Element]:
    """The parts of the command line's message. The cause comes before the board."""
    words = panel.words
    cause = fault.cause(game, words)
    parts = [make("p", "warning", fault.headline(game, words))]
    if cause.endswith("MemoryError"):
        parts.append(make("p", "", panel.say("bot_memory", megabytes=MOST_MEGABYTES)))
    texts = filter(None, (cause, fault.board(game, words)))
    return [*parts, *(make("pre", "", text, translate="no") for text in texts)]


def result_view(panel: Panel, result: Result, come_back: Action) -> list[Element]:
    game = result.game
    facts = {"score": game.score, "tile": game.largest}
    buttons = _buttons(panel, game, come_back)
    if not result.runs:
        headline = panel.say("bot_game_over", count=game.cursor, **facts)
        return [make("p", "headline", headline), buttons]
    rows = standings(result.runs, panel.words)
    return [
        make("p", "headline", panel.say("bot_scored", score=result.runs[-1].mean, count=GAMES)),
        _table(panel, rows),
        make("div", "best-game", make("p", "", panel.say("bot_best_game", **facts)), buttons),
        panel.note("bot_table_note", count=GAMES),
    ]


def _buttons(panel: Panel, game: Game, come_back: Action) -> Element:
    """What there is to do with a bot's game. None of it stores the game."""
    app = panel.app
    metadata = Metadata(Origin.SHARED, celebrated=True)
    saved = SavedGame(BOT + SharedGame(game.record).check, game, metadata)
    return make(
        "div",
        "row",
        panel.button("replay", partial(watch_game, app, saved, True, come_back), symbol="replay"),
        panel.button("review", partial(show_game, app, saved, True, come_back), symbol="review"),
        panel.button("share", partial(share_game, app, saved, come_back), symbol="share"),
    )


def _table(panel: Panel, rows: list[Standing]) -> Element:
    titles = (panel.say(key) for key in ("bot_player", "bot_mean", "bot_tiles"))
    head = make("tr", "", *(make("th", "", title, scope="col") for title in titles))
    body = make("tbody", "", *(_row(panel, row) for row in rows))
    return make("table", "", make("thead", "", head), body, id="bot-standings")


def _row(panel: Panel, row: Standing) -> Element:
    reached = tiles_reached(row.tally)[:TILES_SHOWN]
    tiles = (make("span", "", tile_chip(tile), f" ×{games} ") for tile, games in reached)
    return make(
        "tr",
        "latest" if row.is_latest else "",
        make("th", "", row.name, scope="row"),
        make("td", "", panel.words.number(row.tally.mean)),
        make("td", "", make("div", "reached", *tiles)),
    )

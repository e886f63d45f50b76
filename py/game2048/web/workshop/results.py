"""What the output shows under the printing: a fault, one game, or a score beside others."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from js import Element

from ...bots.faults import Fault, FaultKind
from ...bots.replies import MOST_MEGABYTES
from ...bots.scoring import GAMES, Standing, standings, tiles_reached
from ...errors import InputError
from ...formats.shared_games import SharedGame
from ...game import Game
from ...saved_game import BOT, Metadata, Origin, SavedGame
from ...saves.drafts import Draft, ScoredRun
from ..charts import tile_chip
from ..dom import make
from ..host import needs_reload
from ..panel import Panel
from ..panels.replay import show_game
from ..panels.share import share_game
from ..panels.watch import watch_game
from ..tasks import Action
from .built import sample_key

# What a beginner may need besides the message: by the kind of fault, or the error's name.
TIPS: dict[FaultKind | str, str] = {
    FaultKind.NO_MOVE: "tip_return",
    FaultKind.ILLEGAL: "tip_can_slide",
    "EOFError": "tip_input",
    "MemoryError": "tip_memory",
    "ModuleNotFoundError": "tip_import",
    "RecursionError": "tip_recursion",
    "RangeError": "tip_recursion",  # the browser's stack may overflow first, as through @cache
}


class Result(NamedTuple):
    """A finished game. With `runs`, it is the best of the last of those."""

    game: Game
    runs: Sequence[ScoredRun] = ()


def intro_view(panel: Panel, draft: Draft) -> list[Element]:
    """What there is to say of code that has just been opened."""
    if draft.runs:
        return [_table(panel, draft.runs)]
    about = [] if draft.name else [make("p", "", panel.say(f"about_{sample_key(draft.source)}"))]
    return [*about, panel.note("bot_intro")]


def failure_view(panel: Panel, error: InputError) -> list[Element]:
    """Why the bot's Python could not be fetched."""
    reload = [panel.button("reload", panel.app.host.reload)] if needs_reload(error) else []
    return [make("p", "warning", error.message(panel.words)), *reload]


def fault_view(panel: Panel, fault: Fault, game: Game) -> list[Element]:
    """The parts of the command line's message, with the cause before the board, and any tip."""
    words = panel.words
    cause = fault.cause(game, words)
    error_names = re.findall(r"(?m)^\w+Error\b", cause)
    tip = TIPS.get(fault.kind) or TIPS.get(error_names[-1] if error_names else "")
    parts = [
        make("p", "warning", fault.headline(game, words)),
        make("pre", "", cause, translate="no"),
        make("p", "", panel.say(tip, megabytes=MOST_MEGABYTES) if tip else ""),
        make("pre", "", fault.board(game, words), translate="no"),
    ]
    return [part for part in parts if part.textContent]


def result_view(panel: Panel, result: Result, come_back: Action) -> list[Element]:
    game = result.game
    facts = {"score": game.score, "tile": game.largest}
    buttons = _buttons(panel, game, come_back)
    if not result.runs:
        headline = panel.say("bot_game_over", count=game.cursor, **facts)
        return [make("p", "headline", headline), buttons]
    headline = panel.say("bot_scored", score=result.runs[-1].tally.mean, count=GAMES)
    return [
        make("p", "headline", headline),
        _table(panel, result.runs),
        make("div", "best-game", make("p", "", panel.say("bot_best_game", **facts)), buttons),
        panel.note("bot_table_note", count=GAMES),
    ]


def _buttons(panel: Panel, game: Game, come_back: Action) -> Element:
    """What there is to do with a bot's game. None of it stores the game."""
    app = panel.app
    metadata = Metadata(Origin.SHARED, celebrated=True)
    saved = SavedGame(BOT + SharedGame(game.record).check, game, metadata)
    replay = partial(watch_game, app, saved, plays_itself=True, back=come_back)
    review = partial(show_game, app, saved, is_review_first=True, back=come_back)
    share = partial(share_game, app, saved, back=come_back)
    actions = {"replay": replay, "review": review, "share": share}
    return make("div", "row", *(panel.button(key, it, symbol=key) for key, it in actions.items()))


def _table(panel: Panel, runs: Sequence[ScoredRun]) -> Element:
    titles = (panel.say(key) for key in ("bot_player", "bot_mean", "bot_tiles"))
    head = make("tr", "", *(make("th", "", title, scope="col") for title in titles))
    body = make("tbody", "", *(_row(panel, row) for row in standings(runs, panel.words)))
    return make("table", "", make("thead", "", head), body, id="bot-standings")


def _row(panel: Panel, row: Standing) -> Element:
    reached = tiles_reached(row.tally)
    tiles = (make("span", "", tile_chip(tile), f" ×{games} ") for tile, games in reached)
    return make(
        "tr",
        "latest" if row.is_latest else "",
        make("th", "", row.name, scope="row"),
        make("td", "", panel.words.number(row.tally.mean)),
        make("td", "", make("div", "reached", *tiles)),
    )

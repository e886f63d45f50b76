"""Today's game, the streak, and a result to paste."""

from datetime import date
from typing import Protocol

from ...entry import Origin, Summary
from ...game import Setup
from ...play.daily import daily_setup, find_daily, result_text, streak
from ..address import page_address
from ..dom import make
from ..panel import Panel


class GameStarter(Protocol):
    def start(self, setup: Setup, origin: Origin) -> None: ...
    def resume(self, game_id: str) -> None: ...


def show(panel: Panel, summaries: dict[str, Summary], now: float, games: GameStarter) -> None:
    today = date.fromtimestamp(now)
    game_id, days = find_daily(summaries, today), streak(summaries, today)
    summary = summaries[game_id] if game_id else None

    def play() -> None:
        if game_id:
            games.resume(game_id)
        else:
            games.start(daily_setup(today), Origin.DAILY)

    panel.body.append(
        make("p", "headline", panel.date(now, "full")),
        make("p", "", panel.say("daily_about")),
        make("p", "caption", panel.say("streak", count=days), id="streak", hidden=not days),
    )
    if summary and summary.metadata.assisted:
        panel.body.append(panel.note("daily_assisted"))
    elif summary and summary.cursor:
        text = f"{result_text(panel.words, summary, today, days)}\n{page_address()}"
        field = make("textarea", "", text, id="daily-result", rows=6)
        panel.body.append(panel.copyable("daily_result", field))
    action = "daily_play"
    if summary:
        action = "open" if summary.is_over() else "resume"
    panel.open(panel.button(action, lambda: panel.leave_for(play), "primary"))

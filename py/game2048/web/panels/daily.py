"""Today's game, the streak, and a result to paste."""

import time
from datetime import date

from ...entry import Origin
from ...play.daily import daily_game, find_daily, result_text, streak
from ..app import App
from ..dom import make
from ..link_opener import page_address
from ..panel import Panel


def show(app: App) -> None:
    panel = Panel(app, "daily")
    today, summaries = date.today(), app.saves.library.summaries()
    game_id, days = find_daily(summaries, today), streak(summaries, today)
    summary = summaries[game_id] if game_id else None

    def play() -> None:
        panel.leave_for(
            lambda: (
                app.resume(game_id)
                if game_id
                else app.open(app.session.new_entry(daily_game(today), Origin.DAILY))
            )
        )

    panel.body.append(
        make("p", "headline", app.appearance.date(int(time.time()), "full")),
        make("p", "", app.say("daily_about")),
        make("p", "caption", app.say("streak", count=days), id="streak", hidden=not days),
    )
    if summary and summary.metadata.assisted:
        panel.body.append(panel.note("daily_assisted"))
    elif summary and summary.cursor:
        text = f"{result_text(app.words, summary, today, days)}\n{page_address()}"
        field = make("textarea", "", text, id="daily-result", rows=6)
        panel.body.append(panel.copyable("daily_result", field))
    action = "daily_play" if not summary else "open" if summary.is_over() else "resume"
    panel.open(panel.button(action, play, "primary"))

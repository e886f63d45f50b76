"""Today's game, the streak, and a result to paste."""

import time
from datetime import date

from ...play.daily import find_daily, new_daily, result_text, streak
from ..app import App
from ..dom import make
from ..link_opener import page_address
from ..panel import Panel


def show(app: App) -> None:
    panel = Panel(app, "daily")
    today, heads = date.today(), app.session.library.heads()[0]
    game_id, days = find_daily(heads, today), streak(heads, today)
    head = heads[game_id] if game_id else None

    def play() -> None:
        panel.leave_for(lambda: app.resume(game_id) if game_id else app.open(new_daily(today)))

    panel.body.append(
        make("p", "headline", app.appearance.date(int(time.time()), "full")),
        make("p", "", app.say("daily_about")),
        make("p", "caption", app.say("streak", count=days), id="streak", hidden=not days),
    )
    if head and head.label.assisted:
        panel.body.append(panel.note("daily_assisted"))
    elif head and head.cursor:
        text = f"{result_text(app.appearance.language, head, today, days)}\n{page_address()}"
        field = make("textarea", "", text, id="daily-result", rows=6)
        panel.body.append(panel.copyable("daily_result", field))
    action = "daily_play" if not head else "resume" if head.position.board.has_move() else "open"
    panel.open(panel.button(action, play, "primary"))

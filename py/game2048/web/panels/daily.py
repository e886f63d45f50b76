"""A daily game's result to paste, the streak, and the way to today's game."""

from typing import Protocol

from ...entry import Origin, Summary
from ...game import Setup
from ...play.daily import daily_setup, today
from ...play.streak import daily_games, days_played, result_text, streak
from ...saves.days import Played
from ..address import page_address
from ..dom import make
from ..panel import Panel


class GameStarter(Protocol):
    def start(self, setup: Setup, origin: Origin) -> None: ...
    def resume(self, game_id: str) -> None: ...


def show(
    panel: Panel,
    summaries: dict[str, Summary],
    recorded: Played,
    now: float,
    day: str | None,
    games: GameStarter,
) -> None:
    """The result is of `day`, or else of today."""
    this_day = today(now)
    day = day or this_day
    ids, played = daily_games(summaries), days_played(recorded, summaries)
    days = streak(played, this_day)

    def play() -> None:
        if this_day in ids:
            games.resume(ids[this_day])
        else:
            games.start(daily_setup(this_day), Origin.DAILY)

    headline = panel.date(now, "full") if day == this_day else panel.say("origin_daily", date=day)
    panel.body.append(
        make("p", "headline", headline),
        make("p", "", panel.say("daily_about")),
        make("p", "caption", panel.say("streak", count=days), id="streak", hidden=not days),
    )
    if result := played.get(day):
        summary = summaries[ids[day]] if day in ids else None
        if summary and (not (own := summary.result()) or own.score < result.score):
            summary = None  # the result is of an earlier try, since deleted
        text = result_text(panel.words, day, result, summary, streak(played, day))
        field = make("textarea", "", f"{text}\n{page_address()}", id="daily-result", rows=6)
        panel.body.append(panel.copyable("daily_result", field))
    elif day in ids and summaries[ids[day]].metadata.assisted:
        panel.body.append(panel.note("daily_assisted"))
    action = "daily_play"
    if day == this_day and day in ids:
        action = "open" if summaries[ids[day]].is_over() else "resume"
    panel.open(panel.button(action, lambda: panel.leave_for(play), "primary"))

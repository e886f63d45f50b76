"""The daily game: its date, a result to paste, the streak and a calendar."""

import time
from functools import partial

from js import Element

from ...course.puzzles import puzzle_of
from ...formats.links import daily_fragment
from ...play.daily import daily_setup, day_of, today
from ...play.daily_result import result_board, result_facts, result_text
from ...play.daily_target import Target, daily_target
from ...play.streak import daily_games, days_played, streak
from ...saved_game import Result, Summary
from .. import actions
from ..address import public_address
from ..app import App
from ..charts import thumbnail
from ..dom import icon, make
from ..panel import Panel
from ..tasks import Task
from .calendar import Calendar


def _result_card(panel: Panel, result: Result, summary: Summary | None) -> Element:
    score = make("p", "headline", panel.say("points", count=result.score))
    facts = make("p", "note", " · ".join(result_facts(panel.words, result, summary)))
    picture = [thumbnail(board)] if (board := result_board(result, summary)) else []
    return make("div", "card", *picture, make("div", "", score, facts), id="daily-card")


def _target_line(panel: Panel, target: Target, result: Result | None) -> Element:
    line = make("p", "", panel.say(target.key, score=target.score), id="daily-target")
    if result and result.score > target.score:
        line.append(" ", make("strong", "answer_right", panel.say("target_beaten")))
    return line


def _puzzle_button(panel: Panel, day: str) -> Element:
    answer = panel.app.saves.puzzles.get(day)
    key = "puzzle_about" if answer is None else "puzzle_solved" if answer[0] else "puzzle_missed"
    picture = thumbnail(puzzle_of(day).board)
    start = partial(panel.app.open, "puzzle")
    return panel.door(picture, panel.say("puzzle"), panel.say(key), start, "open-puzzle")


def show(app: App) -> None:
    panel = Panel(app, "daily")
    panel.runner.run(_fill(app, panel, None))


def show_result(app: App) -> None:
    """Show the result of the open daily game, whose date may have passed."""
    _, game, metadata = app.session.saved
    panel = Panel(app, "daily")
    panel.runner.run(_fill(app, panel, day_of(game.setup, metadata)))


def _fill(app: App, panel: Panel, day: str | None) -> Task[None]:
    """Fill the panel, with the result of `day`, or else of today."""
    summaries = yield from panel.work(app.saves.library.summaries(), "reading_games")
    now = time.time()
    this_day = today(now)
    day = day or this_day
    ids = daily_games(summaries)
    played = days_played(app.saves.days.played(), summaries)
    days = streak(played, this_day)

    def target_on(date: str) -> Target | None:
        return daily_target(date, played, summaries, app.saves.friends)

    def play() -> None:
        if (date := today(time.time())) in ids:  # midnight may have passed meanwhile
            actions.resume(app, ids[date])
        else:
            actions.start(app, daily_setup(date))
        if (target := target_on(date)) and app.session.game.setup == daily_setup(date):
            actions.aim_at(app, target.score)

    headline = panel.date(now, "full") if day == this_day else panel.say("origin_daily", date=day)
    in_a_row = make(
        "p", "", icon("streak"), panel.say("streak", count=days), id="streak", hidden=not days
    )
    panel.body.append(make("div", "row spread", make("p", "headline", headline), in_a_row))
    own = summaries[ids[day]] if day in ids else None
    is_done = day == this_day and own is not None and own.is_over()
    action = "open" if is_done else "resume" if day == this_day and own else "daily_play"
    buttons = [panel.button(action, lambda: panel.leave_for(play))]
    if result := played.get(day):
        reached = own and own.result()
        summary = own if reached and reached.score >= result.score else None  # or of a deleted try
        text = result_text(panel.words, day, result, summary, streak(played, day))
        is_final = summary is None or summary.is_over()
        link = (address := public_address()) and address + daily_fragment(day, result.score)
        copy = panel.copy_button("copy_result", f"{text}\n{link}".rstrip())
        buttons.insert(0 if is_final else 1, copy)
        panel.body.append(_result_card(panel, result, summary))
    else:
        panel.body.append(make("p", "", panel.say("daily_about")))
    if target := target_on(day):
        panel.body.append(_target_line(panel, target, result))
    buttons[0].className = "primary"
    calendar = Calendar(panel, played, this_day).element
    panel.open(make("div", "row even", *buttons), _puzzle_button(panel, this_day), calendar)

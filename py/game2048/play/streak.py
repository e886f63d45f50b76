"""What the daily games add up to: the days played, the streak, and a result to paste."""

from collections.abc import Container
from contextlib import suppress
from datetime import date, timedelta

from ..entry import Result, Summary
from ..saves.days import Played
from ..text import Translator
from .badges import undo_count
from .daily import day_of


def daily_games(summaries: dict[str, Summary]) -> dict[str, str]:
    """The id of each date's game. Of two, as from two devices, the one that went further."""
    found: dict[str, str] = {}
    for game_id, summary in summaries.items():
        day = day_of(summary.setup, summary.metadata)
        if day and (day not in found or summary.length > summaries[found[day]].length):
            found[day] = game_id
    return found


def days_played(recorded: Played, summaries: dict[str, Summary]) -> Played:
    """A game that is still here knows its result better than the record of its day does."""
    played = dict(recorded)
    for summary in summaries.values():
        if summary.length and (day := day_of(summary.setup, summary.metadata)):
            result = summary.result()
            played[day] = result.or_better(played.get(day)) if result else played.get(day)
    return played


def streak(played: Container[str], today: str) -> int:
    """Dates in a row with a move. It stands until today is over."""
    count = 0
    with suppress(ValueError, OverflowError):  # an imported game may name any date
        last = date.fromisoformat(today) - timedelta(today not in played)
        while str(last - timedelta(count)) in played:
            count += 1
    return count


def result_text(
    words: Translator, day: str, result: Result, summary: Summary | None, days_in_a_row: int
) -> str:
    """`summary` is of the day's game, unless that has been deleted."""
    say = words.say
    facts = [
        say("points", count=result.score),
        say("game_facts", tile=result.tile, count=result.moves),
        *undo_count(words, result.undos),
    ]
    if summary and summary.metadata.assisted:
        facts.append(say("daily_before_help"))
    elif summary and not summary.is_over():
        facts.append(say("daily_unfinished"))
    lines = [say("daily_title", date=day), " · ".join(facts)]
    if summary and (first := summary.metadata.before_undo):
        lines.append(say("before_undo", score=first.score))
    return "\n".join([*lines, say("streak", count=days_in_a_row)])

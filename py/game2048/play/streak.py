"""What the daily games add up to: the days played, the streak, and a result to paste."""

from collections.abc import Container
from contextlib import suppress
from datetime import date, timedelta

from ..entry import Result, Summary
from ..saves.days import Played
from ..text import Translator
from .badges import undo_count
from .daily import day_of

SQUARES = {0: "⬛", 2: "⬜", 8: "🟨", 16: "🟧", 64: "🟥", 256: "🟪", 1024: "🟦", 2048: "⭐"}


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


def month_of(day: str, months_back: int = 0) -> list[date]:
    """Every date of that day's month, or of an earlier one."""
    start = date.fromisoformat(day)
    year, month = divmod(start.year * 12 + start.month - 1 - months_back, 12)
    first = date(year, month + 1, 1)
    return [when for n in range(31) if (when := first + timedelta(n)).month == first.month]


def result_facts(words: Translator, result: Result, summary: Summary | None) -> list[str]:
    """What goes beside the score. `summary` is of the day's game, unless that has been deleted."""
    say = words.say
    facts = [
        say("game_facts", tile=result.tile, count=result.moves),
        *undo_count(words, result.undos),
    ]
    if summary and summary.metadata.assisted:
        facts.append(say("daily_before_help"))
    elif summary and not summary.is_over():
        facts.append(say("daily_unfinished"))
    return facts


def result_text(
    words: Translator, day: str, result: Result, summary: Summary | None, days_in_a_row: int
) -> str:
    """To paste into a chat. It shows the board as coloured squares, if the player made it."""
    say = words.say
    lines = [" · ".join((say("daily_title", date=day), say("points", count=result.score)))]
    if summary and summary.position.score == result.score:
        lines += ("".join(map(_square, row)) for row in summary.position.board.rows)
    lines.append(" · ".join(result_facts(words, result, summary)))
    if summary and (first := summary.metadata.before_undo):
        lines.append(say("before_undo", score=first.score))
    return "\n".join([*lines, say("streak", count=days_in_a_row)])


def _square(tile: int) -> str:
    return SQUARES[max(least for least in SQUARES if least <= tile)]

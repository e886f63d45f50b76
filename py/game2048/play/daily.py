"""The daily game: one seed for each date on the player's own calendar."""

from datetime import date, timedelta

from ..entry import Origin, Summary
from ..game import Setup
from ..text import Translator


def daily_seed(day: date) -> str:
    return f"daily-{day.isoformat()}"


def daily_setup(day: date) -> Setup:
    return Setup(daily_seed(day))


def find_daily(summaries: dict[str, Summary], day: date) -> str | None:
    """The id of the date's game. Of two, as from two devices, the one that went further."""
    ids = [
        game_id
        for game_id, summary in summaries.items()
        if summary.metadata.origin is Origin.DAILY and summary.setup.seed == daily_seed(day)
    ]
    return max(ids, key=lambda game_id: summaries[game_id].length, default=None)


def streak(summaries: dict[str, Summary], today: date) -> int:
    """Dates in a row with a move and no help. It stands until today is over."""
    played = {
        summary.setup.seed
        for summary in summaries.values()
        if summary.metadata.origin is Origin.DAILY and summary.metadata.counts and summary.length
    }
    last = today if daily_seed(today) in played else today - timedelta(1)
    count = 0
    while daily_seed(last - timedelta(count)) in played:
        count += 1
    return count


def result_text(words: Translator, summary: Summary, day: date, days_in_a_row: int) -> str:
    facts = [
        words.say("points", count=summary.position.score),
        words.say("game_facts", tile=summary.position.board.largest, count=summary.cursor),
        *([] if summary.is_over() else [words.say("daily_unfinished")]),
    ]
    title = words.say("daily_title", date=day.isoformat())
    return "\n".join([title, " · ".join(facts), words.say("streak", count=days_in_a_row)])

"""When drills fall due. It goes by the player's calendar, so the hour of an answer is nothing."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from ..puzzle import Drill
from .puzzles import starters

WAITS = (1, 1, 7)  # days, after a miss, one right answer and two. A third retires the drill


class Agenda(NamedTuple):
    due: list[Drill]  # those from the player's own games first
    days_to_next: int | None  # until another falls due
    fresh: list[Drill]  # starters that have never been tried
    learned: int


def days_until(drill: Drill, now: float) -> int:
    return (date.fromtimestamp(drill.due) - date.fromtimestamp(now)).days


def after_try(drill: Drill, is_right: bool, now: float) -> Drill:
    tried = drill._replace(tries=drill.tries + 1)
    if is_right and days_until(drill, now) > 0:  # asked for early, which shows little
        return tried
    streak = drill.streak + 1 if is_right else 0
    day = date.fromtimestamp(now) + timedelta(WAITS[min(streak, len(WAITS) - 1)])
    noon = datetime.combine(day, time(12))  # which keeps its date in most other time zones
    return tried._replace(streak=streak, due=int(noon.timestamp()))


def agenda(stored: list[Drill], now: float) -> Agenda:
    open_drills = [drill for drill in stored if drill.streak < len(WAITS)]
    open_drills.sort(key=lambda drill: (drill.is_starter, drill.due))
    waits = [days_until(drill, now) for drill in open_drills]
    tried = {drill.puzzle.board for drill in stored}
    return Agenda(
        due=[drill for drill, days in zip(open_drills, waits, strict=True) if days <= 0],
        days_to_next=min((days for days in waits if days > 0), default=None),
        fresh=[Drill(it, is_starter=True) for it in starters() if it.board not in tried],
        learned=len(stored) - len(open_drills),
    )

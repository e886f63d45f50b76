"""What the reviews of the player's own games add up to, over time."""

from collections import Counter
from typing import NamedTuple

from ..coach.review import Verdict
from ..coach.story import HABITS, Habit
from ..play.ladder import is_usual
from ..saves import Saves
from ..saves.ledger import Ledger
from ..saves.scorecards import Cards

SHOWN = 30  # the latest games
LATELY = 5  # the games that decide the main habit


class Trends(NamedTuple):
    """Each list has a figure for each reviewed game, oldest first."""

    accuracies: list[float]
    habit: Habit | None  # the commonest kind of mistake lately
    habit_rates: list[float]  # such mistakes in 100 moves


def record_habits(habits: Ledger, game_id: str, verdicts: list[Verdict]) -> None:
    """Store the number of these moves, and of the mistakes of each habit among them."""
    counts = Counter(HABITS.get(it.reason.finding.why) for it in verdicts if it.reason)
    habits.record(game_id, len(verdicts), *(counts[habit] for habit in Habit))


def trends(saves: Saves, cards: Cards) -> Trends:
    accuracies = saves.reviews.accuracies()
    reviewed = [it for it in accuracies if it in cards and is_usual(cards[it].setup)]
    latest = sorted(reviewed, key=lambda game_id: cards[game_id].played)[-SHOWN:]
    rows = [row for row in map(saves.habits.get, latest) if row and row[0]]
    counts = [dict(zip(Habit, row[1:], strict=True)) for row in rows]
    totals = {habit: sum(count[habit] for count in counts[-LATELY:]) for habit in Habit}
    main = max(totals, key=totals.__getitem__)
    rates = [100 * count[main] / row[0] for count, row in zip(counts, rows, strict=True)]
    return Trends([accuracies[it] for it in latest], main if totals[main] > 1 else None, rates)

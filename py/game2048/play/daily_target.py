"""What there is to beat in a daily game: a friend's score, or else the player's usual one."""

from typing import NamedTuple

from ..saved_game import SHARED, Summary
from ..saves.days import Played
from ..saves.ledger import Ledger
from .daily import daily_setup
from .ladder import is_usual

LATEST = 9  # the games that a usual score is taken from


class Target(NamedTuple):
    key: str  # of the message that says whose it is
    score: int


def daily_target(
    day: str, played: Played, summaries: dict[str, Summary], friends: Ledger
) -> Target | None:
    """The day's target. None for a player with no friend's link and no finished game."""
    shared = (it for game_id, it in summaries.items() if game_id.startswith(SHARED))
    theirs = [it.position.score for it in shared if it.setup == daily_setup(day)]
    own = played.get(day)  # whose link the player may have opened too
    theirs += (score for score in friends.get(day) or () if not own or score != own.score)
    if score := max(theirs, default=0):
        return Target("target_friend", score)
    usual = [result.score for date, result in sorted(played.items()) if result and date < day]
    if scores := usual[-LATEST:] or _latest_scores(summaries, day):
        return Target("target_usual", sorted(scores)[(len(scores) - 1) // 2])  # the median
    return None


def _latest_scores(summaries: dict[str, Summary], day: str) -> list[int]:
    scores: list[int] = []
    for summary in sorted(summaries.values(), key=lambda it: -it.metadata.played):
        if not all(map(all, summary.position.board.rows)):  # a quick way past unfinished games
            continue
        is_like = is_usual(summary.setup) and summary.setup != daily_setup(day)
        if is_like and (result := summary.result()) and summary.is_over():
            scores.append(result.score)
        if len(scores) == LATEST:
            break
    return scores

"""Which moves the coach stops in a guided game, before they are made."""

from typing import NamedTuple

from ..board import Direction
from ..game import Game
from ..steps import Steps
from .assessment import CHANCE_DEPTH, Assessment, assess, move_values
from .evaluators import STRONG_DEPTH, Evaluators
from .explanation import Explanation
from .reasons import broken_rule, compare

MOST_SHARE = 0.05  # of the value of the coach's move, that a move may give up and still pass


class Stop(NamedTuple):
    """A move that is held back."""

    played: Direction
    assessment: Assessment
    explanation: Explanation


def stop_for(evaluators: Evaluators, game: Game, played: Direction) -> Steps[Stop | None]:
    """Why to stop this legal move, or None to let it pass.

    A quick search passes most moves. A deeper one must agree before any is stopped, which spares
    the player a quarter of the stops for almost the same wins.
    """
    position = game.position
    assessment = yield from assess(evaluators, position, game.rules, game.goal, CHANCE_DEPTH)
    if assessment.share_lost(played) <= MOST_SHARE:
        return None
    better = assessment.move
    both = (better, played)
    deeper = yield from move_values(evaluators, position, game.rules, STRONG_DEPTH, both)
    if deeper[played] >= deeper[better] * (1 - MOST_SHARE):
        return None
    good, bad = (assessment.lookaheads[way] for way in both)
    explanation = Explanation((better,), compare(good, bad, game.goal), broken_rule(good, bad))
    return Stop(played, assessment, explanation)

"""Grades a game's moves by the expected score that each gave up."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from ..board import Direction
from ..game import Record
from ..rules import Position, Rules
from ..steps import Steps, part
from .advice import HINT_DEPTH
from .cells import cells_of, slides_for
from .losses import loss
from .network import Network, fatal_odds, is_in_range
from .search import Search

QUICK_DEPTH = 2
HALVING_SHARE = 0.01  # giving up this much more on the average move halves the accuracy
COSTLIEST = 5


class Grade(Enum):
    """The value is the largest share of the outlook that a move of this grade gives up."""

    BEST = 0.0
    GOOD = 0.01
    INACCURACY = 0.03
    MISTAKE = 0.10
    BLUNDER = 1.0


class Verdict(NamedTuple):
    number: int  # of the move, from 1
    played: Direction
    better: Direction  # the coach's choice
    points: int  # given up
    share: float  # those points, as a share of what the coach's choice would go on to score
    risk: float  # the chance that the next spawn ends the game, if the coach's choice has less
    was_forced: bool

    @property
    def severity(self) -> float:
        """The share, except that a needless risk of ending the game is at least a mistake."""
        return max(self.share, Grade.MISTAKE.value if self.risk else 0.0)

    @property
    def grade(self) -> Grade:
        return next(grade for grade in Grade if self.severity <= grade.value)

    @property
    def is_costly(self) -> bool:
        return self.grade not in (Grade.BEST, Grade.GOOD)


def death_risk(position: Position, direction: Direction, rules: Rules) -> float:
    board = rules.play(position, direction).board
    slides = slides_for(board.shape, rules.directions)
    return fatal_odds(cells_of(board), rules, slides) / len(rules.spawn_tiles)


def grade_move(
    network: Network, position: Position, played: Direction, rules: Rules, number: int
) -> Steps[Verdict]:
    """A move that looks bad at a glance is searched as deeply as a hint before it is blamed."""
    for depth in (QUICK_DEPTH, HINT_DEPTH):
        values = yield from Search(network, rules, position, depth).values()
        risks = {way: death_risk(position, way, rules) for way in values}
        better = max(values, key=lambda way: (values[way], -risks[way], way is played))
        lost = loss(position.board, values[better], values[played])
        risk = risks[played] if risks[played] > risks[better] else 0.0
        verdict = Verdict(
            number, played, better, lost.points, lost.share, risk, was_forced=len(values) == 1
        )
        if not verdict.is_costly and risks[played] == min(risks.values()):
            break
    return verdict


def review(
    network: Network, record: Record, on_verdict: Callable[[Verdict], object]
) -> Steps[None]:
    """Grade each move up to the cursor, but for those on boards past the network's range."""
    position, rules = record.setup.first_position(), record.setup.rules
    for index in range(record.cursor):
        before, position = position, record.step(position, index)
        if is_in_range(before.board, rules):
            grading = grade_move(network, before, record.moves[index], rules, index + 1)
            on_verdict((yield from part(grading, index, record.cursor)))
        yield (index + 1) / record.cursor


class Report:
    """The verdicts so far, kept so that showing them costs the same however long the game is."""

    def __init__(self) -> None:
        self.verdicts: dict[int, Verdict] = {}
        self.counts = dict.fromkeys(Grade, 0)
        self.costliest: list[Verdict] = []  # the worst first
        self._given_up = 0.0
        self._choices = 0

    def add(self, verdict: Verdict) -> None:
        self.verdicts[verdict.number] = verdict
        self.counts[verdict.grade] += 1
        if not verdict.was_forced:
            self._given_up += verdict.share
            self._choices += 1
        if verdict.is_costly:
            ranked = sorted([*self.costliest, verdict], key=lambda costly: -costly.points)
            self.costliest = ranked[:COSTLIEST]

    @property
    def accuracy(self) -> float:
        """From 0 to 1, by the mean share given up on the moves where there was a choice."""
        return float(0.5 ** (self._given_up / max(1, self._choices) / HALVING_SHARE))

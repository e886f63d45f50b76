"""Grades each move of a game by the share of its value that the move gave up."""

from collections.abc import Callable, Container
from enum import Enum, auto
from struct import Struct
from typing import NamedTuple

from ..board import Board, Direction
from ..game import Record, Setup
from ..rules import Position, Rules
from ..steps import Steps, part
from .assessment import TOLERANCES, Assessment, assess, states_chances
from .evaluators import STRONG_DEPTH, Basis, Evaluators, Stage, next_goal, stage_of
from .lookahead import Lookahead, home_corner
from .reasons import BIG, Reason, Why, broken_rule, compare

QUICK_DEPTH = 2
SLIP_SHARE = 0.07
MISTAKE_SHARE = 0.12
BLUNDER_SHARE = 0.35
SMALLEST_LOSS = 0.015  # a smaller loss of value is within the model's error, whatever its share
ESTIMATE = Struct("<B4e")  # how an Estimate is kept: a byte, and four half-precision floats
ROUNDING = 1.002  # the most by which keeping it can enlarge a loss


class Grade(Enum):
    BEST = auto()
    GOOD = auto()
    WEAKER = auto()  # not about as good, but too close to blame
    SLIP = auto()
    MISTAKE = auto()
    BLUNDER = auto()


class Estimate(NamedTuple):
    """The parts of a Verdict that take a search. A kept review is a list of these."""

    better: int  # a Direction's value
    value: float
    share_lost: float
    lead: float
    stake: float


class Verdict(NamedTuple):
    number: int  # of the move, from 1
    position: Position  # before it
    played: Direction
    better: Direction  # the coach's move
    grade: Grade
    stage: Stage
    value: float  # of the coach's move, from 0 to 1
    share_lost: float  # the share of that value that the move played gave up
    lead: float  # the share that the next best move would have lost
    stake: float  # the share that a move at random would have lost, on average
    states_chances: bool
    is_cornered: bool | None  # whether the largest tile ends in a corner; None until it is big
    reason: Reason | None  # for a slip or worse
    is_exception: bool  # the coach's move goes against what the lessons teach

    @property
    def board(self) -> Board:
        return self.position.board

    @property
    def goal(self) -> int:
        return next_goal(self.board)

    @property
    def loss(self) -> float:
        return self.value * self.share_lost

    @property
    def value_left(self) -> float:
        return self.value - self.loss

    @property
    def is_costly(self) -> bool:
        """Whether the move played was not about as good as the coach's."""
        return self.grade not in (Grade.BEST, Grade.GOOD)

    def lookaheads(self, rules: Rules) -> tuple[Lookahead, Lookahead]:
        """Those of the coach's move and of the move played."""
        good, bad = (Lookahead(self.position, way, rules) for way in (self.better, self.played))
        return good, bad

    def compared(self, setup: Setup, without: Container[Why] = ()) -> Reason:
        """Why the coach's move is better, even if the move played was no mistake."""
        return compare(*self.lookaheads(setup.rules), setup.goal, without)


def estimate(
    evaluators: Evaluators, record: Record, position: Position, index: int
) -> Steps[bytes]:
    """Search for the figures that grade a slide. The network looks deeper before it blames one."""
    played = record.moves[index]
    assert isinstance(played, Direction)
    rules = record.setup.rules
    goal = record.setup.goal
    assessment = yield from assess(evaluators, position, rules, goal, QUICK_DEPTH)
    share = assessment.share_lost(played) * ROUNDING
    is_loss = assessment.values[assessment.move] * share >= SMALLEST_LOSS
    if not assessment.basis.is_chance and (is_loss or share >= SLIP_SHARE):
        assessment = yield from assess(evaluators, position, rules, goal, STRONG_DEPTH)
    move = assessment.move
    shares = list(map(assessment.share_lost, assessment.ranking))
    lead = min(shares[1:], default=0.0)
    stake = sum(shares) / len(shares)
    value = assessment.values[move]
    return ESTIMATE.pack(move.value, value, assessment.share_lost(played), lead, stake)


def _graded(
    good: Lookahead, bad: Lookahead, basis: Basis, value: float, share: float, goal: int = 0
) -> tuple[Grade, Reason | None]:
    """The grade of a move that gave up this share of `value`, and for a slip or worse, why."""
    is_loss = value * share >= SMALLEST_LOSS
    if share >= SLIP_SHARE and (is_loss or bad.risk > good.risk):
        reason = compare(good, bad, goal)
        if share >= MISTAKE_SHARE:
            return Grade.BLUNDER if share >= BLUNDER_SHARE else Grade.MISTAKE, reason
        if reason.finding.why is not Why.UNEXPLAINED:  # or so small a loss may be the model's error
            return Grade.SLIP, reason
    if is_loss and share > TOLERANCES[basis]:
        return Grade.WEAKER, None
    return Grade.BEST if bad.direction is good.direction else Grade.GOOD, None


def sound_moves(assessment: Assessment) -> tuple[Direction, ...]:
    """The moves that a review would not call a mistake, even a small one. The coach's is first."""
    move = assessment.move
    ahead = assessment.lookaheads
    basis = assessment.basis
    value = assessment.values[move]
    return tuple(
        way
        for way in assessment.ranking
        if not _graded(ahead[move], ahead[way], basis, value, assessment.share_lost(way))[1]
    )


def verdict(record: Record, position: Position, index: int, kept: bytes | bytearray) -> Verdict:
    """The verdict on the slide at `index`, made from `position`, given its estimate."""
    played = record.moves[index]
    assert isinstance(played, Direction)
    rules = record.setup.rules
    found = Estimate(*ESTIMATE.unpack(kept))
    better = Direction(found.better)
    share = found.share_lost
    good = Lookahead(position, better, rules)
    bad = Lookahead(position, played, rules)
    stage = stage_of(position.board)
    grade, reason = _graded(good, bad, stage.basis, found.value, share, record.setup.goal)
    return Verdict(
        index + 1,
        position,
        played,
        better,
        grade,
        stage,
        found.value,
        share,
        found.lead,
        found.stake,
        states_chances=states_chances(position, rules, record.setup.goal),
        is_cornered=bool(home_corner(bad.after)) if position.board.largest >= BIG else None,
        reason=reason,
        is_exception=bool(reason and bad.risk <= good.risk and broken_rule(good, bad)),
    )


def review(
    evaluators: Evaluators,
    record: Record,
    estimates: bytearray,
    on_verdict: Callable[[Verdict], object],
) -> Steps[None]:
    """Grade each slide up to the cursor.

    `estimates` holds those of an earlier review of these moves, if any, and gains the rest.
    """
    position = record.setup.first_position()
    start = 0  # where the next slide's estimate begins
    for index in range(record.cursor):
        before = position
        position = record.step(position, index)
        if not isinstance(record.moves[index], Direction):
            continue
        if start == len(estimates):
            searching = estimate(evaluators, record, before, index)
            estimates.extend((yield from part(searching, index, record.cursor)))
        on_verdict(verdict(record, before, index, estimates[start : start + ESTIMATE.size]))
        start += ESTIMATE.size
        yield (index + 1) / record.cursor

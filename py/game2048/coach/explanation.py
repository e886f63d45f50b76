"""A hint's sentence: which moves are fine, and what is wrong with the most tempting other one."""

from itertools import takewhile
from typing import NamedTuple

from ..board import Cell, Direction
from ..steps import Steps
from ..text import Translator
from .assessment import Assessment
from .chances import shown_chance
from .evaluators import next_goal
from .lookahead import Lookahead, anchorage, home_corner, tile_at
from .reasons import BIG, Finding, Reason, Why, broken_rule, compare, corner_fault, paired, winning


class Merit(NamedTuple):
    """Something plain that a move does. It has the message `merit_NAME`."""

    name: str
    tile: int
    cells: tuple[Cell, ...]

    def phrase(self, words: Translator) -> str:
        """What the move does, as words to follow its name."""
        return words.say(f"merit_{self.name}", tile=self.tile)


class Explanation(NamedTuple):
    fine: tuple[Direction, ...]  # the coach's move first
    reason: Reason  # against the most tempting move that is not fine, or else the worst that is
    concession: Finding | None = None  # a lesson that the coach's move breaks, and that one keeps
    merit: Merit | None = None  # of the coach's move, where no other has a fault to name
    evicted: int = 0  # the largest tile, if every move takes it out of its corner

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The tiles that the sentence speaks of."""
        return (self.merit or self.concession or self.reason.finding).cells

    @property
    def says_only_equal(self) -> bool:
        is_all_fine = self.reason.worse in self.fine
        return is_all_fine and not self.merit and self.reason.finding.why is Why.UNEXPLAINED

    def sentence(self, words: Translator) -> str:
        advice = self._advice(words)
        return (
            words.say("hint_evicted", tile=self.evicted, advice=advice) if self.evicted else advice
        )

    def _advice(self, words: Translator) -> str:
        fine, reason, concession, merit, _ = self
        names = tuple(words.say(way.name.lower()) for way in fine)
        if (len(fine) == 1 and not concession) or reason.worse is reason.better:
            return reason.sentence(words)
        key = "hint_all_fine" if reason.worse in fine else "hint_some_fine"
        if concession:
            key = "hint_concession_merit" if merit else "hint_concession"
        elif merit:
            key = "hint_merit"
        elif self.says_only_equal:
            key = "hint_close_call"
        return words.say(
            key,
            fine=words.all_of(names),
            better=names[0],
            worse=words.say(reason.worse.name.lower()),
            fault=reason.finding.fault(words),
            concession=concession and concession.fault(words),
            merit=merit and merit.phrase(words),
        )


def chance_gap(assessment: Assessment, worse: Direction, words: Translator) -> str:
    """The chance after the coach's move and after another. Empty if there is no gap to show."""
    ways = (assessment.move, worse)
    high, low = (shown_chance(assessment.values[way], words) for way in ways)
    if not assessment.chances or high == low:
        return ""
    better, played = (words.say(way.name.lower()) for way in ways)
    goal = next_goal(assessment.board)
    return words.say("chance_gap", goal=goal, better=better, worse=played, high=high, low=low)


def _merits(ahead: Lookahead) -> list[Merit]:
    """A move's merge, pairs and corner, the weightiest first. A pair counts for half of a merge."""
    found = []
    if tile := max(ahead.merging.values(), default=0):
        cells = tuple(cell for cell, merged in ahead.merging.items() if merged == tile)
        found.append((2 * tile, Merit("merge", tile, cells)))
    for tile, cells in paired(ahead):
        found.append((tile, Merit("pair", tile, cells)))
    if corner := home_corner(ahead.after):
        cells = tuple(cell for cell, end in ahead.destinations.items() if end == corner)
        tile = tile_at(ahead.after, corner)
        found.append((0 if cells == (corner,) else tile, Merit("corner", tile, cells)))
    return [merit for _, merit in sorted(found, key=lambda it: -it[0])]


def merit_of(good: Lookahead, unlike: Lookahead | None = None) -> Merit | None:
    """The weightiest merit of a move, among those that another move lacks."""
    shared = {(it.name, it.tile) for it in _merits(unlike)} if unlike else set()
    return next((it for it in _merits(good) if (it.name, it.tile) not in shared), None)


def _temptation(assessment: Assessment, ahead: Lookahead) -> tuple[int, int, float]:
    """A player who knows the lessons looks first to the corner, and then for points."""
    held = min(anchorage(ahead.after), anchorage(ahead.before))
    return held, sum(ahead.merging.values()), assessment.values[ahead.direction]


def _is_fine(assessment: Assessment, way: Direction) -> bool:
    """Whether a move is about as good, and does not leave a corner that the coach's move keeps."""
    good, other = (assessment.lookaheads[it] for it in (assessment.move, way))
    leaves_corner = home_corner(assessment.board) and corner_fault(good, other)
    return assessment.is_about_as_good(way) and not leaves_corner


def explain(assessment: Assessment) -> Steps[Explanation]:
    explanation = yield from _explain_choice(assessment)
    board = assessment.board
    afters = [ahead.after for ahead in assessment.lookaheads.values()]
    is_evicted = home_corner(board) and not any(
        home_corner(after) or after.largest > board.largest for after in afters
    )
    is_worth_saying = board.largest >= BIG and len(afters) > 1
    return explanation._replace(evicted=board.largest if is_evicted and is_worth_saying else 0)


def _explain_choice(assessment: Assessment) -> Steps[Explanation]:
    move, *others = assessment.ranking
    lookaheads = assessment.lookaheads
    good = lookaheads[move]
    if assessment.is_win:
        wins = (way for way in others if lookaheads[way].after.largest == good.after.largest)
        return Explanation((move, *wins), Reason(move, move, winning(good)))
    if not others:
        return Explanation((move,), Reason(move, move, Finding(Why.ONLY_MOVE)))
    rest = [lookaheads[way] for way in others if not _is_fine(assessment, way)]
    # A move that is called fine never shows a lower figure than one that is not.
    fine = (move, *takewhile(lambda way: lookaheads[way] not in rest, others))
    yield 1.0
    if not rest:
        return Explanation(fine, compare(good, lookaheads[others[-1]]), merit=merit_of(good))
    rest.sort(key=lambda ahead: _temptation(assessment, ahead), reverse=True)
    for lawful in rest:  # a move that keeps a lesson which every fine move breaks
        if all(broken_rule(lookaheads[way], lawful) for way in fine):
            reason = compare(good, lawful)
            merit = merit_of(good, lawful) if reason.finding.why is Why.UNEXPLAINED else None
            return Explanation(fine, reason, broken_rule(good, lawful), merit)
        yield 1.0
    return Explanation(fine, compare(good, rest[0]))

"""What a game's verdicts add up to: its accuracy, a few key moves, a habit and some praise."""

from collections import defaultdict
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from ..game import Game
from ..moves import Remove, Swap
from ..steps import Steps
from ..text import Translator
from .chances import shown_chance
from .ending import Ending, is_made_good
from .reasons import Reason, Why
from .review import BLUNDER_SHARE, Grade, Verdict

MOST_KEY_MOVES = 3
APART = 6  # the fewest moves between a key move that only fills a place and any other
TURNING_LOSS = 0.1  # the least value that a turning point gives up
TURNING_SHARE = 0.25  # and the least share of it
RANDOM_ACCURACY = 0.2  # the accuracy of moves that give up as much as random ones would
LEAST_STAKE = 3.0  # until this much has been at stake, an unfinished game's losses count lightly
LOST_STAKE = 1.0  # a game that was lost had all of its chance at stake, however short it was
WELL_CORNERED = 0.85  # the share of moves with the largest tile in a corner that earns praise
FEWEST_CORNERED = 30  # the fewest moves that such a share may be taken from


class Habit(Enum):
    """A kind of mistake. Each has messages `habit_NAME` and `topic_NAME`.

    A game's counts of them are stored in this order.
    """

    CORNER = auto()
    WAY_OUT = auto()
    ROW = auto()
    CHAIN = auto()
    TRAP = auto()
    MERGE = auto()
    ROOM = auto()


_WHYS = {
    Habit.CORNER: (Why.LEAVES_CORNER, Why.MISSES_CORNER, Why.LEAVES_EDGE),
    Habit.WAY_OUT: (Why.MAY_BE_FORCED,),
    Habit.ROW: (Why.OPENS_ROW, Why.OPENS_COLUMN),
    Habit.CHAIN: (Why.BREAKS_CHAIN, Why.MISSES_CHAIN, Why.STRANDS_TWIN, Why.DISORDERS),
    Habit.TRAP: (Why.TRAPS_TILE,),
    Habit.MERGE: (Why.WINS, Why.MISSES_MERGE, Why.MISSES_PAIR, Why.LEAVES_FEWER_MERGES),
    Habit.ROOM: (
        Why.ENDS_GAME,
        Why.MAY_END_GAME,
        Why.NEEDS_POWER_UP,
        Why.MAY_LOCK_SOON,
        Why.CROWDS_BOARD,
    ),
}
HABITS = {why: habit for habit, whys in _WHYS.items() for why in whys}


class Role(Enum):
    """Why a move is a key move. Each has the message `role_NAME`."""

    COSTLIEST = auto()
    ENDING = auto()
    TURNING = auto()


class Remark(NamedTuple):
    """A sentence, in no language yet."""

    key: str
    details: dict[str, int | float]

    def text(self, words: Translator) -> str:
        return words.say(self.key, **self.details)


class KeyMove(NamedTuple):
    verdict: Verdict
    reason: Reason
    role: Role | None = None

    @property
    def habit(self) -> Habit | None:
        return HABITS.get(self.reason.finding.why)

    def heading(self, words: Translator) -> str:
        topic = words.say(f"topic_{self.habit.name.lower()}" if self.habit else "topic_other")
        key = f"role_{self.role.name.lower()}" if self.role else "role_none"
        return words.say(key, move=self.verdict.number, topic=topic)


class Story(NamedTuple):
    accuracy: float
    key_moves: list[KeyMove]  # the costliest first
    habit: Habit | None
    habit_remark: Remark | None
    praise: Remark | None


def accuracy(verdicts: list[Verdict], is_over: bool) -> float:
    """A mark for the moves: 1 if none gave up anything, less as they give up more of the stake.

    It takes the moves up to the first goal. Later ones are harder, and few games have them.
    """
    marked = list(takewhile(lambda verdict: verdict.goal == verdicts[0].goal, verdicts))
    lost = sum(verdict.share_lost for verdict in marked)
    at_stake = max(LOST_STAKE if is_over else LEAST_STAKE, sum(verdict.stake for verdict in marked))
    return float(RANDOM_ACCURACY ** (lost / at_stake))


def chance_change(verdict: Verdict, words: Translator) -> str:
    """A sentence on the chance that a move lost. Empty with no figures, or if they round alike."""
    better = shown_chance(verdict.value, words)
    played = shown_chance(verdict.value_left, words)
    if not verdict.states_chances or better == played:
        return ""
    return words.say("chance_change", goal=verdict.goal, better=better, played=played)


def whose_chance(verdicts: list[Verdict], words: Translator) -> str:
    """A note on what the chances mean. Empty if the review states none."""
    basis = next((verdict.stage.basis for verdict in verdicts if verdict.states_chances), None)
    return words.say(f"whose_{basis.name.lower()}") if basis else ""


def left_ungraded(game: Game, words: Translator) -> str:
    """A note on the power-ups of a game. Empty if it had none."""
    used = sum(isinstance(move, Swap | Remove) for move in game.record.cut().moves)
    return words.say("review_power_ups", count=used) if used else ""


def _turning_point(verdicts: list[Verdict]) -> Verdict | None:
    """The first large loss that was never made good, on the way to the goal that was not made."""
    found = None
    highest = 0.0
    for verdict in takewhile(lambda it: it.stage == verdicts[-1].stage, reversed(verdicts)):
        is_large = verdict.loss >= TURNING_LOSS and verdict.share_lost >= TURNING_SHARE
        if is_large and not is_made_good(verdict, highest):
            found = verdict
        highest = max(highest, verdict.value)
    return found


def _key_moves(
    verdicts: list[Verdict], mistakes: list[KeyMove], game: Game, ending: Ending | None
) -> list[KeyMove]:
    """The moves with a role, and then the costliest mistakes that teach something else."""
    costly = (verdict for verdict in verdicts if verdict.is_costly)
    roles = {
        Role.COSTLIEST: max(costly, key=lambda verdict: verdict.loss, default=None),
        Role.ENDING: ending and ending.verdict,
        Role.TURNING: _turning_point(verdicts) if ending else None,
    }
    chosen: dict[int, KeyMove] = {}
    for role, verdict in roles.items():
        if verdict and verdict.number not in chosen:
            chosen[verdict.number] = KeyMove(verdict, verdict.compared(game.setup), role)
    for mistake in sorted(mistakes, key=lambda it: -it.verdict.loss):
        if len(chosen) == MOST_KEY_MOVES:
            break
        number = mistake.verdict.number
        is_new = all(
            other.habit is not mistake.habit and abs(at - number) >= APART
            for at, other in chosen.items()
        )
        if is_new and mistake.habit and not mistake.verdict.is_exception:
            chosen[number] = mistake
    return sorted(chosen.values(), key=lambda it: -it.verdict.loss)


def _habit(mistakes: list[KeyMove]) -> tuple[Habit | None, Remark | None]:
    """The costliest kind of mistake that was made more than once, and a remark on it."""
    losses = defaultdict(list)
    for mistake in mistakes:
        if mistake.habit:
            losses[mistake.habit].append(mistake.verdict.loss)
    repeated = [habit for habit in losses if len(losses[habit]) > 1]
    worst = max(repeated, key=lambda habit: sum(losses[habit]), default=None)
    return worst, worst and Remark(f"habit_{worst.name.lower()}", {"count": len(losses[worst])})


def _praise(verdicts: list[Verdict], game: Game) -> Remark | None:
    if game.is_won():
        return Remark("praise_goal", {"tile": game.largest})
    cornered = [verdict.is_cornered for verdict in verdicts if verdict.is_cornered is not None]
    if len(cornered) >= FEWEST_CORNERED and sum(cornered) >= WELL_CORNERED * len(cornered):
        return Remark("praise_corner", {"share": sum(cornered) / len(cornered)})
    finds = [it for it in verdicts if it.grade is Grade.BEST and it.lead >= BLUNDER_SHARE]
    if find := max(finds, key=lambda verdict: verdict.value * verdict.lead, default=None):
        return Remark("praise_find", {"move": find.number})
    matched = sum(verdict.grade is Grade.BEST and verdict.stake > 0 for verdict in verdicts)
    return Remark("praise_matched", {"count": matched}) if matched > 1 else None


def tell(verdicts: list[Verdict], game: Game, ending: Ending | None) -> Steps[Story]:
    """Sum up a game from the verdicts on its slides, of which there is at least one."""
    mistakes = [KeyMove(verdict, verdict.reason) for verdict in verdicts if verdict.reason]
    key_moves = _key_moves(verdicts, mistakes, game, ending)
    yield 1.0
    praise = _praise(verdicts, game)
    yield 1.0
    return Story(accuracy(verdicts, game.is_over()), key_moves, *_habit(mistakes), praise)

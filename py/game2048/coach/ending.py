"""What ended a lost game: a blunder, a slow squeeze or bad luck.

Only the last moves are reviewed for it, so it takes no longer for a long game than for a short one.
"""

from enum import Enum, auto
from typing import NamedTuple

from ..board import Direction
from ..game import Game
from ..rules import Position, Rules
from ..steps import Steps
from ..text import Translator
from .assessment import assess
from .chances import shown_chance
from .evaluators import Evaluators
from .lookahead import SOON
from .reasons import Reason, Why
from .review import QUICK_DEPTH, Grade, Verdict, estimate, verdict

LAST_MOVES = 100
NEAR_PEAK = 0.9  # the fall begins where the value last stood at this share of its peak
LARGE_PART = 0.25  # of the fall: what a blunder must cost, and more than sound play gives up
SMALLEST_BLUNDER = 0.08  # of value. A board that had less to lose was squeezed already
MADE_GOOD = 0.75  # a loss does not count if this share of it was won back
LONGEST_ODDS = 0.5  # what is likelier than this is not bad luck
SLOW_MOVES = 10  # the fewest in a fall that is called slow
MOST_TURNS_TRIED = 3
SIMILAR = 0.1  # a new tile is about as bad as another, within this share of what that one cost

RISKS = {Why.MAY_END_GAME: 1, Why.MAY_LOCK_SOON: SOON}  # and the moves in which each comes true


class Kind(Enum):
    BLUNDER = auto()
    SQUEEZE = auto()
    LUCK = auto()


class Turn(NamedTuple):
    """A move that was a choice, and any forced moves after it."""

    moves: list[Verdict]
    harm: float  # the value that their new tiles took


class Ending(NamedTuple):
    kind: Kind
    move: int  # the one to try again, from 1
    key: str  # of its message
    verdict: Verdict | None = None  # on that move, if it was to blame
    reason: Reason | None = None  # against it
    span: int = 0  # the moves of the fall
    odds: float = 0.0  # of luck so bad
    tile: int = 0  # that the luck brought

    def sentence(self, words: Translator) -> str:
        details: dict[str, object] = {"odds": shown_chance(self.odds, words)}
        if blamed := self.verdict:
            details |= {
                "played": words.say(blamed.played.name.lower()),
                "fault": self.reason and self.reason.finding.fault(words),
                "goal": blamed.goal,
                "before": shown_chance(blamed.value, words),
                "after": shown_chance(blamed.value_left, words),
            }
        return words.say(self.key, move=self.move, count=self.span, tile=self.tile, **details)


def is_made_good(mistake: Verdict, highest_later: float) -> bool:
    return highest_later >= mistake.value_left + MADE_GOOD * mistake.loss


def _last_verdicts(evaluators: Evaluators, game: Game) -> Steps[list[Verdict]]:
    """The verdicts on the last slides, as far back as their values can be compared."""
    record = game.record
    first = max(0, game.cursor - LAST_MOVES)
    positions = [(yield from game.seek_slowly(first)).position]
    for index in range(first, game.cursor - 1):
        positions.append(record.step(positions[-1], index))
        yield 0.0
    found: list[Verdict] = []
    for index, position in reversed(list(enumerate(positions, first))):
        if isinstance(record.moves[index], Direction):
            kept = yield from estimate(evaluators, record, position, index)
            yield len(found) / LAST_MOVES
            found.append(verdict(record, position, index, kept))
            if found[-1].stage != found[0].stage:
                found.pop()
                break
            yield len(found) / LAST_MOVES
    return found[::-1]


def _fall(verdicts: list[Verdict]) -> list[Verdict]:
    """The moves from the last good board to the end."""
    peak = max(it.value for it in verdicts)
    return verdicts[max(at for at, it in enumerate(verdicts) if it.value >= NEAR_PEAK * peak) :]


def _lasting(fall: list[Verdict]) -> list[Verdict]:
    """The moves whose loss was never made good, the costliest first."""
    found = []
    highest = 0.0
    for it in reversed(fall):
        if it.loss and not is_made_good(it, highest):
            found.append(it)
        highest = max(highest, it.value)
    return sorted(found, key=lambda it: -it.loss)


def _turns(fall: list[Verdict]) -> list[Turn]:
    runs: list[list[Verdict]] = []
    for it in fall:
        if not runs or sum(map(it.board.can_slide, Direction)) > 1:
            runs.append([])
        runs[-1].append(it)
    next_values = [*(run[0].value for run in runs[1:]), 0.0]
    return [Turn(run, run[0].value_left - it) for run, it in zip(runs, next_values, strict=True)]


def _blunder(blamed: Verdict, game: Game) -> Ending:
    survived = [why for why, moves in RISKS.items() if game.cursor - blamed.number >= moves]
    reason = blamed.compared(game.setup, without=survived)
    why = reason.finding.why
    key = "ending_blunder"
    if blamed.states_chances and why is not Why.ENDS_GAME:
        key = "ending_blunder_chance" if why is Why.UNEXPLAINED else "ending_blunder_both"
    return Ending(Kind.BLUNDER, blamed.number, key, blamed, reason)


def _is_decisive(it: Verdict, game: Game, large: float) -> bool:
    """Whether a move was a blunder that took much of what there was, or brought the end at once."""
    is_grave = it.loss >= SMALLEST_BLUNDER or game.cursor - it.number < SOON
    return it.grade is Grade.BLUNDER and it.loss >= large and is_grave


def _is_gamble(it: Verdict, rules: Rules) -> bool:
    """Whether the move was worse than the coach's, and likelier to jam the board."""
    good, bad = it.lookaheads(rules)
    return it.is_costly and bad.risk_soon > good.risk_soon


def _value(evaluators: Evaluators, position: Position, rules: Rules, goal: int) -> Steps[float]:
    if rules.is_stuck(position):
        return 0.0
    assessment = yield from assess(evaluators, position, rules, goal, QUICK_DEPTH)
    return assessment.values[assessment.move]


def _odds_of_tile(evaluators: Evaluators, game: Game, it: Verdict) -> Steps[tuple[float, int]]:
    """The chance of a new tile about as bad as the one after this move, and which tile that was."""
    rules = game.rules
    slid = it.board.slide(it.played).board
    dealt = game.record.step(it.position, it.number - 1).board
    values = {}
    for cell in slid.empty_cells():
        for tile in rules.spawn_odds:
            position = Position(slid.with_tile(cell, tile))
            values[cell, tile] = yield from _value(evaluators, position, rules, game.goal)
    cell = next(cell for cell in slid.empty_cells() if dealt.tiles().get(cell))
    tile = dealt.tiles()[cell]
    if (cell, tile) not in values:  # an imported game may have tiles that its rules do not deal
        return 1.0, tile
    bar = values[cell, tile] + SIMILAR * (max(values.values()) - values[cell, tile])
    odds = sum(rules.spawn_odds[tile] for (_, tile), value in values.items() if value <= bar)
    return odds / (len(rules.spawn_tiles) * len(slid.empty_cells())), tile


def _luck(evaluators: Evaluators, game: Game, turns: list[Turn], large: float) -> Steps[Ending]:
    """Find a choice after which unlikely tiles did great harm. If none did, the room ran out."""
    turns = sorted(turns, key=lambda turn: -turn.harm)
    for moves, harm in turns[:MOST_TURNS_TRIED]:
        if harm < large:
            break
        odds = 1.0
        for it in moves:
            share, tile = yield from _odds_of_tile(evaluators, game, it)
            odds *= share
        if odds <= LONGEST_ODDS:
            key = "ending_luck_last" if moves[0].number == game.cursor else "ending_luck"
            key = key if len(moves) == 1 else "ending_luck_run"
            return Ending(Kind.LUCK, moves[0].number, key, odds=odds, tile=tile)
    return Ending(Kind.SQUEEZE, turns[0].moves[0].number, "ending_no_room")


def find_ending(evaluators: Evaluators, game: Game) -> Steps[Ending | None]:
    """What ended the game, or None unless it has been played to its end."""
    if not (game.cursor and game.is_over()):
        return None
    if not isinstance(game.record.moves[game.cursor - 1], Direction):
        return Ending(Kind.BLUNDER, game.cursor, "ending_power_up")
    fall = _fall((yield from _last_verdicts(evaluators, game)))
    large = LARGE_PART * fall[0].value
    lasting = _lasting(fall)
    if blunders := [it for it in lasting if _is_decisive(it, game, large)]:
        return _blunder(blunders[0], game)
    turns = _turns(fall)
    (choice, *_), harm = max(turns, key=lambda turn: turn.harm)
    if harm >= 2 * large and _is_gamble(choice, game.rules):
        return Ending(Kind.BLUNDER, choice.number, "ending_gamble", choice)
    if any(it.is_costly for it in lasting) or sum(it.loss for it in lasting) > large:
        span = game.cursor - fall[0].number + 1
        key = "ending_squeeze" if span >= SLOW_MOVES else "ending_squeeze_quick"
        return Ending(Kind.SQUEEZE, lasting[0].number, key, lasting[0], span=span)
    return (yield from _luck(evaluators, game, turns, large))

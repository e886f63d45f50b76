"""Measures the coach's chances, hints and reviews, on seeds that training never draws from."""

import argparse
import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, stdev
from typing import NamedTuple, TypeVar

from game2048.board import Board, Direction, Shape
from game2048.cli.progress import Progress
from game2048.cli.review import review_game
from game2048.coach.advice import assess_classic
from game2048.coach.chances import GOALS, cell_kinds
from game2048.coach.ending import Kind
from game2048.coach.evaluators import next_goal
from game2048.coach.explanation import explain
from game2048.coach.layouts import LAYOUTS
from game2048.coach.lookahead import home_corner
from game2048.coach.perceptron import CHANCE
from game2048.coach.reasons import Why
from game2048.coach.review import SLIP_SHARE, Grade, Verdict
from game2048.coach.search import CERTAIN
from game2048.rules import CLASSIC
from game2048.steps import finish

from .bitboard import largest, packed, spawn
from .players import Player, beginner, corner_player, guided, hinted, play, pupil, steady
from .solve import Solution, solve, truth
from .steady import play_on

REVIEWED = {
    **{f"steady, {slips:.0%} slips": steady(slips) for slips in (0.0, 0.03, 0.1, 0.3, 1.0)},
    "corner": corner_player,
    "beginner": beginner,
}
PLAYOUTS = 8  # from each sampled board
SAMPLED = 0.02  # of the boards; more near a game's end, where the extreme chances are
CORNER_FROM = 64

Found = TypeVar("Found")


def _follow_hints(seed: str) -> bool:
    return play(hinted(0.0), seed)[0].is_won()


def _guided_game(player: Player, seed: str) -> tuple[bool, list[bool]]:
    """Whether the player won a guided game, and whether each of its moves was stopped."""
    stops: list[Board] = []
    game, boards = play(guided(player, stops), seed)
    return game.is_won(), [board in stops for board in boards]


def _keeps_corner(seed: str) -> list[bool]:
    found = []
    for board in play(corner_player, seed)[1]:
        if board.largest >= CORNER_FROM and home_corner(board):
            assessment = assess_classic(board)
            staying = [
                way for way, ahead in assessment.lookaheads.items() if home_corner(ahead.after)
            ]
            found += [assessment.move in staying] if staying else []
    return found


def _wins(board: Board, direction: Direction) -> float:
    after = packed(board.slide(direction).board)
    goal = cell_kinds(next_goal(board))
    return fmean(largest(play_on(spawn(after), goal)) >= goal for _ in range(PLAYOUTS))


def _predictions(slips: float, seed: str) -> list[tuple[int, float, float]]:
    """For every move of some boards: the goal, the chance shown, and the share of playouts won.

    The careless player is given a steady start in every other game, or it would meet no late board.
    """
    chance = random.Random(seed)
    start = chance.choice((0, chance.randrange(4096)))

    def player(board: Board, luck: random.Random) -> Direction:
        return steady(slips * (sum(map(sum, board.rows)) > start))(board, luck)

    boards = play(player, seed, GOALS[-1])[1]
    return [
        (next_goal(board), shown, _wins(board, way))
        for board in boards
        if chance.random() < SAMPLED
        for way, shown in assess_classic(board).chances.items()
    ]


class Graded(NamedTuple):
    accuracy: float
    explained: list[bool]  # for each mistake; a slip always has a reason
    only_equal: list[bool]  # for each hint
    ending: Kind | None


def _grade(name: str, seed: str) -> Graded:
    game, boards = play(REVIEWED[name], seed)
    _, verdicts, story, ending = review_game(game)
    reasons = [
        verdict.reason for verdict in verdicts if verdict.reason and verdict.grade is not Grade.SLIP
    ]
    hints = [finish(explain(assess_classic(board))) for board in boards[::10]]
    return Graded(
        story.accuracy,
        [reason.finding.why is not Why.UNEXPLAINED for reason in reasons],
        [hint.says_only_equal for hint in hints],
        ending and ending.kind,
    )


def _small_game(shape: Shape, slips: float, seed: str) -> tuple[bool, list[Verdict]]:
    """Whether a player that mostly follows the hints won, and the verdicts on its moves."""
    game, _ = play(hinted(slips), seed, CLASSIC.usual_goal(shape), shape)
    return game.is_won(), review_game(game).verdicts if slips else []


def _true_chances(solution: Solution, board: Board) -> dict[Direction, float]:
    legal = filter(board.can_slide, Direction)
    return {way: truth(solution, packed(board.slide(way).board))[CHANCE] / CERTAIN for way in legal}


def _over_games(name: str, work: Callable[[str], Found], games: int) -> list[Found]:
    found = []
    with ProcessPoolExecutor() as pool, Progress(name) as progress:
        for result in pool.map(work, (f"grades-{name}-{number}" for number in range(games))):
            found.append(result)
            progress.show(len(found) / games)
    return found


def _mean(values: Sequence[float]) -> str:
    return f"{fmean(values):.1%} ± {stdev(values) / len(values) ** 0.5:.1%}"


def _pooled(games: Iterable[Sequence[float]]) -> tuple[float, float, int]:
    """The mean, its standard error and the count. Moves of one game are not independent."""
    totals = [(sum(game), len(game)) for game in games]
    count = sum(size for _, size in totals)
    mean = sum(total for total, _ in totals) / count
    return mean, sum((total - mean * size) ** 2 for total, size in totals) ** 0.5 / count, count


def _share(games: Iterable[Sequence[float]]) -> str:
    return "{:.1%} ± {:.1%} of {:,}".format(*_pooled(games))


def calibration(games: int) -> None:
    """Print a table of the chance shown less the share won, in percentage points."""
    print("| Chance shown |", " | ".join(f"{10 * tenth}s" for tenth in range(10)), "|")
    for name, slips in (("steady", 0.0), ("careless", 0.1)):
        errors: dict[tuple[int, int], dict[int, list[float]]] = defaultdict(
            lambda: defaultdict(list)
        )
        for game, found in enumerate(_over_games(name, partial(_predictions, slips), 4 * games)):
            for goal, shown, won in found:
                errors[goal, min(9, int(10 * shown))][game].append(100 * (shown - won))
        for goal in GOALS:
            tenths = (errors[goal, tenth].values() for tenth in range(10))
            cells = (
                "{:+.1f} ± {:.1f}".format(*_pooled(it)) if len(it) > 1 else "" for it in tenths
            )
            print(f"| {goal}, {name} |", " | ".join(cells), "|", flush=True)


def hints(games: int) -> None:
    print("Following the hints makes 2048:", _mean(_over_games("hints", _follow_hints, games)))
    print("Hints that keep the corner:", _share(_over_games("corner", _keeps_corner, games)))


def guide(games: int) -> None:
    print("| Player | Makes 2048 | Moves stopped |")
    for player in (beginner, pupil):
        name = player.__name__
        wins, stopped = zip(*_over_games(name, partial(_guided_game, player), games), strict=True)
        print("|", " | ".join((name, _mean(wins), _share(stopped))), "|", flush=True)


def reviews(games: int) -> None:
    print("| Player | Accuracy | Mistakes explained | Hints only equal | Blunder, squeeze, luck |")
    for name in REVIEWED:
        graded = _over_games(name, partial(_grade, name), max(2, games // 3))
        accuracies, explained, only_equal, endings = zip(*graded, strict=True)
        kinds = ", ".join(str(endings.count(kind)) for kind in Kind)
        cells = (name, _mean(accuracies), _share(explained), _share(only_equal), kinds)
        print("|", " | ".join(cells), "|", flush=True)


def solved(games: int) -> None:
    """Print how the hints and reviews of each solved board stand against the truth."""
    for shape in (shape for shape, layout in LAYOUTS.items() if layout.is_solved):
        solution = solve(shape)
        following = _over_games(f"{shape}", partial(_small_game, shape, 0.0), games)
        print(f"{shape}: following the hints wins", _mean([is_won for is_won, _ in following]))
        errors = []
        blamed = []
        noticed = []
        for _, verdicts in _over_games(f"{shape} slips", partial(_small_game, shape, 0.1), games):
            truths = [_true_chances(solution, verdict.board) for verdict in verdicts]
            pairs = list(zip(verdicts, truths, strict=True))
            errors.append([abs(it.value_left - true[it.played]) for it, true in pairs])
            losses = [(it, max(true.values()), true[it.played]) for it, true in pairs]
            blamed.append(
                [left < best * (1 - SLIP_SHARE / 2) for it, best, left in losses if it.reason]
            )
            noticed.append([bool(it.reason) for it, best, left in losses if best - left > 0.1])
        print("  Mean error of the played move's chance:", _share(errors))
        print("  Blamed moves that truly gave up half as much as a slip:", _share(blamed))
        print(
            "  True losses of over 10 percentage points that were blamed:",
            _share(noticed),
            flush=True,
        )


def main() -> None:
    groups = {group.__name__: group for group in (calibration, hints, guide, reviews, solved)}
    parser = argparse.ArgumentParser(prog="python build.py grades", description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="scales every group; at least 30")
    parser.add_argument("--only", choices=groups)
    given = parser.parse_args()
    for name in [given.only] if given.only else groups:
        groups[name](max(30, given.games))


if __name__ == "__main__":
    main()

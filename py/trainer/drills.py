"""Writes the starter drills: clear mistakes of a careless player, a few for each habit."""

import argparse
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

import game2048.web.practice
from game2048.cli.review import review_game
from game2048.coach.advice import assess_classic
from game2048.coach.lookahead import home_corner
from game2048.coach.reasons import BIG, compare
from game2048.coach.story import HABITS, Habit
from game2048.puzzle import Puzzle

from .players import CARELESS, play

GAMES = 60
FOR_EACH_HABIT = 4
SMALLEST_LOSS = 0.05
CLEAR_SHARE = 0.15
HEAD = '''"""Drills for a player with no games yet. `python build.py drills` writes this file."""

STARTER_DRILLS = (
'''


def is_clear(puzzle: Puzzle) -> bool:
    """Whether the one answer keeps the corner, and every other move is a mistake with a reason."""
    board, (answer, *others), _ = puzzle
    assessment = assess_classic(board)
    good = assessment.lookaheads[answer]
    is_tidy = home_corner(good.after) is not None
    return (
        is_tidy
        and not others
        and all(
            assessment.share_lost(way) >= CLEAR_SHARE and compare(good, ahead).finding.why in HABITS
            for way, ahead in assessment.lookaheads.items()
            if way is not answer
        )
    )


def mistakes() -> Iterator[tuple[Habit, Puzzle]]:
    """Puzzles from a careless player's mistakes, at most one of a habit from each game."""
    for number in range(GAMES):
        found = {}
        for verdict in review_game(play(CARELESS, f"drills-{number}")[0]).verdicts:
            habit = verdict.reason and HABITS.get(verdict.reason.finding.why)
            board = verdict.board
            if habit and verdict.loss >= SMALLEST_LOSS and board.largest > 2 * BIG:
                assessment = assess_classic(board)
                puzzle = assessment.puzzle(verdict.played)
                if puzzle and len(assessment.values) > 2 and is_clear(puzzle):
                    found[habit] = puzzle
        yield from found.items()


def main() -> None:
    argparse.ArgumentParser(prog="python build.py drills", description=__doc__).parse_args()
    chosen: dict[Habit, list[Puzzle]] = {habit: [] for habit in Habit}
    for habit, puzzle in mistakes():
        chosen[habit].append(puzzle)
    rounds = list(zip_longest(*chosen.values()))[:FOR_EACH_HABIT]
    mixed = (puzzle for puzzles in rounds for puzzle in puzzles if puzzle)
    lines = ('    ("{}", "{}", "{}"),\n'.format(*puzzle.as_text()) for puzzle in mixed)
    target = Path(game2048.web.practice.__file__).with_name("starter_drills.py")
    target.write_text("".join([HEAD, *lines, ")\n"]), "utf-8")
    print(f"Wrote {target}.")


if __name__ == "__main__":
    main()

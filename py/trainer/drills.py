"""Writes the starter drills and the daily puzzles: boards on which one move is clearly best."""

import argparse
import random
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import zip_longest
from pathlib import Path

import game2048.course
from game2048.board import Board
from game2048.coach import Coach
from game2048.coach.advice import assess_classic
from game2048.coach.lookahead import home_corner
from game2048.coach.reasons import broken_rule, compare
from game2048.coach.story import HABITS, Habit
from game2048.course.spoilers import CORNER, spoilers
from game2048.formats.codes import write_code
from game2048.puzzle import SYMMETRIES, Puzzle

from .players import play, steady

GAMES = 400
SLIPS = 0.03
STARTERS = 24
PUZZLES = 400  # more than a year's
SMALLEST_TILE = 128  # that a puzzle's largest may be
SMALLEST_LOSS = 0.05
CLEAR_SHARE = 0.15
HEAD = '''"""Boards with one clear answer. `python build.py drills` writes this file.

Each line is a position code, the answer, and a tempting move.
"""
'''


def clear_puzzle(board: Board) -> tuple[Habit, Puzzle] | None:
    """The board as a puzzle, if every move but one is a mistake with a reason, and its topic."""
    assessment = assess_classic(board)
    answer, *others = assessment.ranking
    values = assessment.values
    good = assessment.lookaheads[answer]
    if len(others) < 2 or assessment.is_win or not home_corner(good.after):
        return None
    habits = []
    for way in others:
        bad = assessment.lookaheads[way]
        habit = HABITS.get(compare(good, bad).finding.why)
        is_clear = assessment.share_lost(way) >= CLEAR_SHARE
        if not (habit and is_clear and values[answer] - values[way] >= SMALLEST_LOSS):
            return None
        if broken_rule(good, bad):
            return None
        habits.append(habit)
    return habits[0], Puzzle(board, (answer,), others[0])


def as_taught(puzzle: Puzzle) -> Puzzle | None:
    """The puzzle turned to the lessons' corner, if no lesson would then take its answer back."""
    for turned in map(puzzle.turned, range(SYMMETRIES)):
        board, (answer,), _ = turned
        if home_corner(board.slide(answer).board) == CORNER and answer not in spoilers(board):
            return turned
    return None


def _from_game(number: int) -> dict[Habit, Puzzle]:
    """At most one puzzle on each topic. The strong network must choose the same answer."""
    found = {}
    boards = play(steady(SLIPS), f"drills-{number}")[1]
    for board in random.Random(number).sample(boards, len(boards)):
        clear = clear_puzzle(board) if board.largest >= SMALLEST_TILE else None
        if not clear or clear[0] in found:
            continue
        habit, puzzle = clear
        if (turned := as_taught(puzzle)) and Coach.load().best_move(turned.board) in turned.answers:
            found[habit] = turned
    return found


def _mixed() -> Iterator[Puzzle]:
    """Puzzles on each topic in turn."""
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(_from_game, range(GAMES)))
    by_habit = ([found[habit] for found in games if habit in found] for habit in Habit)
    for puzzles in zip_longest(*by_habit):
        yield from filter(None, puzzles)


def _table(name: str, puzzles: list[Puzzle]) -> str:
    lines = ""
    for puzzle in puzzles:
        _, answer, tempting = puzzle.as_text()
        lines += f"{write_code(puzzle.board)} {answer} {tempting}\n"
    return f'\n{name} = """\\\n{lines}""".splitlines()\n'


def main() -> None:
    argparse.ArgumentParser(prog="python build.py drills", description=__doc__).parse_args()
    found = list(dict.fromkeys(_mixed()))
    daily = random.Random(1).sample(found[STARTERS : STARTERS + PUZZLES], PUZZLES)
    text = HEAD + _table("STARTERS", found[:STARTERS]) + _table("DAILY", daily)
    target = Path(game2048.course.__file__).with_name("puzzle_boards.py")
    target.write_text(text, "utf-8")
    print(f"Wrote {target}.")


if __name__ == "__main__":
    main()

"""The puzzles that come with the game: the starter drills, and one for each day."""

from datetime import date

from ..formats.codes import read_code
from ..game import USUAL_SHAPE
from ..puzzle import Puzzle
from .puzzle_boards import DAILY, STARTERS


def _read(line: str) -> Puzzle:
    code, answer, tempting = line.split()
    return Puzzle.of(str(read_code(code, USUAL_SHAPE)), answer, tempting)


def starters() -> list[Puzzle]:
    return list(map(_read, STARTERS))


def puzzle_of(day: str) -> Puzzle:
    """Everyone's puzzle on a date. The list is longer than a year, and then begins again."""
    return _read(DAILY[date.fromisoformat(day).toordinal() % len(DAILY)])

"""The lessons that the player has finished, and their drills."""

import json
import re
from typing import NamedTuple

from ..errors import InputError
from ..formats.fields import LAST_TIME, Fields, field
from ..formats.packing import checksum
from ..puzzle import Drill, Puzzle
from ..steps import Steps
from .section import Section
from .store import Store
from .unreadable import Unreadable

PUZZLE_FIELDS = ("board", "answers", "tempting")


class Practised(NamedTuple):
    lessons: list[str]
    drills: list[Drill]


def _write_drill(drill: Drill) -> Fields:
    puzzle = dict(zip(PUZZLE_FIELDS, drill.puzzle.as_text(), strict=True))
    progress = {"tries": drill.tries, "streak": drill.streak, "due": drill.due}
    return puzzle | progress | {"starter": drill.is_starter}


def _read_drill(fields: object) -> Drill:
    try:
        puzzle = Puzzle.of(*(field(fields, name, str) for name in PUZZLE_FIELDS))
        tries, streak, due = (field(fields, name, int) for name in ("tries", "streak", "due"))
        drill = Drill(puzzle, tries, streak, min(due, LAST_TIME), field(fields, "starter", bool))
    except (KeyError, InputError):
        raise InputError("bad_field", name="drills") from None
    board, answers, tempting = puzzle
    is_playable = all(map(board.can_slide, (*answers, tempting)))
    if not is_playable or not answers or tempting in answers:
        raise InputError("bad_field", name="drills")
    return drill


def _key(puzzle: Puzzle) -> str:
    return f"drill:{checksum(str(puzzle.board))}"


class PracticeProgress(Section[Practised]):
    def __init__(self, store: Store, unreadable: Unreadable) -> None:
        self._store = store
        self._unreadable = unreadable

    def finished_lessons(self) -> list[str]:
        return list(filter(_is_name, self._store.names("lesson:")))

    def finish_lesson(self, name: str) -> None:
        self._store.set(f"lesson:{name}", "done")

    def drills(self) -> Steps[list[Drill]]:
        found = []
        names = self._store.names("drill:")
        for index, name in enumerate(names):
            if drill := self._stored(f"drill:{name}"):
                found.append(drill)
            yield index / len(names)
        return found

    def drill_for(self, puzzle: Puzzle) -> Drill:
        """The stored drill for this puzzle, or else an untried one."""
        return self._stored(_key(puzzle)) or Drill(puzzle)

    def record(self, drill: Drill) -> bool:
        """Store the drill if it is new or tried more than the stored one. Return whether it was."""
        held = self._stored(_key(drill.puzzle))
        if is_new := held is None or drill.tries > held.tries:
            text = json.dumps(_write_drill(drill), separators=(",", ":"))
            self._store.set(_key(drill.puzzle), text)
        return is_new

    def _stored(self, key: str) -> Drill | None:
        return self._unreadable.read_json(key, _read_drill)

    def export(self) -> Steps[Fields]:
        drills = yield from self.drills()
        return {"lessons": self.finished_lessons(), "drills": list(map(_write_drill, drills))}

    def read(self, backup: Fields) -> Steps[Practised]:
        lessons = field(backup, "lessons", list)
        drills = []
        if not all(map(_is_name, lessons)):
            raise InputError("bad_field", name="lessons")
        for fields in field(backup, "drills", list):
            drills.append(_read_drill(fields))
            yield 0.0
        return Practised(lessons, drills)

    def merge(self, contents: Practised) -> Steps[int]:
        new = set(contents.lessons) - set(self.finished_lessons())
        count = len(new)
        for name in new:
            self.finish_lesson(name)
        for drill in contents.drills:
            count += self.record(drill)
            yield 0.0
        return count


def _is_name(name: object) -> bool:
    return isinstance(name, str) and bool(re.fullmatch(r"\w{1,40}", name))

"""The code that is open in the workshop. Whatever is typed is stored at once."""

import re
from collections.abc import Callable

from ..errors import InputError
from ..saves.drafts import MOST_CHARACTERS, Draft, Drafts, ScoredRun, Tally

RECENT_RUNS = 4  # that a draft keeps, besides its best
LONGEST_NAME = 40
USUAL_NAME = "bot"


class Desk:
    """Holds a draft, or else a sample, which has no name and becomes a draft when it changes."""

    def __init__(self, drafts: Drafts, clock: Callable[[], float], first_sample: str) -> None:
        self._drafts = drafts
        self._clock = clock
        self._blank = Draft("", first_sample)
        self.draft = self._newest()

    def open_sample(self, source: str) -> None:
        self.draft = Draft("", source)

    def open_draft(self, name: str) -> None:
        self.draft = self._drafts.get(name) or self.draft  # another tab may have deleted it

    def open_file(self, file_name: str, text: str) -> None:
        source = re.sub(r"\r\n?", "\n", text)
        if len(source) > MOST_CHARACTERS:
            raise InputError("bot_too_long", limit=MOST_CHARACTERS)
        if "\0" in source:
            raise InputError("bot_not_text")
        self.open_copy(re.sub(r"(?i)\.py$", "", file_name)[:LONGEST_NAME] or USUAL_NAME, source)

    def open_copy(self, name: str, source: str) -> None:
        """Open this code as a draft of its own, unless one already has it."""
        self.draft = self._with(source) or self._drafts.add(Draft(name, source, self._now()))

    def edit(self, source: str) -> None:
        self._store(self.draft._replace(source=source))

    def note_run(self, source: str, tally: Tally) -> None:
        """Add a run of this code, which the draft may no longer be."""
        if not self.draft.name:
            self.draft = self._with(source) or self.draft
        runs = self.draft.runs
        runs += (ScoredRun(runs[-1].number + 1 if runs else 1, source, tally),)
        best = max(runs, key=lambda run: run.tally.mean)
        kept = tuple(run for run in runs if run is best or run in runs[-RECENT_RUNS:])
        self._store(self.draft._replace(runs=kept))

    def delete(self) -> None:
        """Delete the draft, unless another tab has changed it, and open the newest."""
        if self._is_as_left():
            self._drafts.remove(self.draft.name)
        self.draft = self._newest()

    def _now(self) -> int:
        return int(1000 * self._clock())

    def _with(self, source: str) -> Draft | None:
        return next((it for it in self._drafts.newest_first() if it.source == source), None)

    def _is_as_left(self) -> bool:
        return self._drafts.get(self.draft.name) == self.draft

    def _newest(self) -> Draft:
        return next(iter(self._drafts.newest_first()), self._blank)

    def _store(self, changed: Draft) -> None:
        """Replace the stored draft. If another tab has changed that, both are kept."""
        changed = changed._replace(name=changed.name or USUAL_NAME, edited=self._now())
        self.draft = self._drafts.put(changed) if self._is_as_left() else self._drafts.add(changed)

"""The code that is open in the workshop. Whatever is typed is stored at once, over nothing else."""

import re
from collections.abc import Callable

from ..errors import InputError
from ..saves.drafts import Draft, Drafts, Tally

MOST_CHARACTERS = 100_000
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
        """Open a file as a draft of its own, unless one already has its code."""
        source = re.sub(r"\r\n?", "\n", text)
        if len(source) > MOST_CHARACTERS:
            raise InputError("bot_too_long", limit=MOST_CHARACTERS)
        if "\0" in source:
            raise InputError("bot_not_text")
        name = re.sub(r"(?i)\.py$", "", file_name)[:LONGEST_NAME] or USUAL_NAME
        same = next((it for it in self._drafts.newest_first() if it.source == source), None)
        self.draft = same or self._drafts.add(Draft(name, source, int(self._clock())))

    def edit(self, source: str) -> None:
        self._store(self.draft._replace(source=source))

    def note_run(self, run: Tally) -> None:
        self._store(self.draft._replace(runs=(*self.draft.runs, run)))

    def delete(self) -> Draft:
        """Delete the draft as it is now stored, open the newest other, and return what went."""
        gone = self._drafts.get(self.draft.name) or self.draft
        self._drafts.remove(gone.name)
        self.draft = self._newest()
        return gone

    def restore(self, draft: Draft) -> None:
        self.draft = self._drafts.add(draft)

    def _newest(self) -> Draft:
        return next(iter(self._drafts.newest_first()), self._blank)

    def _store(self, changed: Draft) -> None:
        """Replace the stored draft. If another tab has changed that, both are kept."""
        is_as_left = self._drafts.get(self.draft.name) == self.draft
        changed = changed._replace(name=changed.name or USUAL_NAME, edited=int(self._clock()))
        self.draft = self._drafts.put(changed) if is_as_left else self._drafts.add(changed)

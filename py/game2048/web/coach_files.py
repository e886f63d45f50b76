"""Fetches and unpacks the coach's files, each once."""

from functools import cache

from ..coach.evaluators import Evaluators
from ..coach.files import read_file
from ..errors import InputError
from .host import LOOK_EVERY, Download, Host
from .tasks import Runner, ShowProgress, Task, Wait, in_slices

DOWNLOAD_SHARE = 0.8  # of the progress bar; the rest is unpacking


class CoachFile:
    def __init__(self, name: str) -> None:
        self._name = name
        self.contents: Evaluators | None = None
        self._share: float | None = None  # how far it has come, while it is on its way
        self._error: InputError | None = None  # of the last try

    def load(self, host: Host, show_progress: ShowProgress) -> Task[Evaluators]:
        """Wait for the contents. The fetching carries on even if this task is dropped."""
        if self.contents is None and self._share is None:
            Runner().run(self._fetch(host))
        shown = None
        while self.contents is None:
            if self._error:
                raise self._error.as_cause_of("coach_failed")
            if self._share is not None and self._share != shown:
                show_progress(shown := self._share)
            yield Wait(LOOK_EVERY)
        return self.contents

    def _fetch(self, host: Host) -> Task[None]:
        def note_download(share: float) -> None:
            self._share = share * DOWNLOAD_SHARE

        def note_unpacking(share: float) -> None:
            self._share = DOWNLOAD_SHARE + share * (1 - DOWNLOAD_SHARE)

        is_retry = self._error is not None  # a damaged copy may be in the browser's cache
        self._error = None
        try:
            data = yield from Download(host, self._name, fresh=is_retry).wait(note_download)
            self.contents = yield from in_slices(read_file(self._name, data), note_unpacking)
        except InputError as error:
            self._error = error
        self._share = None


coach_file = cache(CoachFile)  # one for each name


def load_evaluators(
    host: Host, names: list[str], show_progress: ShowProgress = lambda _: None
) -> Task[Evaluators]:
    """Wait for the files that a job needs. Raises InputError if one cannot be had."""
    loaded = []
    for name in names:
        loaded.append((yield from coach_file(name).load(host, show_progress)))
    return Evaluators.joined(loaded)

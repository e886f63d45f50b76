"""What js/host.js does on Python's behalf, because a browser offers it only as a promise."""

from collections.abc import Callable
from typing import Protocol

from js import Event
from pyodide.ffi import JsBuffer, JsProxy, create_once_callable, create_proxy

from ..errors import InputError
from .tasks import Action, ShowProgress, Task, Wait

LOOK_EVERY = 16  # milliseconds between two looks at a download


class Host(Protocol):
    """The type of the JavaScript object that `main` is given."""

    isSingleFile: bool

    def takeEarlyInput(self) -> list[Event]:
        """The events that came while the page was loading. No more are held after this."""

    def hasPart(self, name: str) -> bool: ...

    def loadPart(self, name: str, done: JsProxy) -> None:
        """Fetch and unpack a part. `done` gets nothing, or what `failed` gets in `download`."""

    def loadTools(self, name: str, done: JsProxy) -> None:
        """Import a script. `done` gets its tools, or None and what `failed` gets in `download`."""

    def callAsync(self, owner: object, method: str, argument: object, done: JsProxy) -> None:
        """Call a method. `done` gets the name of its error, or "", and then its result."""

    def download(
        self, name: str, cache: str, progress: JsProxy, done: JsProxy, failed: JsProxy
    ) -> None:
        """Fetch a file. `failed` gets the key of a message, the file's name and a detail."""

    def reload(self) -> None:
        """Reload into the newest version of the site, once the offline copy has caught up."""


def download_error(code: str, file: str, detail: str) -> InputError:
    is_gone = code == "load_missing"  # its name holds its hash, so a deploy has replaced it
    return InputError("outdated" if is_gone else code, file=file, detail=detail)


def wait_for_part(host: Host, name: str) -> Task[None]:
    """Wait for a part that the page may have started without. Raises InputError if it fails.

    The parts are `links`, a catalogue such as `text-ko`, `features`, which brings those too, and
    `workshop`, which brings everything.
    """
    cause: list[str] = []

    def load(resume: Action) -> None:
        def done(*answer: str) -> None:
            cause.extend(answer)
            resume()

        host.loadPart(name, create_once_callable(done))

    if not host.hasPart(name):
        yield Wait(until=load)
        if cause:
            raise download_error(*cause).as_cause_of("part_failed")


class Download:
    """A file of the site, on its way. `fresh` passes over the browser's cached copy."""

    def __init__(self, host: Host, name: str, fresh: bool = False) -> None:
        self._error: InputError | None = None
        self._data: bytes | None = None
        self._share = 0.0
        callbacks: list[Callable[..., None]] = [self._note_share, self._finish, self._fail]
        self._proxies = [create_proxy(it) for it in callbacks]
        host.download(name, "reload" if fresh else "default", *self._proxies)

    def wait(self, show_progress: ShowProgress = lambda _: None) -> Task[bytes]:
        """Wait for the file's bytes. Raises InputError if they cannot be had."""
        while self._data is None:
            if self._error:
                raise self._error
            show_progress(self._share)
            yield Wait(LOOK_EVERY)
        return self._data

    def _note_share(self, share: float) -> None:
        self._share = share

    def _finish(self, data: JsBuffer) -> None:
        self._data = data.to_bytes()
        self._destroy_proxies()

    def _fail(self, code: str, file: str, detail: str) -> None:
        self._error = download_error(code, file, detail)
        self._destroy_proxies()

    def _destroy_proxies(self) -> None:
        for proxy in self._proxies:
            proxy.destroy()


def needs_reload(error: InputError) -> bool:
    cause = error.details.get("cause", error)
    return isinstance(cause, InputError) and cause.code == "outdated"

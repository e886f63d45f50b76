"""What the workshop gets from js/workshop/tools.js: an editor, and sandboxes."""

from typing import Protocol

from js import Element
from pyodide.ffi import JsProxy, create_once_callable

from ..host import Host, download_error
from ..tasks import Action, Task, Wait


class CodeMirror(Protocol):
    def show(self, text: str, indent: str) -> None:
        """Show other code, with any undo history that it was left with. It is not a change."""

    def markLine(self, number: int) -> None:
        """Mark a line, from 1, until the text changes. 0 marks none."""

    def destroy(self) -> None: ...


class Frame(Protocol):
    def send(self, order: str) -> None: ...
    def close(self) -> None: ...


class Tools(Protocol):
    def makeEditor(
        self, element: Element, label: str, allows: JsProxy, changed: JsProxy
    ) -> CodeMirror:
        """`allows` is asked about the length that a change would give. `changed` gets the text."""

    def makeSandbox(self, files: JsProxy, hear: JsProxy, failed: JsProxy) -> Frame:
        """Start a Python from these files of the site. `failed` is as in `Host.download`."""

    def shareFetched(self, files: JsProxy) -> float: ...


_LOADED: list[Tools] = []  # they hold the files that they have fetched


def load_tools(host: Host) -> Task[Tools]:
    """Fetch the tools, once. Raises InputError if they cannot be had."""
    cause: list[str] = []

    def load(resume: Action) -> None:
        def done(tools: Tools | None, *failure: str) -> None:
            cause.extend(failure)
            if tools:
                _LOADED.append(tools)
            resume()

        host.loadTools("workshop-tools", create_once_callable(done))

    if not _LOADED:
        yield Wait(until=load)
    if cause:
        raise download_error(*cause).as_cause_of("part_failed")
    return _LOADED[0]

"""The editor, and the keys that it must not keep to itself."""

from collections.abc import Callable, Mapping

from js import Event
from pyodide.ffi import create_proxy

from ...errors import InputError
from ...saves.drafts import MOST_CHARACTERS
from ..dom import make
from ..panel import Panel
from ..tasks import Action
from .tools import Tools


class CodeEditor:
    """Tab indents once the player has clicked or typed here. Until then it passes through."""

    def __init__(self, panel: Panel, tools: Tools) -> None:
        self._panel = panel
        self._is_editing = False
        self.element = make("div", "code", id="bot-code", translate="no")
        self.on_change: Callable[[str], object] = lambda _: None
        self.shortcuts: Mapping[str, Action] = {}  # by names such as `Escape` and `Ctrl+S`
        self._proxies = [create_proxy(self._allows), create_proxy(lambda it: self.on_change(it))]
        self._view = tools.makeEditor(self.element, panel.say("bot_code"), *self._proxies)
        panel.on(self.element, "keydown", self._on_key, capture=True)
        panel.on(self.element, "pointerdown", lambda _: self._set_editing(True))
        panel.on(self.element, "focusout", lambda _: self._set_editing(False))
        panel.on_close.append(self._close)

    def show(self, source: str) -> None:
        self._view.show(source, "\t" if "\n\t" in source else "    ")

    def mark_line(self, number: int) -> None:
        self._view.markLine(number)

    def _set_editing(self, is_editing: bool) -> None:
        self._is_editing = is_editing

    def _allows(self, length: int) -> bool:
        if length > MOST_CHARACTERS:
            self._panel.warn(InputError("bot_too_long", limit=MOST_CHARACTERS))
        return length <= MOST_CHARACTERS

    def _on_key(self, event: Event) -> None:
        name = ("Ctrl+" if event.ctrlKey or event.metaKey else "") + event.key.capitalize()
        if name in self.shortcuts and not (event.isComposing or event.altKey):
            event.preventDefault()
            event.stopPropagation()
            self.shortcuts[name]()
        elif name == "Tab" and not self._is_editing:
            event.stopPropagation()  # so the browser moves the focus
        elif name != "Shift":
            self._is_editing = True

    def _close(self) -> None:
        self._view.destroy()
        for proxy in self._proxies:
            proxy.destroy()

"""A modal dialog, built when it opens and thrown away when it closes, and its common controls."""

from collections.abc import Callable, Mapping

from js import Element, Event, document, navigator
from pyodide.ffi import create_once_callable

from .app import App
from .dom import Action, Listeners, by_id, focus, icon, make, options
from .tasks import Runner

MOST_ACROSS = 4


class Controls(Listeners):
    """Makes controls, and holds their listeners until they are cleared together."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app

    def button(self, key: str, action: Action, classes: str = "", symbol: str = "") -> Element:
        """`key` names its text. With the class `icon` the text is only its name and tooltip."""
        text = self.app.say(key)
        if "icon" in classes:
            button = make("button", classes, icon(symbol), aria_label=text, title=text)
        else:
            button = make("button", classes, *([icon(symbol)] if symbol else []), text)
        self.on(button, "click", lambda _: action())
        return button

    def choice(
        self, key: str, labels: Mapping[str, str], chosen: str, choose: Callable[[str], object]
    ) -> Element:
        """A row of radio buttons. `labels` gives the text for each value."""
        group = make("div", "choices")
        group.style.setProperty("--across", str(min(len(labels), MOST_ACROSS)))
        for value, text in labels.items():
            radio = make("input", type="radio", name=key, value=value, checked=value == chosen)
            group.append(make("label", "", radio, text))
        self.on(group, "change", lambda event: choose(event.target.value))
        return make("fieldset", "", make("legend", "", self.app.say(key)), group)

    def select(
        self, key: str, labels: Mapping[str, str], chosen: str, choose: Callable[[str], object]
    ) -> tuple[Element, Element]:
        """A choice among many: the whole with its caption, and the list itself."""
        items = (make("option", "", text, value=value) for value, text in labels.items())
        field = make("select", "", *items, id=key)
        field.value = chosen
        self.on(field, "change", lambda _: choose(field.value))
        return self.captioned(key, field), field

    def captioned(self, key: str, field: Element, *beside: Element) -> Element:
        label = make("label", "caption", self.app.say(key), **{"for": field.id})
        return make("div", "stack tight", label, make("div", "field", field, *beside))


class Panel(Controls):
    """Only one is open at a time."""

    _open: "Panel | None" = None

    def __init__(self, app: App, name: str) -> None:
        if Panel._open:
            Panel._open.close()
        super().__init__(app)
        Panel._open = self
        self.runner = Runner()
        self.on_close: list[Action] = [self.runner.stop, self.clear]
        self.body = make(
            "div", "panel-body", tabindex=0, role="group", aria_labelledby="panel-title"
        )
        self._message = make("p", role="status", id="panel-message")
        self._foot = make("div", "panel-foot", self._message)
        self._title = make("h2", "", app.say(name), id="panel-title", tabindex=-1, autofocus=True)
        head = make(
            "div", "panel-head", self._title, self.button("close", self.close, "icon", "close")
        )
        self.dialog = make(
            "dialog",
            "",
            head,
            self.body,
            self._foot,
            id=f"{name}-panel",
            aria_labelledby="panel-title",
        )
        self._was_pressed_outside = False
        self.on(self.dialog, "close", lambda _: self.close())
        self.on(self.dialog, "pointerdown", self._note_press)
        self.on(self.dialog, "click", lambda _: self.close() if self._was_pressed_outside else None)

    def open(self, *children: Element) -> None:
        document.body.append(self.dialog)
        self.dialog.showModal()  # lays out at once, so the contents follow it, for the next frame
        self.body.append(*children)
        self.app.is_dialog_open = True
        self.app.changed()

    def open_in_columns(self, first: list[Element], second: list[Element]) -> None:
        """Side by side where there is room."""
        self.dialog.className = "wide"
        self.open(make("div", "stack", *first), make("div", "stack", *second))

    def close(self) -> None:
        if Panel._open is not self:
            return
        Panel._open = None
        self.app.is_dialog_open = False
        for action in self.on_close:
            action()
        self.dialog.close()  # gives the focus back to whatever opened it
        self.dialog.remove()

    def leave_for(self, action: Action) -> None:
        """Close, with the focus on the board, and do something to the game."""
        self.close()
        focus(by_id("game"))
        action()

    def tell(self, text: str, *buttons: Element, is_warning: bool = False) -> None:
        self._message.textContent = text
        self._message.className = "warning" if is_warning else ""
        while old := self._message.nextElementSibling:
            old.remove()
        self._foot.append(*buttons)

    def note(self, key: str, **details: object) -> Element:
        return make("p", "note", self.app.say(key, **details))

    def copyable(self, key: str, field: Element) -> Element:
        """A read-only field with Copy, and Send where the system has a share sheet."""
        field.setAttribute("readonly", "")
        buttons = [self.button("copy", lambda: self._copy(field))]
        if hasattr(navigator, "share"):
            buttons.append(self.button("send", lambda: self._send(field), "icon", "share"))
        self.on(field, "focus", lambda _: field.select())
        return self.captioned(key, field, *buttons)

    def _copy(self, field: Element) -> None:
        def report(error: str) -> None:
            if error:  # no clipboard API: plain http, or a frame without permission
                field.select()
            is_copied = not error or document.execCommand("copy")
            self.tell(self.app.say("copied" if is_copied else "copy_by_hand"))

        clipboard = getattr(navigator, "clipboard", None)
        self.app.host.callAsync(clipboard, "writeText", field.value, create_once_callable(report))

    def _send(self, field: Element) -> None:
        def report(error: str) -> None:
            if error not in ("", "AbortError"):
                self._copy(field)

        data = options(url=field.value) if field.matches("input") else options(text=field.value)
        self.app.host.callAsync(navigator, "share", data, create_once_callable(report))

    def _note_press(self, event: Event) -> None:
        """The dialog has no padding, so a press on the element itself is on its backdrop."""
        self._was_pressed_outside = event.target == self.dialog


def figures(*pairs: tuple[str, Element | str]) -> Element:
    """A row of captioned numbers."""
    cards = (make("div", "", make("dt", "", name), make("dd", "", value)) for name, value in pairs)
    return make("dl", "figures", *cards)

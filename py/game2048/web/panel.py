"""A modal dialog, built when it opens and thrown away when it closes."""

import time

from js import Date, Element, Event, document, navigator
from pyodide.ffi import JsProxy, create_once_callable

from ..errors import InputError
from ..steps import Steps
from .app import Activity, App
from .dom import focus, focus_board, is_framed, make, options
from .host import needs_reload
from .tasks import Action, T, Task, in_slices


class Panel(Activity):
    """A dialog with the id `NAME-panel`, whose title is the message `name`.

    Closing it leads to `back`, or else to the board.
    """

    def __init__(self, app: App, name: str, back: Action | None = None) -> None:
        super().__init__(app)
        self.back = back
        self.on_close: list[Action] = []
        app.saves.tidy(time.time())
        app.warnings.check_saving()
        self.body = make(
            "div", "panel-body", tabindex=0, role="group", aria_labelledby="panel-title"
        )
        self._message = make("p", role="status", id="panel-message")
        self._foot = make("div", "panel-foot", self._message)
        self._title = make("h2", "", self.say(name), id="panel-title", tabindex=-1)
        head = make(
            "div", "panel-head", self._title, self.button("close", self.go_back, "icon", "close")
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
        self.on(self.dialog, "close", lambda _: self.go_back())
        self.on(self.dialog, "pointerdown", self._note_press)
        self.on(
            self.dialog, "click", lambda _: self.go_back() if self._was_pressed_outside else None
        )

    def open(self, *children: Element) -> None:
        """Show the dialog, if it is not yet shown, and add these to it."""
        is_unasked = is_framed() and not document.hasFocus()  # the host keeps its focus and Back
        if not self.covers_board:
            document.body.append(self.dialog)
            self.dialog.toggleAttribute("inert", is_unasked)
            self.dialog.showModal()  # lays out at once, so the contents follow, for the next frame
            self.dialog.toggleAttribute("inert", False)
            focus(self._title)
        self.body.append(*children)
        self.covers_board = True
        self.back_steps = 0 if is_unasked else 2 if self.back else 1
        self.app.back_button.expect(self.back_steps)
        self.app.changed()

    def work(self, steps: Steps[T], key: str) -> Task[T]:
        """Do long work. If it takes a while, open, and show its progress in the message `key`."""

        def show_progress(share: float) -> None:
            if self.app.activity is self:
                self.open()
                self.tell(self.say(key, share=share))

        result = yield from in_slices(steps, show_progress)
        self.tell("")
        return result

    def open_in_columns(
        self, first: list[Element], second: list[Element], classes: str = "wide"
    ) -> None:
        """Open with two columns, which stand side by side where there is room."""
        self.dialog.className = classes
        self.open(make("div", "stack", *first), make("div", "stack", *second))

    def close(self) -> None:
        self.covers_board = False
        self.clear()  # first, or the dialog's own close event would lead back
        while self.on_close:
            self.on_close.pop(0)()
        self.dialog.close()  # gives the focus back to whatever opened it
        self.dialog.remove()
        super().close()

    def go_back(self) -> None:
        self.close()
        if self.back:
            self.back()

    def dismiss(self) -> None:
        """Go now, and run `on_close` in a later task, so that any toast it shows comes last."""
        self.back = None
        self.dialog.close()

    def leave_for(self, action: Action) -> None:
        """Close, with the focus on the board, and do something to the game."""
        self.close()
        focus_board()
        action()

    def tell(self, text: str, *buttons: Element, is_warning: bool = False) -> None:
        self._message.textContent = text
        self._message.className = "warning" if is_warning else ""
        while old := self._message.nextElementSibling:
            old.remove()
        self._foot.append(*buttons)

    def warn(self, error: InputError, *buttons: Element) -> None:
        if needs_reload(error):
            buttons += (self.button("reload", self.app.host.reload),)
        self.tell(error.message(self.words), *buttons, is_warning=True)

    def date(self, seconds: float, style: str = "medium") -> str:
        day = Date.new(seconds * 1000)
        return day.toLocaleDateString(self.words.language, options(dateStyle=style))

    def note(self, key: str, **details: object) -> Element:
        return make("p", "note", self.say(key, **details))

    def copyable(self, key: str, field: Element) -> Element:
        """A read-only field with Copy, and Send where the system has a share sheet."""
        field.setAttribute("readonly", "")
        buttons = [self.button("copy", lambda: self._copy(field))]
        if hasattr(navigator, "share"):
            buttons.append(self.button("send", lambda: self._send(field), "icon", "share"))
        self.on(field, "focus", lambda _: field.select())
        return self.captioned(key, field, *buttons)

    def copy_button(self, key: str, text: str) -> Element:
        """A button that copies this text, and shows it only if the browser will not."""
        name = self.say(key)
        field = make("textarea", "", text, readonly=True, hidden=True, rows=8, aria_label=name)
        self.body.append(field)
        return self.button(key, lambda: self._copy(field))

    def send(self, message: JsProxy, otherwise: Action) -> None:
        """Offer a message through the system's share sheet, which the player may simply close."""

        def report(error: str, _: object) -> None:
            if error not in ("", "AbortError", "InvalidStateError"):  # the last: it is open
                otherwise()

        self.app.host.callAsync(navigator, "share", message, create_once_callable(report))

    def _copy(self, field: Element) -> None:
        def report(error: str, _: object) -> None:
            if error:  # no clipboard API: plain http, or a frame without permission
                field.hidden = False
                field.select()
            is_copied = not error or document.execCommand("copy")
            self.tell(self.say("copied" if is_copied else "copy_by_hand"))

        clipboard = getattr(navigator, "clipboard", None)
        self.app.host.callAsync(clipboard, "writeText", field.value, create_once_callable(report))

    def _send(self, field: Element) -> None:
        message = options(url=field.value) if field.matches("input") else options(text=field.value)
        self.send(message, otherwise=lambda: self._copy(field))

    def _note_press(self, event: Event) -> None:
        """Note a press on the backdrop. The dialog has no padding, so only that hits it."""
        self._was_pressed_outside = event.target == self.dialog

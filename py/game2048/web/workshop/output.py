"""`#bot-output`: what a bot printed, and then its error or its result."""

from js import Element, document

from ..dom import Text, make
from ..panel import Panel
from ..tasks import Runner, Task, Wait

LINES_KEPT = 300
CHARACTERS_KEPT = 20_000
DRAW_EVERY = 50  # milliseconds, as a bot can print far faster than the page can be laid out
SLACK = 80  # pixels from the end that still count as being there


class Output:
    def __init__(self, panel: Panel) -> None:
        self._printed = ""
        self._is_stale = False
        self._drawer = Runner()
        self._log = make("pre", "", id="bot-printed", translate="no")
        self._result = make("div", "stack", role="status")
        status = make("p", "note")
        self._status = Text(status)
        self._bar = make("progress", aria_label=panel.say("bot_progress"))
        self._working = make("div", "stack tight working-on", status, self._bar, hidden=True)
        self.element = make(
            "div",
            "",
            self._log,
            self._result,
            self._working,
            id="bot-output",
            role="region",
            tabindex=0,
            aria_label=panel.say("bot_output"),
        )
        panel.on_close.append(self._drawer.stop)

    def clear(self) -> None:
        self._printed = self._log.textContent = ""
        self.show_result()

    def print(self, text: str) -> None:
        self._printed = (self._printed + text)[-CHARACTERS_KEPT:]
        if not self._is_stale:
            self._is_stale = True
            self._drawer.run(self._draw_soon())

    def show_work(self, text: str, share: float | None = None) -> None:
        """Say what is going on, with a progress bar if there is a share. No text hides both."""
        self._status.show(text)
        self._working.hidden = not text
        self._bar.hidden = share is None
        self._bar.setAttribute("value", str(share or 0))

    def show_result(self, *parts: Element) -> None:
        if self._result.contains(document.activeElement):
            self.element.focus()
        self.show_work("")
        if self._is_stale:
            self._draw_printed()
        self._result.replaceChildren(*parts)
        # A result's start matters more than its end. Finding it lays the page out.
        if self._printed:
            self.element.scrollTop = self._result.offsetTop

    def _draw_soon(self) -> Task[None]:
        yield Wait(DRAW_EVERY)
        self._draw_printed()

    def _draw_printed(self) -> None:
        """Draw the last lines. It follows them, unless the player has scrolled back."""
        self._drawer.stop()
        self._is_stale = False
        box = self.element
        is_at_end = box.scrollTop + box.clientHeight >= box.scrollHeight - SLACK
        self._log.textContent = "\n".join(self._printed.split("\n")[-LINES_KEPT - 1 :])
        if is_at_end:
            box.scrollTop = box.scrollHeight

"""Which code is open: the samples, the player's drafts, and files."""

from collections.abc import Mapping
from functools import partial

from js import Blob
from pyodide.ffi import to_js

from ...bots.desk import USUAL_NAME, Desk
from ...errors import InputError
from ...formats.files import decode
from ...saves.drafts import Draft
from ..dom import make, options, set_flag
from ..panel import Panel
from ..panels.download import download
from ..panels.upload import file_picker
from ..tasks import Action, Task


class DraftBar:
    """Calls `opened` whenever the desk holds other code than before."""

    def __init__(
        self, panel: Panel, desk: Desk, samples: Mapping[str, str], opened: Action
    ) -> None:
        self._panel = panel
        self._desk = desk
        self._samples = samples
        self._opened = opened
        self._listed: tuple[str, int] | None = None
        self._list = make("select", id="bot-draft", aria_label=panel.say("bot_drafts"))
        panel.on(self._list, "change", lambda _: self._open_draft())
        picker = file_picker(panel, decode, self._open_file, self._refuse, "bot-file", ".py")
        self._delete = panel.button("delete", self._delete_draft, "icon", "delete")
        files = (panel.button("bot_open", picker.click), panel.button("bot_save", self.save_file))
        buttons = (panel.button(key, partial(self._open_sample, key)) for key in samples)
        self.elements = [
            make("div", "samples", *buttons, role="group", aria_label=panel.say("bot_samples")),
            make("div", "field", self._list, *files, self._delete, picker),
        ]

    def draw(self) -> None:
        """List the drafts, unless only the open one's code has changed."""
        draft = self._desk.draft
        if draft.name and self._listed == (draft.name, len(draft.runs)):
            return
        self._listed = (draft.name, len(draft.runs))
        labels = {it.name: self._label(it) for it in self._panel.app.saves.drafts.newest_first()}
        if not draft.name:
            key = next(key for key, source in self._samples.items() if source == draft.source)
            labels = {"": self._panel.say("bot_sample", name=self._panel.say(key))} | labels
        items = (make("option", "", label, value=name) for name, label in labels.items())
        self._list.replaceChildren(*items)
        self._list.value = draft.name
        set_flag(self._delete, "aria-disabled", not draft.name)

    def save_file(self) -> None:
        draft = self._desk.draft
        file = Blob.new(to_js([draft.source]), options(type="text/x-python"))
        download(self._panel, file, f"{draft.name or USUAL_NAME}.py")

    def _label(self, draft: Draft) -> str:
        score = [self._panel.say("points", count=run.mean) for run in draft.runs[-1:]]
        return " · ".join([f"{draft.name}.py", *score])

    def _open_sample(self, key: str) -> None:
        left = self._desk.draft.name
        self._desk.open_sample(self._samples[key])
        self._show(left)

    def _open_draft(self) -> None:
        self._desk.open_draft(self._list.value)
        self._show()

    def _open_file(self, text: str, name: str) -> Task[None]:
        left = self._desk.draft.name
        try:
            self._desk.open_file(name, text)
        except InputError as error:
            self._refuse(error)
        else:
            self._show(left)
        yield from ()

    def _refuse(self, error: InputError) -> None:
        self._panel.warn(error.as_cause_of("bot_not_opened"))

    def _delete_draft(self) -> None:
        if self._desk.draft.name:
            gone = self._desk.delete()
            self._show()
            undo = self._panel.button("undo", partial(self._restore, gone))
            self._panel.tell(self._panel.say("bot_deleted", name=gone.name), undo)

    def _restore(self, draft: Draft) -> None:
        self._desk.restore(draft)
        self._show()
        self._list.focus()

    def _show(self, left: str = "") -> None:
        """Show the code that is now open, and say that the draft that was left is kept."""
        self._listed = None
        self._opened()
        if left not in ("", self._desk.draft.name) and self._panel.app.saves.store.is_saving:
            self._panel.tell(self._panel.say("bot_kept", name=left))

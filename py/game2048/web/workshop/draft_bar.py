"""Which code is open: the samples, the player's drafts, and files."""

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
from .built import sample_key, samples


class DraftBar:
    """Calls `opened` whenever the desk holds other code than before."""

    def __init__(self, panel: Panel, desk: Desk, opened: Action) -> None:
        self._panel = panel
        self._desk = desk
        self._opened = opened
        self._listed: tuple[object, ...] = ()
        self._list = make("select", id="bot-draft", aria_label=panel.say("bot_drafts"))
        panel.on(self._list, "change", lambda _: self._open_draft())
        picker = file_picker(panel, decode, self._open_file, self._refuse, "bot-file", ".py")
        self._delete = panel.button("delete", self._ask_to_delete, "icon", "delete")
        files = (panel.button("bot_open", picker.click), panel.button("bot_save", self.save_file))
        buttons = (panel.button(key, partial(self._open_sample, key)) for key in samples())
        self.elements = [
            make("div", "samples", *buttons, role="group", aria_label=panel.say("bot_samples")),
            make("div", "field", self._list, *files, self._delete, picker),
        ]

    def draw(self) -> None:
        """Bring the list up to date, and say so if the code could not be stored."""
        panel = self._panel
        draft = self._desk.draft
        is_saving = panel.app.saves.store.is_saving
        panel.tell("" if is_saving else panel.say("bot_not_saving"), is_warning=True)
        if self._listed != (listed := (self._label(draft), draft.runs)):  # so not at every key
            self._listed = listed
            self._draw_list(draft)
            set_flag(self._delete, "aria-disabled", not draft.name)

    def save_file(self) -> None:
        draft = self._desk.draft
        file = Blob.new(to_js([draft.source]), options(type="text/x-python"))
        download(self._panel, file, f"{draft.name or USUAL_NAME}.py")

    def _draw_list(self, draft: Draft) -> None:
        say = self._panel.say
        drafts = self._panel.app.saves.drafts.newest_first()
        listed = drafts if draft.name else [draft, *drafts]
        self._list.replaceChildren(
            *(make("option", "", self._label(it), value=it.name) for it in listed)
        )
        if draft.runs:
            group = make("optgroup", label=say("bot_run_codes"))
            for index, run in enumerate(draft.runs):
                name = say("earlier_run", number=run.number)
                label = f"{name} · {say('points', count=run.tally.mean)}"
                group.append(make("option", "", label, data_run=index))
            self._list.append(group)
        self._list.value = draft.name

    def _label(self, draft: Draft) -> str:
        """A sample's name, or a draft's with the score of its code as that now stands."""
        say = self._panel.say
        if not draft.name:
            return say("bot_sample", name=say(sample_key(draft.source)))
        means = [run.tally.mean for run in draft.runs if run.source == draft.source]
        return " · ".join([f"{draft.name}.py", *(say("points", count=it) for it in means[-1:])])

    def _open_sample(self, key: str) -> None:
        left = self._desk.draft.name
        self._desk.open_sample(samples()[key])
        self._show(left)

    def _open_draft(self) -> None:
        left = self._desk.draft
        if index := self._list.querySelector(":checked").getAttribute("data-run"):
            run = left.runs[int(index)]
            self._desk.open_copy(f"{left.name}-run{run.number}", run.source)
        else:
            self._desk.open_draft(self._list.value)
        self._show(left.name)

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

    def _ask_to_delete(self) -> None:
        if name := self._desk.draft.name:
            confirm = self._panel.button("empty_trash_yes", self._delete_draft)
            self._panel.tell(self._panel.say("bot_delete", name=name), confirm)
            confirm.focus()

    def _delete_draft(self) -> None:
        self._desk.delete()
        self._show()
        self._list.focus()

    def _show(self, left: str = "") -> None:
        """Show the code that is now open, and say that the draft that was left is kept."""
        self._listed = ()
        self._opened()
        if left not in ("", self._desk.draft.name) and self._panel.app.saves.store.is_saving:
            self._panel.tell(self._panel.say("bot_kept", name=left))

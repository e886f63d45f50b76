"""Export everything to a file, or merge one in."""

import time
from collections.abc import Callable

from js import URL, Blob, FileReader
from pyodide.ffi import to_js

from ...errors import InputError
from ...formats.files import check_size, decode
from ...play.tasks import Action, Clock
from ...saves import Saves
from ...saves.backup import Checked, Exported, check_backup, export_backup, merge_backup
from ..dom import make, options
from ..panel import Panel


def show(
    panel: Panel,
    saves: Saves,
    clock: Clock,
    share_used: float,
    reopen: Callable[[], Panel],
    open_games: Action,
) -> None:
    """`reopen` brings the page up to date after an import, which may change even its language."""
    picker = make("input", type="file", id="backup-file", accept=".json,application/json")
    picker.hidden = True
    reader = FileReader.new()

    def progress(share: float) -> None:
        panel.tell(panel.say("checking_games", share=share))

    def export() -> None:
        panel.runner.run(export_backup(saves), offer, progress)

    def offer(file: Exported) -> None:
        blob = Blob.new(to_js([file.text]), options(type="application/json"))
        address = URL.createObjectURL(blob)
        panel.on_close.append(lambda: URL.revokeObjectURL(address))
        name = time.strftime("2048-backup-%Y-%m-%d.json", time.localtime(clock()))
        make("a", href=address, download=name).click()
        panel.tell(panel.say("exported", count=file.games))

    def refuse(error: InputError) -> None:
        panel.warn(error.as_cause_of("import_failed"))

    def read_chosen() -> None:
        for file in picker.files:
            panel.runner.stop()
            reader.abort()
            try:
                check_size(file.size)
                reader.readAsArrayBuffer(file)
            except InputError as error:
                refuse(error)
        picker.value = ""  # so that choosing the same file again is a change

    def check() -> None:
        try:
            text = decode(reader.result.to_bytes())
        except InputError as error:
            return refuse(error)
        panel.runner.run(check_backup(saves, text), merge, progress, refuse)

    def merge(backup: Checked) -> None:
        try:
            games = merge_backup(saves, backup)
        except InputError as error:
            return refuse(error)
        reopened = reopen()
        message = reopened.say("imported", added=games.added, known=games.known)
        reopened.tell(message, reopened.button("games", open_games))

    panel.on(picker, "change", lambda _: read_chosen())
    panel.on(reader, "load", lambda _: check())
    panel.on(reader, "error", lambda _: refuse(InputError("file_unreadable")))
    buttons = (panel.button("export", export, "primary"), panel.button("import", picker.click))
    panel.open(
        make("p", "", panel.say("backup_about")),
        make("div", "row even", *buttons, picker),
        panel.note("storage_used", share=share_used),
    )

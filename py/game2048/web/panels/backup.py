"""Export everything to a file, or merge one in."""

import time

from js import URL, Blob, FileReader
from pyodide.ffi import to_js

from ...errors import InputError
from ...formats.files import check_size, decode
from ...saves.backup import Checked, check_backup, export_backup, merge_backup
from ..app import App
from ..dom import make, options
from ..panel import Panel


def show(app: App) -> Panel:
    panel = Panel(app, "backup")
    picker = make("input", type="file", id="backup-file", accept=".json,application/json")
    picker.hidden = True
    reader = FileReader.new()

    def progress(share: float) -> None:
        panel.tell(app.say("checking_games", share=share))

    def export() -> None:
        panel.runner.run(export_backup(app.saves), lambda file: offer(*file), progress)

    def offer(text: str, count: int) -> None:
        address = URL.createObjectURL(Blob.new(to_js([text]), options(type="application/json")))
        panel.on_close.append(lambda: URL.revokeObjectURL(address))
        make("a", href=address, download=time.strftime("2048-backup-%Y-%m-%d.json")).click()
        panel.tell(app.say("exported", count=count))

    def refuse(error: InputError) -> None:
        panel.tell(app.explain("import_failed", error), is_warning=True)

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
            panel.runner.run(
                check_backup(app.saves, decode(reader.result.to_bytes())), add, progress, refuse
            )
        except InputError as error:
            refuse(error)

    def add(backup: Checked) -> None:
        try:
            added, known = merge_backup(app.saves, backup)
        except InputError as error:
            return refuse(error)
        app.catch_up()
        app.check_room()
        anew = show(app)  # the language may have changed
        to_games = anew.button("games", lambda: app.show_panel("games"))
        anew.tell(app.say("imported", added=added, known=known), to_games)

    panel.on(picker, "change", lambda _: read_chosen())
    panel.on(reader, "load", lambda _: check())
    panel.on(reader, "error", lambda _: refuse(InputError("file_unreadable")))
    buttons = (panel.button("export", export, "primary"), panel.button("import", picker.click))
    panel.open(
        make("p", "", app.say("backup_about")),
        make("div", "row even", *buttons, picker),
        panel.note("storage_used", share=app.storage.share_used()),
    )
    return panel

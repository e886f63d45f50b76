"""Export everything to a file, or merge one in."""

from ...errors import InputError
from ...formats.files import decode
from ...saves.backup import Checked, check_backup, export_backup, merge_backup
from .. import actions
from ..app import App
from ..dom import make
from ..other_tabs import start_mirroring
from ..panel import Panel
from ..persistence import ask_browser
from ..tasks import Runner, Task
from .download import download_backup
from .upload import file_picker


def show(app: App) -> None:
    _build(app)


def _build(app: App) -> Panel:
    app.warnings.check_all()
    panel = Panel(app, "backup")

    def refuse(error: InputError) -> None:
        panel.warn(error.as_cause_of("import_failed"))

    def check(text: str, _: str) -> Task[None]:
        try:
            backup = yield from panel.work(check_backup(app.saves, text), "checking_games")
        except InputError as error:
            return refuse(error)
        Runner().run(_merge(app, panel, backup))  # which closing the panel does not stop halfway

    def show_persistence(is_granted: bool) -> None:
        lasting.textContent = panel.say("storage_lasting" if is_granted else "storage_at_risk")
        protect.hidden = how.hidden = is_granted

    def show_answer(is_granted: bool) -> None:
        show_persistence(is_granted)
        panel.tell("" if is_granted else panel.say("storage_refused"))

    lasting = make("p", "note", id="persistence")
    protect = panel.button("storage_ask", lambda: ask_browser(app, "persist", show_answer))
    how = panel.note("storage_how")
    show_persistence(False)
    ask_browser(app, "persisted", show_persistence)
    picker = file_picker(panel, decode, check, refuse, "backup-file", ".json,application/json")
    export = panel.button("export", lambda: panel.runner.run(_export(app, panel)), "primary")
    share_used = app.warnings.share_used
    panel.open(
        make("p", "", panel.say("backup_about")),
        make("div", "row even", export, panel.button("import", picker.click), picker),
        *([] if share_used is None else [panel.note("storage_used", share=min(share_used, 1))]),
        lasting,
        how,
        protect,
    )
    return panel


def _export(app: App, panel: Panel) -> Task[None]:
    files, games = yield from panel.work(export_backup(app.saves), "checking_games")
    key = "exported" if len(files) == 1 else "exported_files"
    download_backup(panel, files, panel.say(key, count=games, files=len(files)))


def _merge(app: App, panel: Panel, backup: Checked) -> Task[None]:
    drafts_before = len(app.saves.drafts.newest_first())
    try:
        games = yield from panel.work(merge_backup(app.saves, backup), "checking_games")
    except InputError as error:
        return _reopen(app).warn(error.as_cause_of("import_failed"))
    panel = _reopen(app)
    message = panel.say("imported", added=games.added, known=games.known)
    if drafts := len(app.saves.drafts.newest_first()) - drafts_before:
        message += " " + panel.say("imported_drafts", count=drafts)
    panel.tell(message, panel.button("games", lambda: app.open("games")))


def _reopen(app: App) -> Panel:
    """Bring the page up to date after an import, which may change even its language."""
    actions.catch_up(app)
    start_mirroring(app.saves)
    return _build(app)

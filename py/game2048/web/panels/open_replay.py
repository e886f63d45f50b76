"""Open someone else's game, from a file or from pasted text."""

from ...errors import InputError
from ...formats.games import find_game
from ...formats.shared_games import SharedGame
from ...formats.vrs import MAX_MOVES, decode
from .. import actions
from ..app import App
from ..dom import make
from ..panel import Panel
from ..tasks import Task, Wait
from .upload import file_picker


def show(app: App) -> None:
    panel = Panel(app, "open_replay")

    def refuse(error: InputError) -> None:
        cause = InputError("not_replay") if error.code == "bad_encoding" else error
        panel.warn(cause.as_cause_of("bad_replay"))

    def read(text: str) -> Task[None]:
        try:
            found = yield from panel.work(find_game(text), "checking_moves")
        except InputError as error:
            return refuse(error)
        check = SharedGame(found.game.record, found.assisted).check
        yield Wait()
        if found.is_deal:
            panel.leave_for(lambda: actions.start(app, found.game.setup))
        else:
            panel.leave_for(lambda: actions.open_shared(app, check, found.game, found.assisted))

    picker = file_picker(panel, decode, lambda text, _: read(text), refuse, "replay-file")
    field = make("textarea", id="replay-text", rows=3, spellcheck="false", autocapitalize="off")
    open_text = panel.button("open", lambda: panel.runner.run(read(field.value)))
    panel.open(
        make("p", "", panel.say("replay_about")),
        make("div", "row even", panel.button("choose_file", picker.click, "primary"), picker),
        panel.captioned("replay_text", field, open_text),
        panel.note("replay_limits", limit=MAX_MOVES),
    )

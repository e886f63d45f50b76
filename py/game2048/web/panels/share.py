"""Links to the open game."""

from js import location

from ...errors import InputError
from ...formats.links import challenge_fragment, game_fragment
from ...formats.shared_games import SharedGame
from ..app import App
from ..dom import make
from ..link_opener import page_address
from ..panel import Panel


def show(app: App) -> None:
    panel = Panel(app, "share")
    _, game, metadata = app.session.entry

    def offer(key: str, field_id: str, fragment: str) -> None:
        field = make("input", type="text", id=field_id, value=page_address() + fragment)
        panel.body.append(panel.copyable(key, field))

    try:
        offer("share_game", "share-link", game_fragment(SharedGame(game.record, metadata.assisted)))
    except InputError as error:
        panel.tell(error.message(app.words), is_warning=True)
    offer("share_challenge", "challenge-link", challenge_fragment(game.setup))
    panel.open(panel.note("share_from_file" if location.protocol == "file:" else "share_note"))

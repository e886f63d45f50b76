"""Links to the open game."""

from js import location

from ...entry import Entry
from ...errors import InputError
from ...formats.links import challenge_fragment, game_fragment
from ...formats.shared_games import SharedGame
from ..address import page_address
from ..dom import make
from ..panel import Panel


def show(panel: Panel, entry: Entry) -> None:
    shared = SharedGame(entry.game.record, entry.metadata.assisted)

    def offer(key: str, field_id: str, fragment: str) -> None:
        field = make("input", type="text", id=field_id, value=page_address() + fragment)
        panel.body.append(panel.copyable(key, field))

    try:
        offer("share_game", "share-link", game_fragment(shared))
    except InputError as error:
        panel.warn(error)
    offer("share_challenge", "challenge-link", challenge_fragment(entry.game.setup))
    panel.open(panel.note("share_from_file" if location.protocol == "file:" else "share_note"))

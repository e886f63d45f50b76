"""The open game as a picture, and the link that replays it and dares a friend to beat it."""

from functools import partial

from js import Blob, Element, File, navigator
from pyodide.ffi import create_once_callable, to_js

from ...errors import InputError
from ...formats.links import game_fragment
from ...formats.shared_games import SharedGame
from ...formats.vrs import why_not_replay, write_replay
from ...game import Game
from ...play.badges import badges, help_counts
from ...play.narration import describe_board
from ...play.times import time_taken
from ...saved_game import SavedGame
from ..address import public_address
from ..app import App
from ..controls import folded
from ..dom import make, options
from ..panel import Panel
from ..tasks import Action, Task
from .download import download
from .picture import Picture

PICTURE_NAME = "2048.png"
PICTURE_TYPE = "image/png"
FRAME = (
    '<iframe src="{source}" title="2048" width="400" height="560" loading="lazy" '
    'allow="clipboard-write; web-share" style="border: 0; max-width: 100%"></iframe>'
)


def _picture(panel: Panel, saved: SavedGame, link: str) -> Element:
    """The game's picture, with buttons to save it and, where the system can, to send it."""
    _, game, metadata = saved
    score = panel.say("points", count=game.score)
    facts = [panel.say("game_facts", tile=game.largest, count=game.cursor)]
    facts += time_taken(panel.words, game)
    facts += badges(panel.words, saved.id, game.setup, metadata)
    facts += help_counts(panel.words, metadata.hints, metadata.undos)
    headline = " · ".join(["2048", score, *time_taken(panel.words, game)])
    address = public_address().partition("//")[2].removesuffix("index.html").rstrip("/")
    canvas = Picture(game.board, score, " · ".join(facts), address).canvas
    canvas.setAttribute("role", "img")
    canvas.setAttribute(
        "aria-label", ". ".join([score, *facts, describe_board(panel.words, game.board)])
    )
    buttons = make("div", "row even")

    def offer(image: Blob) -> None:
        """Add the buttons once the file is made, as sharing must follow a press at once."""
        if not (image and panel.covers_board):
            return
        file = File.new(to_js([image]), PICTURE_NAME, options(type=PICTURE_TYPE))
        save = partial(download, panel, file, PICTURE_NAME)
        message = options(files=[file], text=f"{headline}\n{link}")
        if hasattr(navigator, "canShare") and navigator.canShare(message):
            buttons.append(panel.button("send", lambda: panel.send(message, save), symbol="share"))
        buttons.append(panel.button("save_picture", save))
        buttons.querySelector("button").className = "primary"

    canvas.toBlob(create_once_callable(offer), PICTURE_TYPE)
    return make("div", "picture stack", canvas, buttons)


def _replay_file(panel: Panel, game: Game) -> Element:
    """A button that saves a replay, or the reason why the format cannot hold this game."""

    def save() -> Task[None]:
        try:
            text = yield from panel.work(write_replay(game), "checking_moves")
        except InputError as error:
            return panel.warn(error)
        file = Blob.new(to_js([text]), options(type="application/octet-stream"))
        download(panel, file, f"2048-{game.setup.shape}-{game.score}.vrs")

    if reason := why_not_replay(game):
        return make("p", "note", reason.message(panel.words))
    return panel.button("save_replay", lambda: panel.runner.run(save()))


def _embedding(panel: Panel, address: str, link: str) -> Element:
    """The code of an iframe for a blog: for the game itself, or for `link` as a replay."""
    sources = {"embed_replay": f"{link}&watch&controls=minimal", "embed_game": address}
    if link == address:
        del sources["embed_replay"]
    field = make("textarea", id="share-embed", rows=3, spellcheck="false")

    def choose(key: str) -> None:
        field.value = FRAME.format(source=sources[key].replace("&", "&amp;").replace('"', "%22"))

    first = next(iter(sources))
    choose(first)
    choice = panel.choice("embed_what", {key: panel.say(key) for key in sources}, first, choose)
    return folded(panel.say("embed"), choice, panel.copyable("embed_code", field))


def show(app: App) -> None:
    share_game(app, app.session.saved)


def share_game(app: App, saved: SavedGame, back: Action | None = None) -> None:
    panel = Panel(app, "share", back)
    _, game, metadata = saved
    link = address = public_address()
    parts = []
    try:
        link += game_fragment(SharedGame(game.record, metadata.was_helped))
    except InputError as error:
        panel.warn(error)
    else:
        field = make("input", type="text", id="share-link", value=link)
        parts.append(panel.copyable("share_challenge", field))
        parts.append(panel.note("share_note" if address else "share_from_file"))
    if address:
        parts.append(_embedding(panel, address, link if game.length else address))
    other_sites = folded(panel.say("other_sites"), _replay_file(panel, game))
    picture = _picture(panel, saved, link)
    if saved.id == app.session.saved.id:
        panel.open(picture, *parts, other_sites)
    else:  # a narrow panel would stand beside the board of another game
        panel.open_in_columns([picture], [*parts, other_sites])

"""What the player can do to the open game. Each function changes the session, then the screen."""

from functools import partial

from ..board import Board, Direction
from ..errors import InputError
from ..game import Game, Setup
from ..modes import MODE_OF
from ..moves import Move
from ..play.choice import GameKind
from ..play.move_events import EventKind, MoveEvent
from ..play.narration import describe_board
from ..play.new_games import has_rivals_tiles
from ..saved_game import Origin, SavedGame
from ..saves.recovery import is_sound, why_not_opened
from ..spawn import random_name
from .app import App
from .board import confetti
from .dom import focus_board
from .tasks import Runner, Task, Wait, in_slices
from .toast import Message, Offer

_CHECKER = Runner()  # replays the game that has just been opened


# Playing.


def move(app: App, move: Move) -> None:
    before = app.session.saved
    if event := app.session.move(move):
        app.toast.count_move()
        show_move(app, before, move)
    elif app.session.is_celebrating and not before.game.is_over():
        return app.screen.announce(app.words.say("won", goal=before.game.goal))
    else:
        event = MoveEvent(EventKind.BLOCKED)
        if isinstance(move, Direction):
            app.screen.draw_blocked(move)
    if event.kind is EventKind.WIN:
        confetti.throw()
    for listener in app.on_move:
        listener(event)


def show_move(app: App, before: SavedGame, move: Move, aloud: bool = True) -> None:
    """Draw the move that the session has just made, and say so if it went into a copy."""
    app.screen.draw_move(before.game.position, move, aloud)
    if app.session.saved.id != before.id:
        app.screen.draw_badges()
        if app.session.saved.metadata.parent:
            app.toast.clear_passing()
            offer_own_game(app)
        elif before.metadata.origin is Origin.SHARED and app.saves.store.is_saving:
            app.toast.show(app.words.say("own_copy"))
    app.changed()


def seek(app: App, by: int) -> None:
    """Undo a move, or redo one."""
    try:
        if check_help_allowed(app) and app.session.seek(by):
            game = app.session.game
            app.redraw(app.words.say("said_seek", move=game.cursor, score=game.score))
    except InputError as error:
        app.toast.show(why_not_opened(error).message(app.words))


def check_help_allowed(app: App) -> bool:
    """Whether the open game takes undo and the coach. If it does not, the player is told."""
    if not app.session.saved.allows_help:
        app.toast.show(app.words.say(f"{MODE_OF[app.session.game.rules].name}_alone"))
    return app.session.saved.allows_help


def keep_going(app: App) -> None:
    if app.session.is_celebrating:
        app.session.keep_going()
        app.redraw()


def catch_up(app: App) -> None:
    """Show what another tab, or an import, has stored."""
    app.saves.settings.reload()
    has_changed = app.session.catch_up()
    app.screen.draw()
    if has_changed:  # only then, or two frames could answer each other's writes for ever
        _CHECKER.stop()
        app.changed()
    app.tell_save_notice()
    app.appearance.apply()


# Opening another game.


def play_again(app: App) -> None:
    _open(app, app.session.next_game())
    focus_board()  # off the button, which Space would press again


def play_guided(app: App) -> None:
    """Start a guided game, unless one is open and has yet to be won or lost."""
    _, game, metadata = app.session.saved
    if not metadata.is_guided or game.is_won() or game.is_over():
        _open(app, app.session.new_games.guided())
    focus_board()


def aim_at(app: App, score: int) -> None:
    """Give the open game a score to beat."""
    if (metadata := app.session.saved.metadata).target != score:
        app.session.save_metadata(metadata._replace(target=score))
        app.redraw()


def play_same_start(app: App) -> None:
    setup = app.session.game.setup
    deal(app, GameKind.of(setup), setup.start)


def deal(app: App, kind: GameKind, board: Board | None) -> None:
    """Start a game from this board, with a random seed."""
    start(app, kind.setup(random_name(), board))


def start(app: App, setup: Setup) -> None:
    _open(app, app.session.new_games.new(Game.new(setup)))


def resume(app: App, game_id: str) -> None:
    try:
        _open(app, app.session.load(game_id))
    except InputError as error:
        app.toast.show(why_not_opened(error).message(app.words))


def branch(app: App, saved: SavedGame, hints: int, kept: str = "old_game_kept") -> None:
    """Play on in a copy of this game, from its cursor. `kept` is the message that says so."""
    copy = app.session.new_games.branch(saved, hints)
    loses_clock = copy.game.rules is not saved.game.rules and not saved.is_someone_elses
    _open(app, copy, "untimed_copy" if loses_clock else kept)


def open_shared(app: App, check: str, game: Game, assisted: bool) -> None:
    """Open someone else's game. `check` is the checksum of its link."""
    source = "imported" if game.setup.is_imported else "shared"
    _open(app, app.session.new_games.shared(check, game, assisted), f"{source}_and_kept")
    _CHECKER.stop()  # it has just been replayed
    if not app.session.previous_id and app.saves.store.is_saving:
        app.toast.show(app.words.say(f"{source}_opened"))


def beat_this(app: App) -> None:
    _open(app, app.session.new_games.challenge(app.session.saved), kept=None)
    focus_board()
    if app.saves.store.is_saving:
        say = app.words.say
        rival = app.session.saved.metadata.rival
        key = "challenge_same" if has_rivals_tiles(app.session.saved) else "challenge_fresh"
        app.toast.show(say(key, score=rival.score) if rival else say("challenge_any"))


def offer_own_game(app: App) -> None:
    """Show the way back to the player's own game, for as long as the coach's copy is open."""
    own = app.session.own_game_id
    back = Offer(app.words.say("go_back"), partial(resume, app, own)) if own else None
    app.toast.stand(back and Message(app.words.say("coach_copy"), back))


def finish_opening(app: App) -> None:
    """Tell everything of the game that is now open, and begin to check it."""
    offer_own_game(app)
    app.changed()
    _CHECKER.run(_check_open_game(app))


def _open(app: App, saved: SavedGame, kept: str | None = "old_game_kept") -> None:
    """Switch games, and offer the way back with the message `kept`."""
    session = app.session
    is_another = saved.id != session.saved.id
    session.open(saved)
    app.screen.draw(describe_board(app.words, saved.game.board))
    app.toast.clear_passing()
    app.warnings.check_all()
    previous = session.previous_id
    is_copy = previous == session.own_game_id  # which has an offer of its own
    if kept and previous and is_another and not is_copy and app.saves.store.is_saving:
        back = Offer(app.words.say("go_back"), partial(resume, app, previous))
        app.toast.show(app.words.say(kept, move=saved.game.cursor + 1), back)
    finish_opening(app)


def _check_open_game(app: App) -> Task[None]:
    """Replay the open game, as opening it did not, and mend it if its board is wrong."""
    game = app.session.game
    yield Wait()
    if not (yield from in_slices(is_sound(game))):
        app.session.recover()
        app.redraw()

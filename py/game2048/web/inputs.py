"""Keys, drags and buttons: what each means, and who acts on it."""

from functools import partial

from js import Event, document, performance, window

from ..board import Direction
from ..play.gesture import Gesture, Point
from ..play.keys import Command, Intent, Key, Keyboard
from ..play.narration import describe_board
from . import actions
from .app import App
from .dom import Listeners, by_id, is_framed, options
from .presses import Presses
from .tasks import Action

FIELDS = "input, select, textarea, [contenteditable]"

# The first screen's buttons, by id. The first are the same as a key, and the next open a feature.
COMMAND_BUTTONS = ("new-game", "undo", "redo", "hint", "autoplay")
FEATURE_BUTTONS = (
    "menu",
    "modes",
    "daily",
    "practice",
    "share",
    "review",
    "replay",
    "daily-result",
    "try-again",
)
ACTION_BUTTONS = {
    "keep-going": actions.keep_going,
    "play-again": actions.play_again,
    "same-start": actions.play_same_start,
    "beat-this": actions.beat_this,
    "rematch": actions.beat_this,
    "guided": actions.play_guided,
}


def act(app: App, intent: Intent) -> None:
    """Do what a key, a swipe or a button means, unless the activity or the bar takes it."""
    if (app.activity and app.activity.handles(intent)) or (app.bar and app.bar.handles(intent)):
        return
    match intent:
        case Direction():
            actions.move(app, intent)
        case Command.UNDO:
            actions.seek(app, -1)
        case Command.REDO:
            actions.seek(app, 1)
        case Command.NEW_GAME:
            actions.play_again(app)
        case Command.READ_BOARD:
            app.screen.announce(describe_board(app.words, app.session.game.board))
        case Command.HINT | Command.AUTOPLAY:
            app.open(intent.value)


def point_of(event: Event) -> Point:
    return event.clientX, event.clientY


def _code(event: Event) -> str:
    """The place of the key on the keyboard, or its name if a script gave only that."""
    return event.code or event.key


class Inputs:
    """Listens for as long as the page lasts, and hands what it hears to `act`."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._settings = app.saves.settings
        self._listeners = Listeners()
        self._keyboard = Keyboard()
        self._gesture = Gesture()
        self._has_swiped = False
        self._pressed_at = 0.0
        # Input is early if it was made before now. Some of it still waits in the browser's queue.
        self._live_since = performance.now()
        self._has_acted_early = False
        self._note_scrolling()
        Presses(self._listeners)
        on = self._listeners.on
        on(window, "keydown", self._key_down)
        on(window, "keyup", self._key_up)
        on(window, "blur", lambda _: self._keyboard.forget())
        surface = by_id("arena" if is_framed() else "page")
        on(surface, "pointerdown", self._pointer_down)
        on(surface, "touchmove", self._touch_move)
        on(window, "resize", lambda _: self._note_scrolling())
        on(window, "pointerup", self._pointer_up)
        on(window, "pointercancel", lambda _: self._gesture.cancel())
        on(by_id("win"), "click", self._drop_click_after_swipe, capture=True)
        for direction in Direction:
            arrow = by_id(f"move-{direction.name.lower()}")
            on(arrow, "click", partial(self._click_arrow, direction))
        for name in COMMAND_BUTTONS:
            self._button(name, partial(act, app, Command(name)))
        for name in FEATURE_BUTTONS:
            self._button(name, partial(app.open, name))
        self._button("learn", partial(app.open, "practice"))
        for name, action in ACTION_BUTTONS.items():
            self._button(name, partial(action, app))

    def hear_early(self, events: list[Event]) -> None:
        """Hear the events that were held while the page loaded."""
        if not self._app.is_board_covered:
            for event in events:
                is_there = getattr(event.target, "isConnected", True)  # the cells are new by now
                (event.target if is_there else by_id("board")).dispatchEvent(event)

    def _may_act(self, made_at: float) -> bool:
        """Whether input from that time counts. Of early input, only the first intent does.

        The player could not see the board that a second would act on.
        """
        if made_at >= self._live_since:
            return True
        is_first = not self._has_acted_early
        self._has_acted_early = True
        return is_first

    def _click_arrow(self, direction: Direction, event: Event) -> None:
        if self._may_act(event.timeStamp):
            act(self._app, direction)

    def _button(self, element_id: str, action: Action) -> None:
        def click(event: Event) -> None:
            if event.timeStamp >= self._live_since:
                action()

        self._listeners.on(by_id(element_id), "click", click)

    def _key_down(self, event: Event) -> None:
        if self._app.is_board_covered or document.activeElement.matches(FIELDS):
            return
        made_at = event.timeStamp
        control = event.ctrlKey or event.metaKey
        key = Key(_code(event), event.key, control, event.altKey, event.shiftKey, event.repeat)
        letters = self._settings["letters"] == "on"
        at_once = self._settings["keys"] == "press" or made_at < self._live_since
        response = self._keyboard.press(key, letters=letters, at_once=at_once)
        if response.claimed:
            event.preventDefault()
        if response.intent is not None and self._may_act(made_at):
            self._act_on_key(response.intent)

    def _key_up(self, event: Event) -> None:
        code = _code(event)
        if not (self._keyboard.is_held(code) or event.isTrusted or event.ctrlKey or event.metaKey):
            self._key_down(event)  # a script need not send the press
        for intent in self._keyboard.release(code):
            if not self._app.is_board_covered:
                self._act_on_key(intent)

    def _act_on_key(self, intent: Intent) -> None:
        """Act, and bring the board into view, since the arrow keys do not scroll."""
        act(self._app, intent)
        if self._does_scroll and not is_framed() and by_id("outcome").hidden:
            by_id("arena").scrollIntoView(options(block="nearest"))

    def _note_scrolling(self) -> bool:
        """Whether the page scrolls, as under zoom. A drag beside the board is then left to it."""
        root = document.documentElement
        self._does_scroll = root.scrollHeight > root.clientHeight
        return root.toggleAttribute("data-scrolls", self._does_scroll)

    def _pointer_down(self, event: Event) -> None:
        self._has_swiped = False
        self._pressed_at = event.timeStamp
        target = event.target
        is_for_page = not target.closest("#arena") and (
            target.closest("button, #toast, #coach, #prompt") or self._note_scrolling()
        )
        if event.button or is_for_page:
            self._gesture.cancel()
        else:
            self._gesture.press(event.pointerId, point_of(event), event.isPrimary)

    def _touch_move(self, event: Event) -> None:
        """Keep a quick swipe from starting a fling, which would swallow the next tap."""
        if self._gesture.is_under_way and event.cancelable:
            event.preventDefault()

    def _pointer_up(self, event: Event) -> None:
        drag = self._gesture.release(event.pointerId, point_of(event))
        if drag and (direction := drag.direction(int(self._settings["threshold"]))):
            self._has_swiped = True
            if self._may_act(self._pressed_at):
                act(self._app, direction)

    def _drop_click_after_swipe(self, event: Event) -> None:
        """Keep a mouse drag that starts and ends on one button from also pressing it."""
        if self._has_swiped and event.detail:
            event.stopPropagation()

"""Which key means what, and when."""

from enum import Enum
from typing import NamedTuple

from ..board import Direction


class Command(Enum):
    UNDO = "undo"
    REDO = "redo"
    NEW_GAME = "new-game"
    READ_BOARD = "read-board"
    HINT = "hint"
    AUTOPLAY = "autoplay"


Intent = Direction | Command

ARROWS: dict[str, Intent] = {f"Arrow{way.name.title()}": way for way in Direction}
# By position, as `KeyboardEvent.code` names it, so that the layout and the IME do not matter.
LETTERS: dict[str, Intent] = {
    **dict(zip(("KeyA", "KeyW", "KeyD", "KeyS"), Direction, strict=True)),
    **dict(zip(("KeyH", "KeyK", "KeyL", "KeyJ"), Direction, strict=True)),
    "KeyU": Command.UNDO,
    "KeyR": Command.REDO,
    "KeyN": Command.NEW_GAME,
    "KeyB": Command.READ_BOARD,
    "Slash": Command.HINT,  # out of reach of a slip: a hint takes the game out of the bests
    "KeyP": Command.AUTOPLAY,
}


class Key(NamedTuple):
    code: str  # the position
    name: str = ""  # what the layout makes of it
    control: bool = False  # Ctrl or Cmd
    alt: bool = False
    shift: bool = False
    repeat: bool = False


class Response(NamedTuple):
    intent: Intent | None = None
    claimed: bool = False  # the browser should not also act on the key


class Keyboard:
    """A key acts when it is released, provided that the game took its press."""

    def __init__(self) -> None:
        self._held: dict[str, Intent] = {}

    def press(self, key: Key, *, letters: bool = True, at_once: bool = False) -> Response:
        if key.control or key.alt:
            self.forget()  # macOS sends no keyup under Cmd, so chords act now and hold nothing
            chord = _chord(key)
            return Response(chord, chord is not None)
        intent = ARROWS.get(key.name) or ARROWS.get(key.code)
        if intent is None and letters:
            intent = LETTERS.get(key.code)
        if intent is None or key.repeat:
            return Response(None, intent is not None)
        if at_once:
            return Response(intent, True)
        self._held[key.code] = intent
        return Response(None, True)

    def release(self, code: str) -> Intent | None:
        return self._held.pop(code, None)

    def forget(self) -> None:
        self._held.clear()


def _chord(key: Key) -> Command | None:
    """Undo follows the letter Z wherever a layout puts it, as in every other program."""
    is_latin = len(key.name) == 1 and key.name.isascii()
    letter = (key.name if is_latin else key.code.removeprefix("Key")).lower()
    if key.alt or letter not in ("z", "y"):
        return None
    return Command.REDO if key.shift or letter == "y" else Command.UNDO

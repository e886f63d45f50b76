import pytest

from game2048.play.gesture import Drag, Gesture
from game2048.play.keys import Command, Key, Keyboard
from support import DOWN, LEFT, RIGHT, UP


@pytest.mark.parametrize(
    ("key", "intent"),
    [
        (Key("ArrowUp", "ArrowUp"), UP),
        (Key("Numpad4", "ArrowLeft"), LEFT),
        (Key("KeyW", "z"), UP),  # AZERTY
        (Key("KeyA", "Process"), LEFT),  # a Korean IME
        (Key("KeyD", "D"), RIGHT),  # Caps Lock
        (Key("KeyJ", "j"), DOWN),
        (Key("KeyU", "u"), Command.UNDO),
        (Key("Numpad4", "4"), LEFT),  # NumLock
        (Key("KeyN", "b"), Command.READ_BOARD),  # Dvorak
        (Key("KeyF", "u"), Command.UNDO),
        (Key("KeyL", "n"), RIGHT),  # both claim it
        (Key("Minus", "?", shift=True), Command.HINT),  # German
        (Key("Slash", "?", shift=True), Command.HINT),
        (Key("Slash", ",", shift=True), Command.HINT),
        (Key("KeyN", "т"), Command.NEW_GAME),  # Russian
        (Key("KeyU", "Process"), Command.UNDO),
    ],
)
def test_a_key_acts_once_on_release(key, intent):
    keyboard = Keyboard()
    assert keyboard.press(key) == keyboard.press(key._replace(repeat=True)) == (None, True)
    assert [keyboard.release(key.code), keyboard.release(key.code)] == [[intent], []]


@pytest.mark.parametrize(
    "key", [Key("KeyB", "q"), Key("Slash", "/"), Key("Slash", "-"), Key("KeyP", "é")]
)
def test_a_latin_key_in_a_commands_place_is_not_that_command(key):
    assert Keyboard().press(key) == (None, False)


def test_keys_act_in_the_order_pressed():
    keyboard = Keyboard()
    for code in ("ArrowLeft", "ArrowDown", "ArrowUp"):
        keyboard.press(Key(code))
    released = map(keyboard.release, ("ArrowDown", "ArrowLeft", "ArrowUp"))
    assert list(released) == [[LEFT, DOWN], [], [UP]]


@pytest.mark.parametrize(
    ("key", "intent"),
    [
        (Key("ArrowLeft", "ArrowLeft", alt=True), None),
        (Key("KeyS", "s", control=True), None),
        (Key("KeyZ", "z", control=True), Command.UNDO),
        (Key("KeyW", "z", control=True), Command.UNDO),
        (Key("KeyZ", "ㅋ", control=True), Command.UNDO),
        (Key("KeyZ", "Z", control=True, shift=True), Command.REDO),
        (Key("KeyY", "y", control=True), Command.REDO),
    ],
)
def test_a_chord_acts_at_once_or_is_left_to_the_browser(key, intent):
    keyboard = Keyboard()
    assert keyboard.press(key) == (intent, intent is not None)
    assert keyboard.release(key.code) == []


@pytest.mark.parametrize(
    ("dx", "dy", "direction"),
    [
        (30, 29, RIGHT),
        (-30, 29, LEFT),
        (30, 30, DOWN),
        (-30, -30, UP),
        (15, 15, None),
        (0, 16, DOWN),
    ],
)
def test_the_larger_distance_decides_and_a_tie_is_vertical(dx, dy, direction):
    assert Drag((5, 5), (5 + dx, 5 + dy)).direction(16) == direction


def test_only_a_whole_drag_by_one_pointer_counts():
    gesture = Gesture()
    assert gesture.release(1, (9, 9)) is None
    gesture.press(1, (0, 0), True)
    gesture.press(2, (5, 5), False)
    assert gesture.release(1, (90, 0)) is gesture.release(2, (90, 0)) is None
    gesture.press(1, (0, 0), True)
    assert gesture.release(1, (90, 0)) == ((0, 0), (90, 0))

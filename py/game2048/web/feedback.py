"""Sounds, made by an oscillator as they are needed, and vibrations."""

import js
from pyodide.ffi import create_once_callable, to_js

from ..play.moments import VIBRATIONS, Cue, Note
from ..saves.settings import Settings
from .host import Host

ATTACK = 0.008  # seconds; a note that starts at once clicks
SILENCE = 0.0001  # an exponential fade cannot end at 0


def can_vibrate() -> bool:
    """Desktop browsers have the method too, with nothing behind it."""
    return hasattr(js.navigator, "vibrate") and js.navigator.maxTouchPoints > 0


class Feedback:
    def __init__(self, settings: Settings, host: Host) -> None:
        self._settings, self._host = settings, host
        self._audio: js.AudioContext | None = None

    def give(self, cue: Cue) -> None:
        if self._settings["sound"] == "on":
            for note in cue.notes():
                self._play(note)
        if cue.moment in VIBRATIONS and self._settings["vibration"] == "on" and can_vibrate():
            activation = getattr(js.navigator, "userActivation", None)
            if activation and activation.hasBeenActive:  # before that, it is an error
                js.navigator.vibrate(to_js(VIBRATIONS[cue.moment]))

    def _play(self, note: Note) -> None:
        """A browser lets audio start only from the player's own input, and may pause it later."""
        audio = self._audio = self._audio or js.AudioContext.new()
        if audio.state != "running":
            self._host.callAsync(audio, "resume", None, create_once_callable(lambda *_: None))
        start = audio.currentTime + note.start
        tone, level = audio.createOscillator(), audio.createGain()
        tone.type, tone.frequency.value = "triangle", note.hertz
        level.gain.setValueAtTime(0, start)
        level.gain.linearRampToValueAtTime(note.volume, start + ATTACK)
        level.gain.exponentialRampToValueAtTime(SILENCE, start + note.length)
        tone.connect(level).connect(audio.destination)
        tone.start(start)
        tone.stop(start + note.length)

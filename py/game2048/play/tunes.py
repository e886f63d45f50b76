"""How each moment sounds and feels."""

from typing import NamedTuple

from .moments import Cue, Moment

SCALE = (0, 2, 4, 7, 9)  # pentatonic, in semitones, so that any run of merges is a tune
MIDDLE_C = 261.63  # Hz
HIGHEST_STEP = 14


class Note(NamedTuple):
    hertz: float
    start: float  # seconds after the move
    length: float
    volume: float  # from 0 to 1


class Tune(NamedTuple):
    steps: tuple[int, ...]  # of the scale, from middle C
    beat: float  # seconds from one note to the next
    length: float
    volume: float


TUNES = {
    Moment.BLOCKED: Tune((-4,), 0, 0.09, 0.16),
    Moment.SLIDE: Tune((-1,), 0, 0.05, 0.06),
    Moment.MERGE: Tune((0,), 0, 0.16, 0.14),
    Moment.MILESTONE: Tune((0, 2, 4), 0.07, 0.25, 0.14),
    Moment.BEST: Tune((5, 8, 10, 13), 0.08, 0.25, 0.12),
    Moment.WIN: Tune((5, 7, 8, 10, 8, 10, 12, 15), 0.11, 0.5, 0.14),
    Moment.OVER: Tune((4, 2, 1, -1), 0.16, 0.4, 0.12),
}

# Milliseconds on, off, on. An ordinary move has none, as there are a thousand in a game.
VIBRATIONS = {
    Moment.BLOCKED: (12,),
    Moment.MILESTONE: (25,),
    Moment.BEST: (20, 60, 20),
    Moment.WIN: (40, 60, 40, 60, 120),
    Moment.OVER: (90,),
}


def notes(cue: Cue) -> list[Note]:
    """A merge is higher the more it scores."""
    steps, beat, length, volume = TUNES[cue.moment]
    is_merge = cue.moment in (Moment.MERGE, Moment.MILESTONE)
    rise = min(cue.gain.bit_length(), HIGHEST_STEP) if is_merge else 0
    return [Note(_hertz(step + rise), n * beat, length, volume) for n, step in enumerate(steps)]


def _hertz(step: int) -> float:
    octave, degree = divmod(step, len(SCALE))
    return MIDDLE_C * 2 ** (octave + SCALE[degree] / 12)

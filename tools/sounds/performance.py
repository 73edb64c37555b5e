"""Plays a written piece into a stereo loop."""

from functools import cache

import numpy as np

from .instruments import Instrument
from .measure import integrated_loudness
from .notation import Piece, notes
from .waves import RATE, Wave, band, gain, reverberation, seeded

LEAD_IN = 0.03
"""Seconds before the first beat. The file's two ends meet here, away from any attack."""
DETACHED = 0.6
"""The share of its last step for which a note is held."""
ROOM_SECONDS = 1.3
WET = 0.3


def perform(piece: Piece) -> Wave:
    dry = _dry(piece)
    room = [reverberation(dry.mean(axis=0), ROOM_SECONDS, side) for side in ("left", "right")]
    loop = band(dry + WET * np.array(room), 40, 9_000)
    return loop * gain(piece.loudness - integrated_loudness(loop))


def _dry(piece: Piece) -> Wave:
    rng = seeded("players")
    loop = np.zeros((2, round(piece.steps * piece.step_seconds * RATE)))
    for player, pitch, step, steps in notes(piece):
        wave = _played(player.instrument, pitch, (steps - 1 + DETACHED) * piece.step_seconds)
        # Nobody plays dead on time or twice at the same strength.
        start = LEAD_IN + piece.seconds_at(step) + rng.uniform(-0.004, 0.004)
        strength = gain(player.level + _accent(piece, step) + rng.uniform(-1, 1))
        angle = (player.pan + 1) * np.pi / 4
        places = (round(start * RATE) + np.arange(len(wave))) % loop.shape[1]  # The last notes ring into the first bar.
        loop[:, places] += strength * np.outer((np.cos(angle), np.sin(angle)), wave)
    return loop


def _accent(piece: Piece, step: int) -> float:
    if step % piece.steps_a_bar == 0:
        return 0
    return -1 if step % piece.steps_a_beat == 0 else -2.5


@cache
def _played(instrument: Instrument, pitch: int, seconds: float) -> Wave:
    return instrument(pitch, seconds)

"""Effects that are music. They are in F major or D minor, the keys of the dungeon's theme."""

from collections.abc import Callable

import numpy as np
from numpy.random import RandomState

from .foley import thud
from .instruments import (
    Instrument,
    bassoon,
    celesta,
    cymbal,
    horn,
    marimba,
    organ,
    pizzicato,
    ring,
    snare,
    timpani,
    tongued,
    tuba,
    whistle,
    xylophone,
)
from .notation import held, pitch
from .waves import RATE, Wave, fade, in_room, mix, times, whoosh


def phrase(instrument: Instrument, step_seconds: float, line: str) -> Wave:
    """Notes, holds and rests, as in notation.py but with no bars."""
    steps, layers = line.split(), []
    for i, step in enumerate(steps):
        if step not in (".", "-"):
            chord = step.split("+")
            for name in chord:
                wave = instrument(pitch(name), (held(steps, i) - 0.25) * step_seconds)
                layers.append((i * step_seconds, len(chord) ** -0.5, wave))
    return mix(*layers)


def slid(wind: Callable[[float, float, Wave], Wave], name: str, seconds: float, by: float, wobble: float = 0) -> Wave:
    """A note that slides by so many semitones, and wobbles more as it goes."""
    t = times(len(tongued(seconds, 0.03)) / RATE)
    return wind(pitch(name), seconds, t / seconds * (by + wobble * np.sin(2 * np.pi * 6.5 * t)))


def dying_away(wave: Wave, seconds: float) -> Wave:
    return fade(wave[: round(seconds * RATE)], 0.001, seconds * 0.6)


def select(_: RandomState) -> Wave:
    return ring(pitch("A5"), ((1, 1, 0.035), (2, 0.15, 0.02), (4, 0.12, 0.008)), 0.14, sag=-3)


def refuse(_: RandomState) -> Wave:
    return mix((0, 1, slid(bassoon, "Bb3", 0.07, 0)), (0.12, 1, slid(bassoon, "E3", 0.14, -1)))


def turn(_: RandomState) -> Wave:
    return in_room(dying_away(phrase(celesta, 0.11, "A5 D6"), 0.9))


def join(_: RandomState) -> Wave:
    run = mix((0, 1, phrase(pizzicato, 0.075, "F4 C5 . A5")), (0, 0.7, phrase(marimba, 0.075, "F4 C5 F5 A5+C6")))
    return in_room(run)


def heal(_: RandomState) -> Wave:
    bubbles = (ring(pitch(name), ((1, 1, 0.07),), 0.3, attack=0.008, sag=-7) for name in ("F4", "A4", "C5", "F5", "A5"))
    glow = dying_away(phrase(celesta, 0.06, "C6 F6"), 0.7)
    return in_room(mix(*((i * 0.07, 0.6, bubble) for i, bubble in enumerate(bubbles)), (0.35, 0.6, glow)))


def level(_: RandomState) -> Wave:
    return in_room(
        mix(
            (0, 0.9, phrase(xylophone, 0.055, "F4 A4 C5 D5 F5 G5")),
            (0.33, 0.7, dying_away(phrase(horn, 0.1, "F4+A4+C5 - - - -"), 0.6)),
            (0.33, 0.6, dying_away(phrase(celesta, 0.06, "A5 C6 F6 A6"), 1)),
        )
    )


def won(_: RandomState) -> Wave:
    return in_room(
        mix(
            (0, 0.55, phrase(horn, 0.09, "A4+F4 G4+E4 Bb4+G4")),
            (0.36, 1, phrase(horn, 0.09, "F4+A4+C5 - - - - -")),
            (0.36, 0.5, phrase(tuba, 0.09, "F2 - - - - -")),
            (0.36, 0.4, dying_away(phrase(celesta, 0.05, "C6 F6"), 0.8)),
            (0.36, 0.2, dying_away(cymbal(0, 0), 0.8)),
        )
    )


def lost(_: RandomState) -> Wave:
    """The fanfare starts as if it had won, and runs out of air."""
    return in_room(
        mix(
            (0, 0.8, phrase(horn, 0.11, "A4 F4 -")),
            (0.36, 1, slid(horn, "C#4", 0.6, -4, wobble=0.8)),
            (1.02, 1, phrase(tuba, 0.16, "D2")),
        ),
        wet=0.15,
    )


def curse(rng: RandomState) -> Wave:
    """Two voices a tritone apart slither down."""
    return in_room(
        mix(
            (0, 0.25, whoosh(rng, 0.3, (3000, 700), crest=0.3)),
            (0, 0.7, dying_away(phrase(celesta, 0.06, "D6 G#5 F5 C#5"), 0.7)),
            (0.15, 0.5, dying_away(slid(whistle, "D5", 0.7, -5, wobble=1.5), 0.73)),
            (0.15, 0.6, dying_away(slid(bassoon, "G#3", 0.7, -5, wobble=1.5), 0.73)),
        ),
        wet=0.4,
    )


def doom(_: RandomState) -> Wave:
    """A great bell, with a church bell's minor third among its overtones."""
    modes = ((0.5, 0.4, 0.9), (1, 0.8, 0.7), (1.004, 0.3, 0.7), (1.19, 0.7, 0.6), (1.5, 0.3, 0.4), (2, 1, 0.5))
    clang = ((2.52, 0.4, 0.25), (3.01, 0.5, 0.22), (4.15, 0.35, 0.14), (5.43, 0.25, 0.08), (6.8, 0.15, 0.05))
    strike = ((8.2, 0.3, 0.12), (10.7, 0.2, 0.08), (13.4, 0.12, 0.05))
    bell = ring(pitch("A3"), modes + clang + strike, 2)
    return in_room(dying_away(mix((0, 0.25, bell), (0, 0.5, timpani(pitch("A2"), 0))), 2), wet=0.3)


def death(rng: RandomState) -> Wave:
    # A slide whistle, a bump and a small ghost: dying is a pratfall here.
    ghost = fade(slid(whistle, "D5", 0.6, 7, wobble=1.2), 0.2, 0.35)
    fall = slid(whistle, "D6", 0.62, -22, wobble=0.5)
    return in_room(mix((0, 0.8, fall), (0.68, 0.55, np.tanh(2 * thud(rng, 43, 0.08))), (0.98, 0.45, ghost)))


def boss(_: RandomState) -> Wave:
    # A pantomime villain's entrance, in the key of the march that follows.
    return in_room(
        mix(
            (0, 1, phrase(horn, 0.11, "C3+G3 - . G2+D3 Db3+Ab3 - . C3+G3+Eb4 - - - - - - - -")),
            (0, 0.6, phrase(tuba, 0.11, "C2 - . . Db2 - . C2 - - - - - - - -")),
            (0, 0.6, phrase(timpani, 0.11, "C3 . . . G2 . . C3")),
            (0.77, 0.5, dying_away(phrase(organ, 0.11, "C4+Eb4+F#4+C5 - - - - - - - - - -"), 1.3)),
            (0.77, 0.25, cymbal(0, 0)),
        ),
        wet=0.35,
    )


def victory(_: RandomState) -> Wave:
    """The dungeon's tiptoe, in the major and at the top of its voice."""
    beat, hold = 0.125, " -" * 9
    return in_room(
        mix(
            (0, 1, phrase(horn, beat, "C4 - F4 - . E4 F4 - A4 - - G4 Bb4 - E5 - F5" + hold)),
            (0, 0.7, phrase(horn, beat, "A3 - C4 - . . C4 - D4+F4 - - . E4+G4 - G4+C5 - F4+A4+C5" + hold)),
            (0, 0.7, phrase(tuba, beat, "F2 - . . C3 - . . D3 - . . C3 - C2 - F2" + hold)),
            (0, 0.25, phrase(snare, beat, "G3 . . A3 G3 . . A3 G3 . . A3 G3 A3 G3 A3 G3")),
            (16 * beat, 0.5, timpani(pitch("F2"), 0)),
            (16 * beat, 0.3, cymbal(0, 0)),
            (17 * beat, 0.35, phrase(celesta, 0.08, "F5 A5 C6 F6 A6")),
        ),
        wet=0.3,
    )

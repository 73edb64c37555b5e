"""Effects for an adventure's props, and for its story."""

import math

import numpy as np
from numpy.random import RandomState

from .foley import coins, knock, thud
from .instruments import bassoon, blown, celesta, horn, ring, whistle, xylophone
from .jingles import dying_away, phrase, slid
from .notation import pitch
from .waves import Layer, Wave, burst, fade, in_room, mix, times, whoosh


def clank(note: float, life: float) -> Wave:
    """Iron, whose overtones are those of a struck bar."""
    modes = ((1, 1, life), (1.013, 0.5, life), (2.76, 0.7, life * 0.6), (5.4, 0.4, life * 0.3), (8.9, 0.2, life * 0.2))
    return ring(note, modes, 5 * life, attack=0.0008)


def ratchet(rng: RandomState, clicks: int, seconds: float, note: float) -> Wave:
    """Clicks that quicken and rise."""
    return mix(
        *((seconds * (i / clicks) ** 0.8, rng.uniform(0.7, 1), clank(note + i / 2, 0.012)) for i in range(clicks))
    )


def bubble(note: float) -> Wave:
    return ring(note, ((1, 1, 0.04),), 0.16, attack=0.006, sag=-9)


def hooray(note: float, seconds: float) -> Wave:
    """One voice, which swoops up and sags. Its resonances are those of the vowel in "hey"."""

    def overtone(n: int, frequency: float) -> float:
        vowel = ((620, 1), (1850, 0.7), (2600, 0.3))
        return float(
            0.05 + sum(size * np.exp(-((np.log2(frequency / at) / 0.3) ** 2)) for at, size in vowel)
        ) / math.pow(n, 0.6)

    t = times(seconds)
    swoop = np.interp(t / seconds, (0, 0.2, 0.6, 1), (-6, 0, 0.4, -4))
    return blown(note, fade(np.ones(len(t)), 0.06, seconds / 2), overtone, swoop)


def lever(rng: RandomState) -> Wave:
    clunk = np.tanh(2 * mix((0, 1, thud(rng, 48, 0.05)), (0, 0.5, clank(62, 0.07))))
    return in_room(mix((0, 0.4, ratchet(rng, 6, 0.24, 76)), (0.27, 1, clunk)), wet=0.15, seconds=0.3)


def gate(rng: RandomState) -> Wave:
    """A portcullis is winched up, and bangs against its stop."""
    rumble = whoosh(rng, 0.7, (180, 320), crest=0.7)
    stop = np.tanh(1.5 * mix((0, 0.8, thud(rng, 43, 0.06)), (0, 0.7, clank(57, 0.1))))
    return in_room(mix((0, 0.45, ratchet(rng, 16, 0.66, 67)), (0, 0.4, rumble), (0.7, 1, stop)))


def heave(rng: RandomState) -> Wave:
    """An idol scrapes off the floor, and its bearer strains."""
    scrape = whoosh(rng, 0.22, (350, 800), crest=0.3) * (1 + 0.6 * np.sin(2 * np.pi * 45 * times(0.22)))
    strain = slid(bassoon, "D3", 0.36, 7, wobble=1)
    return mix((0, 0.6, scrape), (0.1, 0.8, strain), (0.5, 0.6, dying_away(phrase(xylophone, 0.1, "D5"), 0.2)))


def plonk(rng: RandomState) -> Wave:
    """An idol lands, and rocks until it is still."""
    rocking = ((0.5 - 0.33 * 0.62**i, 0.5 * 0.8**i, knock(rng, 58 + 3 * (i % 2), 0.02)) for i in range(5))
    return in_room(mix((0, 1, np.tanh(2.5 * thud(rng, 45, 0.07))), *rocking), wet=0.15, seconds=0.3)


def freed(_: RandomState) -> Wave:
    """A padlock springs, and someone whoops."""
    padlock = mix((0, 0.6, clank(88, 0.012)), (0.07, 0.8, clank(81, 0.04)))
    whoop = mix((0, 1, slid(whistle, "F5", 0.1, 4)), (0.15, 1, slid(whistle, "F5", 0.22, 12)))
    return in_room(mix((0, 0.45, padlock), (0.2, 0.9, whoop)), wet=0.15, seconds=0.3)


def cheer(rng: RandomState) -> Wave:
    """A small crowd, of whom one has brought a horn."""
    crowd = ((rng.uniform(0.1, 0.22), 0.3, hooray(rng.uniform(55, 70), rng.uniform(0.6, 0.85))) for _ in range(9))
    claps = ((rng.uniform(0.35, 1), rng.uniform(0.2, 0.4), burst(rng, 0.03, 900, 2800)) for _ in range(14))
    return in_room(mix((0, 0.6, phrase(horn, 0.08, "C4 F4+A4 - -")), *crowd, *claps))


def flood(rng: RandomState) -> Wave:
    """A surge, with bubbles that rise in pitch as in a filling bottle."""
    bubbles = ((0.1 + i * 0.06 + rng.uniform(0, 0.03), 0.6, bubble(56 + i + rng.uniform(0, 7))) for i in range(15))
    return in_room(mix((0, 0.8, whoosh(rng, 1.15, (220, 900, 500), crest=0.4)), *bubbles))


def pump(rng: RandomState) -> Wave:
    """Three strokes, each quicker than the last, and the blockage pops."""
    layers: list[Layer] = []
    for start, note in ((0.0, 50), (0.27, 52), (0.48, 55)):
        layers.append((start, 0.8, np.tanh(2 * thud(rng, note, 0.03))))
        layers.append((start, 0.3, clank(note + 19, 0.025)))
        layers.append((start + 0.07, 0.35, whoosh(rng, 0.13, (1200, 2400))))
    return mix(*layers, (0.7, 1, bubble(72)), (0.8, 0.6, bubble(79)))


def paid(rng: RandomState) -> Wave:
    """Coins go in, and a till rings."""
    bell = ring(pitch("F6"), ((1, 1, 0.25), (1.005, 0.5, 0.25), (2.4, 0.4, 0.12), (4.1, 0.2, 0.05)), 0.7)
    return mix(
        (0, 0.4, dying_away(coins(rng), 0.35)),
        (0.26, 0.5, ratchet(rng, 3, 0.09, 72)),
        (0.37, 0.6, bell),
        (0.37, 0.4, dying_away(phrase(celesta, 0.1, "F5+A5+C6"), 0.7)),
    )


def page(rng: RandomState) -> Wave:
    crinkles = ((rng.uniform(0, 0.14), rng.uniform(0.2, 0.4), burst(rng, 0.015, 2000, 6000)) for _ in range(5))
    return mix(
        *crinkles, (0.03, 0.8, whoosh(rng, 0.3, (1400, 3000, 900), 0.6)), (0.29, 0.6, burst(rng, 0.07, 300, 1800))
    )

"""Effects that are things: feet, doors, dice, cards and coins."""

import numpy as np
from numpy.random import RandomState

from .instruments import marimba, ring, whistle
from .waves import Layer, Wave, burst, fade, in_room, mix, phase, times, whoosh


def knock(rng: RandomState, note: float, life: float, sag: float = 0) -> Wave:
    """Wood. No two knocks land on the same spot, so the overtones vary."""
    overtones = ((ratio * rng.uniform(0.95, 1.05), 1 / ratio, life / ratio**0.6) for ratio in (1.6, 2.4, 3.7, 5.2))
    return ring(note, ((1, 1, life), *overtones), 6 * life, attack=0.0008, sag=sag)


def thud(rng: RandomState, note: float, life: float) -> Wave:
    """A heavy landing. The knock on top is what a laptop's speakers can play of it."""
    return mix(
        (0, 0.8, ring(note, ((1, 1, life), (2.1, 0.5, life / 2)), 5 * life, attack=0.003, sag=9)),
        (0.004, 0.7, knock(rng, note + 17, life / 2, sag=4)),
        (0, 0.6, burst(rng, 2 * life, 250, 1500)),
    )


def step(rng: RandomState) -> Wave:
    note = rng.uniform(60, 66)
    return mix(
        (0, 1, knock(rng, note, 0.026, sag=5)),
        (0, 0.25, burst(rng, 0.05, 700, 3000)),
        (rng.uniform(0.07, 0.09), 0.6, knock(rng, note + 4, 0.02, sag=4)),
    )


def shuffle(rng: RandomState) -> Wave:
    """Two dragged feet, each ending in a flat slap."""
    layers: list[Layer] = []
    for start in (0.0, rng.uniform(0.15, 0.18)):
        layers.append((start, 0.6, whoosh(rng, 0.14, (500, rng.uniform(900, 1400)), crest=0.6)))
        layers.append((start + 0.09, 0.8, knock(rng, rng.uniform(52, 57), 0.028, sag=6)))
    return mix(*layers)


def door(rng: RandomState) -> Wave:
    # A hinge sticks and slips, so a creak is a quickening train of tiny knocks.
    hinge = rng.uniform(74, 79)
    slips = ((0.27 * (i / 40) ** 0.7, rng.uniform(0.6, 1), knock(rng, hinge + i / 8, 0.004)) for i in range(40))
    return in_room(
        mix(
            (0, 0.6, knock(rng, 86, 0.008)),
            (0.025, 0.7, knock(rng, 64, 0.02)),
            (0.05, 0.6, fade(mix(*slips), 0.04, 0.05)),
            (0.33, 0.8, thud(rng, 47, 0.06)),
            (0.41, 0.25, knock(rng, 66, 0.02)),
        )
    )


def drop(rng: RandomState) -> Wave:
    grit = ((rng.uniform(0.1, 0.42), rng.uniform(0.08, 0.2), knock(rng, rng.uniform(80, 94), 0.006)) for _ in range(9))
    dust = burst(rng, 0.5, 300, 1400, attack=0.04)
    slab = np.tanh(2.5 * thud(rng, 41, 0.09))  # Overdriven, it has more body for the same peak.
    return in_room(mix((0, 1, slab), (0.15, 0.35, thud(rng, 45, 0.05)), (0.02, 0.4, dust), *grit))


def dice(rng: RandomState) -> Wave:
    # Two dice on a wooden table, whose bounces come sooner and softer as they settle.
    layers: list[Layer] = []
    for start, note in ((0.0, 86), (rng.uniform(0.035, 0.06), 90)):
        for i in range(9):
            at, strength = start + 0.6 * (1 - 0.77**i) + rng.uniform(0, 0.012), 0.86**i * rng.uniform(0.7, 1)
            layers.append((at, strength, knock(rng, note + rng.uniform(-2, 2), 0.009)))
            layers.append((at, 0.5 * strength, knock(rng, 65 + rng.uniform(-1, 1), 0.018)))
    return in_room(mix(*layers), wet=0.15, seconds=0.3)


def card(rng: RandomState) -> Wave:
    slide = whoosh(rng, 0.14, (1100, rng.uniform(2400, 3200)), crest=0.65)
    return mix((0, 0.7, slide), (0.11, 0.8, burst(rng, 0.04, 900, 4000)), (0.11, 0.6, knock(rng, 64, 0.014)))


def flip(rng: RandomState) -> Wave:
    note = rng.uniform(72, 75)
    return mix(
        (0, 1, burst(rng, 0.025, 1500, 5000)),
        (0.005, 0.8, whoosh(rng, 0.08, (1200, 2600))),
        (0.075, 1, knock(rng, note, 0.028, sag=-5)),
        (0.075, 0.4, burst(rng, 0.03, 1000, 4000)),
    )


def throw(rng: RandomState) -> Wave:
    air = whoosh(rng, 0.34, (600, rng.uniform(1900, 2500), 800), crest=0.4)
    return air * (1 + 0.35 * np.sin(2 * np.pi * 27 * times(0.34)))  # The card spins as it flies.


def coins(rng: RandomState) -> Wave:
    modes = ((1, 1, 0.07), (1.007, 0.5, 0.09), (1.73, 0.45, 0.045), (2.33, 0.3, 0.03), (3.9, 0.15, 0.015))
    notes = (*rng.permutation((91, 93, 96, 98)), 96, 100)
    clinks = (ring(note, modes, 0.35, attack=0.0008) for note in notes)
    return in_room(
        mix(*((i * 0.055 + rng.uniform(0, 0.018) * bool(i), 0.9**i, c) for i, c in enumerate(clinks))), 0.15, 0.3
    )


def hit(rng: RandomState) -> Wave:
    """A thwack, and the spring that cartoons put after it."""
    t = times(0.34)
    angle = phase(rng.uniform(57, 61), 22 * t + 2.5 * np.sin(2 * np.pi * 19 * t))
    spring = fade(np.sin(angle + 3 * np.exp(-t / 0.2) * np.sin(angle)) * np.exp(-t / 0.13), 0.01, 0.1)
    blow = mix((0, 1, thud(rng, rng.uniform(46, 50), 0.05)), (0, 0.9, burst(rng, 0.07, 900, 4000)))
    return mix((0, 1, np.tanh(1.5 * blow)), (0.05, 0.5, spring))


def flee(rng: RandomState) -> Wave:
    """Feet that scrabble on the spot, and then are gone."""
    feet = ((0.36 * (i / 9) ** 0.85, 0.7, knock(rng, 67 + i + 4 * (i % 2), 0.016, sag=3)) for i in range(9))
    envelope = np.linspace(1, 0.2, len(times(0.26 + 0.03)))
    zip_away = whistle(76, 0.26, bend=17 * (1 - envelope)) * envelope
    return mix(*feet, (0.36, 1.1, zip_away), (0.34, 0.35, whoosh(rng, 0.34, (900, 3000), crest=0.3)))


def tick(rng: RandomState) -> Wave:
    return mix((0, 1, fade(marimba(86, 0)[: len(times(0.14))], 0.001, 0.12)), (0, 0.25, knock(rng, 93, 0.005)))

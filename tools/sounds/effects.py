"""Which effects there are, how many takes of each, and how loud."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import RandomState

from . import foley, jingles, props
from .measure import loudest_moment
from .waves import RATE, Wave, band, fade, gain, seeded

CEILING = -10
"""dBFS. An effect stays short of its loudness rather than peak above this, which leaves room to overlap."""
INAUDIBLE = -48
"""Decibels under an effect's peak, where its tail is cut."""


class Effect(NamedTuple):
    make: Callable[[RandomState], Wave]
    loudness: float
    """LUFS over its loudest 400 ms."""
    takes: int = 1


# Those heard on every turn are the quietest.
EFFECTS = (
    Effect(jingles.select, -26),
    Effect(foley.tick, -25),
    Effect(foley.step, -25, takes=4),
    Effect(foley.shuffle, -25, takes=2),
    Effect(foley.card, -25, takes=3),
    Effect(foley.flip, -25, takes=2),
    Effect(props.page, -25),
    Effect(foley.throw, -23, takes=2),
    Effect(jingles.turn, -23),
    Effect(jingles.refuse, -23),
    Effect(foley.dice, -22, takes=3),
    Effect(foley.coins, -22, takes=2),
    Effect(foley.door, -22, takes=2),
    Effect(props.lever, -22),
    Effect(props.heave, -22),
    Effect(props.plonk, -22),
    Effect(props.gate, -21),
    Effect(props.pump, -21),
    Effect(props.freed, -21),
    Effect(props.paid, -21),
    Effect(foley.drop, -21),
    Effect(jingles.join, -21),
    Effect(jingles.heal, -21),
    Effect(foley.flee, -21),
    Effect(foley.hit, -20, takes=2),
    Effect(jingles.curse, -20),
    Effect(jingles.lost, -20),
    Effect(props.flood, -20),
    Effect(props.cheer, -19),
    Effect(jingles.death, -19),
    Effect(jingles.doom, -19),
    Effect(jingles.level, -19),
    Effect(jingles.won, -19),
    Effect(jingles.boss, -18),
    Effect(jingles.victory, -18),
)


def recordings() -> Iterator[tuple[str, Wave]]:
    for make, loudness, takes in EFFECTS:
        for take in range(1, takes + 1):
            name = f"{make.__name__}_{take}" if takes > 1 else make.__name__
            # A seed for each file, so that editing one effect leaves the others unchanged.
            yield name, _mastered(make(seeded(name)), loudness)


def _mastered(wave: Wave, loudness: float) -> Wave:
    lead_in = round(0.004 * RATE)  # Vorbis smears an attack a little way backwards.
    margin = RATE // 4  # Keeps the filter from wrapping the attack round to the tail.
    wave = band(np.pad(wave, margin), 45, 12_000)[margin - lead_in : -margin // 2]
    peak = np.abs(wave).max()
    end = np.flatnonzero(np.abs(wave) > peak * gain(INAUDIBLE))[-1] + round(0.02 * RATE)
    wave = fade(wave[:end], 0.003, 0.03)
    on_both_sides = np.array([wave, wave])
    return wave * float(min(gain(loudness - loudest_moment(on_both_sides)), gain(CEILING) / peak))

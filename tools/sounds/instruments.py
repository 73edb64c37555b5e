"""The band. Each instrument takes a MIDI note and its length in seconds, and all come out about equally loud."""

from collections.abc import Callable, Iterable

import numpy as np

from .waves import RATE, Wave, burst, fade, hertz, mix, noise, phase, seeded, times

Instrument = Callable[[float, float], Wave]
Mode = tuple[float, float, float]
"""One way in which a struck or plucked thing rings: frequency ratio, strength, seconds to fall by 1/e."""

HIGHEST = 9_000
"""Hertz. Overtones above this would add only glare."""


def _levelled(wave: Wave) -> Wave:
    """The ear sums about a fifth of a second, so that is what is made equal."""
    span = RATE // 5
    energy = np.cumsum(np.pad(wave**2, span))
    return np.asarray(wave * 0.25 / np.sqrt((energy[span:] - energy[:-span]).max() / span))


def ring(note: float, modes: Iterable[Mode], seconds: float, attack: float = 0.002, sag: float = 0) -> Wave:
    """Something struck. A drumskin starts `sag` semitones sharp and slackens."""
    t = times(seconds)
    angle, wave = phase(note, sag * np.exp(-t / 0.025)), np.zeros(len(t))
    for ratio, strength, life in modes:
        if hertz(note) * ratio < HIGHEST:
            wave += strength * np.sin(ratio * angle) * np.exp(-t / life)
    return fade(wave, attack, min(0.12, seconds / 3))


def _resonance(frequency: float, centre: float, octaves: float) -> float:
    return float(np.exp(-((np.log2(frequency / centre) / octaves) ** 2)))


def _string(note: float, life: float, plucked_at: float, slope: float) -> list[Mode]:
    """Plucking mutes the overtones that have a node there, and the wooden body lifts two bands."""
    modes: list[Mode] = []
    for n in range(1, 25):
        body = 1 + _resonance(n * hertz(note), 280, 0.6) + 0.8 * _resonance(n * hertz(note), 1100, 0.7)
        strength = body * np.sin(np.pi * n * plucked_at) / n**slope
        modes.append((n * (1 + 2e-5 * n * n), strength, life / (1 + 0.35 * (n - 1))))
    return modes


def pizzicato(note: float, _: float) -> Wave:
    life = 0.16 * (440 / hertz(note)) ** 0.35
    string = ring(note, _string(note, life, 0.23, 1.6), 5 * life, attack=0.004, sag=0.15)
    return _levelled(mix((0, 1, string), (0, 0.12, burst(seeded(f"finger {note}"), 0.03, 300, 1800))))


def upright_bass(note: float, seconds: float) -> Wave:
    return _levelled(ring(note, _string(note, 0.4, 0.19, 1.25), seconds + 0.22, attack=0.007, sag=0.2))


def lute(note: float, seconds: float) -> Wave:
    """Two strings to a note, never quite in tune with each other."""
    modes = _string(note, 0.5, 0.13, 1.2)
    pair = (ring(note + off, modes, seconds + 0.16) for off in (-0.03, 0.03))
    return _levelled(mix((0, 1, next(pair)), (0, 0.6, next(pair))))


def marimba(note: float, _: float) -> Wave:
    life = 0.22 * (440 / hertz(note)) ** 0.5
    return _levelled(ring(note, ((1, 1, life), (4, 0.3, life / 4), (9.9, 0.08, life / 12)), 5 * life))


def xylophone(note: float, _: float) -> Wave:
    bar = ring(note, ((1, 1, 0.12), (3, 0.35, 0.045), (6.1, 0.12, 0.018)), 0.6, attack=0.0015)
    return _levelled(mix((0, 1, bar), (0, 0.15, burst(seeded(f"mallet {note}"), 0.015, 900, 3500))))


def celesta(note: float, seconds: float) -> Wave:
    modes = ((1, 1, 0.55), (1.002, 0.25, 0.7), (2, 0.14, 0.3), (4, 0.1, 0.12), (5.4, 0.03, 0.04))
    return _levelled(ring(note, modes, seconds + 1.2, attack=0.003))


def blown(
    note: float,
    envelope: Wave,
    overtone: Callable[[int, float], float],
    bend: Wave | float = 0,
    bloom: float = 0.15,
) -> Wave:
    """A wind instrument. Overtones grow faster than the note itself, by `bloom`, so louder is also brighter."""
    t = times(len(envelope) / RATE)
    scoop = -0.25 * np.exp(-t / 0.02)
    vibrato = 0.09 * np.sin(2 * np.pi * 5.2 * t) * np.clip((t - 0.2) / 0.3, 0, 1)
    angle, wave = phase(note, scoop + vibrato + bend), np.zeros(len(t))
    for n in range(1, min(40, int(HIGHEST / hertz(note))) + 1):
        wave += overtone(n, n * hertz(note)) * envelope ** (1 + bloom * (n - 1)) * np.sin(n * angle + 0.4 * n * n)
    breath = noise(seeded(f"breath {note}"), len(t) / RATE, 900, 3000) * envelope
    return _levelled(wave + 0.04 * wave.std() * breath)


def tongued(seconds: float, attack: float, release: float = 0.06) -> Wave:
    """A small accent, and then steady breath."""
    t = times(seconds + release / 2)
    return fade(0.8 + 0.2 * np.exp(-t / 0.12), attack, release)


def bassoon(note: float, seconds: float, bend: Wave | float = 0) -> Wave:
    def overtone(n: int, frequency: float) -> float:
        formants = 0.35 + 1.8 * _resonance(frequency, 480, 0.6) + 0.9 * _resonance(frequency, 1150, 0.4)
        return float(formants / n**0.6 / (1 + (frequency / 1900) ** 4))

    return blown(note, tongued(seconds, 0.022), overtone, bend, bloom=0.06)


def clarinet(note: float, seconds: float) -> Wave:
    def overtone(n: int, frequency: float) -> float:
        return (1 if n % 2 else 0.12) / n / (1 + (frequency / 2200) ** 3)

    return blown(note, tongued(seconds, 0.03), overtone)


def whistle(note: float, seconds: float, bend: Wave | float = 0) -> Wave:
    return blown(note, tongued(seconds, 0.04), lambda n, _: 0.2 ** (n - 1), bend)


def horn(note: float, seconds: float, bend: Wave | float = 0) -> Wave:
    def overtone(n: int, frequency: float) -> float:
        return float((1 + _resonance(frequency, 900, 0.9)) / n**0.7 / (1 + (frequency / 2300) ** 3))

    return blown(note, tongued(seconds, 0.035), overtone, bend, bloom=0.28)


def tuba(note: float, seconds: float) -> Wave:
    def overtone(n: int, frequency: float) -> float:
        return float((0.5 + _resonance(frequency, 260, 1)) / n**0.4 / (1 + (frequency / 650) ** 3))

    return blown(note, tongued(seconds, 0.035, 0.09), overtone, bloom=0.22)


def organ(note: float, seconds: float) -> Wave:
    ranks = ((1, 1), (2, 0.6), (2.004, 0.25), (3, 0.3), (4, 0.28), (6, 0.1), (8.01, 0.07))
    pipes = ring(note, ((ratio, strength, np.inf) for ratio, strength in ranks), seconds + 0.1, attack=0.06)
    return _levelled(pipes)


def bowed(note: float, seconds: float) -> Wave:
    """Three soft players, each with a vibrato of their own."""
    t = times(seconds + 0.5)
    wave = np.zeros(len(t))
    for off, speed in ((-0.06, 4.6), (0, 5.3), (0.06, 5.9)):
        angle = phase(note, off + 0.06 * np.sin(2 * np.pi * speed * t))
        for n in range(1, 11):
            wave += np.sin(n * angle + speed * n * n) / n / (1 + (n * hertz(note) / 1400) ** 2)
    return _levelled(fade(wave, min(0.5, seconds / 2), 0.6))


def timpani(note: float, _: float) -> Wave:
    modes = ((1, 1, 0.4), (1.5, 0.55, 0.3), (1.98, 0.4, 0.22), (2.44, 0.22, 0.14), (2.94, 0.12, 0.1))
    skin = ring(note, modes, 1.5, attack=0.004, sag=0.7)
    return _levelled(mix((0, 1, skin), (0, 0.5, burst(seeded("felt"), 0.07, 120, 800))))


def woodblock(note: float, _: float) -> Wave:
    return _levelled(ring(note, ((1, 1, 0.022), (1.58, 0.3, 0.012), (2.7, 0.2, 0.007)), 0.13, attack=0.001))


def tom(note: float, _: float) -> Wave:
    skin = ring(note, ((1, 1, 0.09), (1.6, 0.45, 0.05), (2.3, 0.3, 0.03)), 0.45, attack=0.003, sag=5)
    return _levelled(mix((0, 1, skin), (0, 0.3, burst(seeded("palm"), 0.04, 200, 1400))))


def brush(note: float, _: float) -> Wave:
    return _levelled(burst(seeded(f"brush {note}"), 0.16, 2200, 6000, attack=0.012))


def snare(note: float, _: float) -> Wave:
    skin = ring(note, ((1, 1, 0.03), (1.7, 0.5, 0.02)), 0.15, sag=2)
    return _levelled(mix((0, 0.5, skin), (0, 1, burst(seeded(f"wires {note}"), 0.18, 1000, 5500, attack=0.002))))


def cymbal(note: float, _: float) -> Wave:
    return _levelled(burst(seeded(f"cymbal {note}"), 1.6, 2800, 7500, attack=0.01))

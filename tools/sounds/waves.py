"""Raw material for synthesis: time, pitch, noise, filters, envelopes and a room."""

import zlib
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Wave = NDArray[np.float64]
"""Samples from -1 to 1. A stereo wave has a row for each side."""
Layer = tuple[float, float, Wave]
"""Start in seconds, gain, samples."""


def seeded(name: str) -> np.random.RandomState:
    """NumPy promises that this generator's numbers never change, unlike those of its newer one."""
    return np.random.RandomState(zlib.crc32(name.encode()))


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def hertz(note: float) -> float:
    """The frequency of a MIDI note number: 60 is middle C."""
    return float(440 * 2 ** ((note - 69) / 12))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def phase(note: float, bend: Wave) -> Wave:
    """The angle of a note that is bent by so many semitones at each sample."""
    return np.cumsum(2 * np.pi * hertz(note) * 2 ** (bend / 12) / RATE)


def fade(wave: Wave, attack: float, release: float) -> Wave:
    """Eases both ends to zero, because a jump in the wave is heard as a click."""
    t = times(len(wave) / RATE)
    ramp = np.minimum(1, np.minimum(t / attack, t[::-1] / release))
    return np.asarray(wave * np.sin(ramp * np.pi / 2) ** 2)


def filtered(wave: Wave, response: Callable[[Wave], Wave]) -> Wave:
    """Scales each frequency by its response. The wave is treated as a loop."""
    count = wave.shape[-1]
    frequencies = np.asarray(np.fft.rfftfreq(count, 1 / RATE), dtype=np.float64)
    return np.fft.irfft(np.fft.rfft(wave) * response(frequencies), count)


def band(wave: Wave, low: float, high: float) -> Wave:
    """Falls off by 12 dB an octave on each side."""
    return filtered(wave, lambda f: f**2 / np.hypot(f**2, low**2) / np.hypot(1, (f / high) ** 2))


def noise(rng: np.random.RandomState, seconds: float, low: float, high: float) -> Wave:
    """Noise between two frequencies, peaking near 1."""
    wave = band(band(rng.standard_normal(round(seconds * RATE)), low, high), low, high)
    return np.asarray(wave / (3 * wave.std()))


def burst(rng: np.random.RandomState, seconds: float, low: float, high: float, attack: float = 0.001) -> Wave:
    """Noise that dies away: a tap, a scuff, a puff of dust."""
    return fade(noise(rng, seconds, low, high) * np.exp(-5 * times(seconds) / seconds), attack, seconds / 4)


def whoosh(rng: np.random.RandomState, seconds: float, path: tuple[float, ...], crest: float = 0.5) -> Wave:
    """A band of noise whose centre moves along a path of frequencies. It is loudest at `crest` of its length."""
    t = times(seconds)
    centre = np.interp(t, np.linspace(0, seconds, len(path)), np.log2(path))
    wave = np.zeros(len(t))
    for octave in np.arange(centre.min() - 0.5, centre.max() + 0.6, 0.25):
        wave += noise(rng, seconds, 0.9 * 2**octave, 1.1 * 2**octave) * np.exp(-(((centre - octave) / 0.3) ** 2))
    return fade(wave / (3 * wave.std()), seconds * crest, seconds * (1 - crest))


def mix(*layers: Layer) -> Wave:
    total = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in layers))
    for start, strength, wave in layers:
        first = round(start * RATE)
        total[first : first + len(wave)] += strength * wave
    return total


def reverberation(wave: Wave, seconds: float, side: str) -> Wave:
    """What a stone room gives back, fading by 60 dB in `seconds`. The tail wraps round, as a loop needs."""
    rng, t = seeded(side), times(seconds)
    echoes = noise(rng, seconds, 180, 2200) * np.exp(-6.9 * t / seconds)
    echoes += 0.6 * noise(rng, seconds, 2200, 6000) * np.exp(-16 * t / seconds)  # Stone swallows the treble first.
    echoes *= np.clip((t - 0.012) / 0.02, 0, 1)
    response = np.fft.rfft(echoes, len(wave))
    middle = np.abs(response[300 * len(wave) // RATE : 1500 * len(wave) // RATE])
    return np.fft.irfft(np.fft.rfft(wave) * response / np.sqrt(np.mean(middle**2)), len(wave))


def in_room(wave: Wave, wet: float = 0.25, seconds: float = 0.7) -> Wave:
    padded = np.pad(wave, (0, round(seconds * RATE)))
    return padded + wet * reverberation(padded, seconds, "middle")

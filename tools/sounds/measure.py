"""Levels and flaws of stereo waves. Loudness follows ITU-R BS.1770."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame

from .waves import RATE, Wave

_FULL_SCALE = 32_768
_HOP = RATE // 10
_HOPS_A_BLOCK = 4
# The standard's two K-weighting filters, as (numerator, denominator) at its own sample rate.
_STANDARD_RATE = 48_000
_K_WEIGHTING = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1.0, -1.69065929318241, 0.73248077421585)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745483398, 0.99007225036621)),
)


class Figures(NamedTuple):
    seconds: float
    peak: float
    """dBFS."""
    clipped: int
    loudness: float
    """Integrated, in LUFS."""
    loudest: float
    """The loudest 400 ms, in LUFS."""
    offset: float
    """The mean sample, as a share of full scale."""
    edge: float
    """The larger of the first and last samples: the jump out of silence or into it."""


def decode(file: Path) -> Wave:
    """What the game's mixer makes of a file. The mixer must be open."""
    samples = np.frombuffer(pygame.mixer.Sound(file).get_raw(), np.int16).reshape(-1, 2)
    return np.ascontiguousarray(samples.T, dtype=np.float64) / _FULL_SCALE


def figures(wave: Wave) -> Figures:
    powers = _block_powers(wave)
    return Figures(
        seconds=wave.shape[1] / RATE,
        peak=peak(wave),
        clipped=int(np.count_nonzero(np.abs(wave) >= (_FULL_SCALE - 1) / _FULL_SCALE)),
        loudness=_gated(powers),
        loudest=_lufs(powers.max()),
        offset=float(np.abs(wave.mean(axis=1)).max()),
        edge=float(np.abs(wave[:, [0, -1]]).max()),
    )


def peak(wave: Wave) -> float:
    return float(20 * np.log10(np.abs(wave).max()))


def integrated_loudness(wave: Wave) -> float:
    return _gated(_block_powers(wave))


def loudest_moment(wave: Wave) -> float:
    return _lufs(_block_powers(wave).max())


def seam(loop: Wave) -> float:
    """The step from a loop's last sample to its first, over the largest other step within 10 ms. Above 1 stands out."""
    span = RATE // 100
    steps = np.abs(np.diff(np.hstack((loop[:, -span:], loop[:, :span])))).max(axis=0)
    return float(steps[span - 1] / np.delete(steps, span - 1).max())


def seam_dip(loop: Wave) -> float:
    """Decibels by which the quietest 2 ms at a loop's seam fall under the 40 ms before it. A gap is very deep."""
    span = RATE // 500
    powers = (np.hstack((loop[:, -20 * span :], loop[:, : 2 * span])) ** 2).reshape(2, -1, span).mean(axis=(0, 2))
    return float(10 * np.log10(powers[:20].mean() / max(powers[18:].min(), 1e-12)))


def pile_up(music: Wave, effects: list[Wave]) -> float:
    """The peak in dBFS if the effects all start together, at the worst possible place in the music."""
    together = np.zeros((2, max(effect.shape[1] for effect in effects)))
    for effect in effects:
        together[:, : effect.shape[1]] += effect
    return float(20 * np.log10(np.abs(together).max() + np.abs(music).max()))


def _block_powers(wave: Wave) -> Wave:
    """K-weighted power in overlapping blocks of 400 ms. Weighting each 100 ms in its spectrum is the quick way."""
    hops = max(-(-wave.shape[1] // _HOP), _HOPS_A_BLOCK)
    spectra = np.fft.rfft(np.pad(wave, ((0, 0), (0, hops * _HOP - wave.shape[1]))).reshape(2, hops, _HOP))
    z = np.exp(2j * np.pi * np.fft.rfftfreq(_HOP, 1 / RATE) / _STANDARD_RATE)
    weights = np.prod([np.abs(np.polyval(above, z) / np.polyval(below, z)) ** 2 for above, below in _K_WEIGHTING], 0)
    powers = 2 * (np.abs(spectra) ** 2 * weights).sum(axis=(0, 2)) / _HOP**2
    return np.asarray(np.convolve(powers, np.ones(_HOPS_A_BLOCK) / _HOPS_A_BLOCK, "valid"), dtype=np.float64)


def _gated(powers: Wave) -> float:
    heard = powers[powers > 10 ** ((-70 + 0.691) / 10)]
    return _lufs(heard[heard > heard.mean() / 10].mean())


def _lufs(power: float) -> float:
    return float(-0.691 + 10 * np.log10(power))

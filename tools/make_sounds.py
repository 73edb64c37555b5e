"""Synthesises the sound effects into assets/sounds. Run it with `python tools/make_sounds.py`."""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

RATE = 22_050
FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"

Samples = list[float]
Timbre = tuple[tuple[float, float, float], ...]

# Partials as (frequency ratio, strength, decay speed). The high ones die first, which keeps a note soft.
PURE: Timbre = ((1, 1, 1),)
MARIMBA: Timbre = ((1, 1, 1), (2, 0.15, 2), (4, 0.22, 4))
BELL: Timbre = ((1, 1, 1), (2, 0.25, 1.6), (3, 0.08, 2.5))
COIN: Timbre = ((1, 1, 1), (1.51, 0.3, 1.5), (2.76, 0.15, 3))
WOOD: Timbre = ((1, 1, 1), (2.3, 0.5, 1.6), (3.9, 0.25, 2.4))
# Rich in overtones, so that low notes still carry on laptop speakers.
REED: Timbre = ((1, 1, 1), (2, 0.6, 1.2), (3, 0.4, 1.5), (4, 0.2, 2), (5, 0.1, 2.5), (6, 0.05, 3))


def hertz(note: float) -> float:
    """The frequency of a MIDI note number: 60 is middle C."""
    return 440 * math.pow(2, (note - 69) / 12)


def fade(samples: Samples, attack: float, release: float) -> Samples:
    """Eases both ends to zero, because a jump in the wave is heard as a click."""
    last = len(samples) - 1
    return [
        sample * math.sin(min(1, i / (attack * RATE), (last - i) / (release * RATE)) * math.pi / 2) ** 2
        for i, sample in enumerate(samples)
    ]


def tone(
    note: float,
    seconds: float,
    timbre: Timbre,
    *,
    slide: float = 0,
    wobble: float = 0,
    decay: float = 5,
    attack: float = 0.004,
) -> Samples:
    """One note. Slide and wobble are in semitones; the level falls by e**decay over its length."""
    count, phase, samples = round(seconds * RATE), 0.0, []
    for i in range(count):
        progress = i / count
        pitch = hertz(note + progress * (slide + wobble * math.sin(math.tau * 6.5 * i / RATE)))
        phase += math.tau * pitch / RATE
        samples.append(
            sum(
                strength * math.sin(phase * ratio) * math.exp(-decay * speed * progress)
                for ratio, strength, speed in timbre
                if pitch * ratio < RATE / 2  # Anything higher would fold back out of tune.
            )
        )
    return fade(samples, attack, min(0.08, seconds / 4))


def horn(note: float, seconds: float, *, slide: float = 0, wobble: float = 0) -> Samples:
    return tone(note, seconds, REED, slide=slide, wobble=wobble, decay=1.2, attack=0.025)


def swish(rng: random.Random, seconds: float, start: float, end: float, attack: float = 0.004) -> Samples:
    """Noise through a band-pass filter that sweeps from start to end hertz; raw noise would hiss."""
    count, low, band, samples = round(seconds * RATE), 0.0, 0.0, []
    for i in range(count):
        tuning = 2 * math.sin(math.pi * (start + (end - start) * i / count) / RATE)
        low += tuning * band
        band += tuning * (rng.uniform(-1, 1) - low - 0.6 * band)
        samples.append(band)
    return fade(samples, attack, seconds - attack)


def mix(*layers: tuple[float, float, Samples]) -> Samples:
    """Adds up layers given as (start in seconds, gain, samples)."""
    total = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in layers)
    for start, gain, samples in layers:
        for i, sample in enumerate(samples, round(start * RATE)):
            total[i] += gain * sample
    return total


def arpeggio(notes: tuple[int, ...], gap: float, seconds: float, timbre: Timbre) -> Samples:
    return mix(*((i * gap, 1, tone(note, seconds, timbre)) for i, note in enumerate(notes)))


def echo(samples: Samples) -> Samples:
    """A small stone room. The delays are uneven so that they do not ring at one pitch."""
    return mix((0, 1, samples), (0.067, 0.2, samples), (0.113, 0.12, samples), (0.191, 0.06, samples))


def select(_: random.Random) -> Samples:
    return tone(77, 0.08, MARIMBA, slide=4)


def refuse(_: random.Random) -> Samples:
    return mix((0, 1, tone(58, 0.1, REED, decay=2.5)), (0.12, 1, tone(54, 0.16, REED, slide=-1, decay=3)))


def step(rng: random.Random) -> Samples:
    return mix(
        (0, 1, tone(57, 0.08, WOOD, slide=-6)),
        (0, 0.4, swish(rng, 0.04, 900, 500)),
        (0.1, 0.7, tone(61, 0.08, WOOD, slide=-6)),
    )


def door(rng: random.Random) -> Samples:
    # A hinge sticks and slips, so a creak is a quickening train of tiny knocks.
    creak = mix(*((0.34 * (i / 26) ** 0.75, 1, tone(68 + i / 3, 0.02, WOOD, attack=0.001)) for i in range(26)))
    return mix(
        (0, 0.5, tone(72, 0.05, WOOD)),
        (0.06, 0.55, fade(creak, 0.06, 0.08)),
        (0.42, 1, tone(52, 0.2, WOOD, slide=-4)),
        (0.42, 0.5, swish(rng, 0.08, 600, 300)),
    )


def dice(rng: random.Random) -> Samples:
    # Two dice, whose bounces come sooner and softer as they settle.
    bounces = []
    for start, note in ((0.0, 79), (0.045, 83)):
        for i in range(7):
            clack = tone(note + rng.uniform(-2, 2), 0.04, WOOD, attack=0.001)
            bounces.append((start + 0.55 * (1 - 0.76**i) + rng.uniform(0, 0.012), 0.8**i, clack))
    return mix(*bounces)


def card(rng: random.Random) -> Samples:
    return mix((0, 1, swish(rng, 0.15, 700, 2400, attack=0.07)), (0.12, 0.5, tone(67, 0.05, WOOD, slide=-3)))


def coins(rng: random.Random) -> Samples:
    notes = (88, 93, 91, 96, 93, 100)
    return mix(*((i * 0.055 + rng.uniform(0, 0.02), 0.88**i, tone(n, 0.25, COIN)) for i, n in enumerate(notes)))


def hit(rng: random.Random) -> Samples:
    return mix(
        (0, 1, tone(60, 0.18, WOOD, slide=-20)),
        (0, 0.7, swish(rng, 0.08, 1400, 400)),
        (0.04, 0.3, tone(55, 0.3, REED, slide=7, wobble=3, decay=4)),
    )


def heal(_: random.Random) -> Samples:
    bubbles = (tone(note, 0.3, PURE, slide=2, attack=0.03) for note in (67, 71, 74, 79))
    return echo(mix(*((i * 0.09, 1, bubble) for i, bubble in enumerate(bubbles)), (0.36, 0.4, tone(86, 0.45, BELL))))


def level(_: random.Random) -> Samples:
    run, chord = arpeggio((72, 76, 79, 84), 0.07, 0.3, MARIMBA), arpeggio((84, 88, 91), 0.02, 0.6, BELL)
    return echo(mix((0, 1, run), (0.3, 0.55, chord)))


def won(_: random.Random) -> Samples:
    chord = ((0.22, 0.55, horn(note, 0.5, wobble=0.15)) for note in (64, 67, 72))
    return echo(mix((0, 1, horn(67, 0.09)), (0.11, 1, horn(67, 0.09)), *chord, (0.22, 0.5, tone(84, 0.6, BELL))))


def lost(_: random.Random) -> Samples:
    return mix(
        (0, 1, horn(62, 0.22, slide=-0.7)),
        (0.25, 1, horn(59, 0.22, slide=-0.7)),
        (0.5, 1, horn(56, 0.6, slide=-2, wobble=0.7)),
    )


def death(rng: random.Random) -> Samples:
    # A slide whistle, a bump and a small ghost: dying is a pratfall here.
    return mix(
        (0, 0.5, tone(86, 0.65, BELL, slide=-24, wobble=0.5, decay=0.6, attack=0.03)),
        (0.68, 1, tone(52, 0.25, WOOD, slide=-10)),
        (0.68, 0.6, swish(rng, 0.14, 700, 200)),
        (0.98, 0.3, tone(72, 0.6, PURE, slide=7, wobble=1.2, decay=2, attack=0.15)),
    )


def boss(_: random.Random) -> Samples:
    # Three stamps that end on a tritone, like a pantomime villain's entrance.
    layers = []
    for start, note, seconds in ((0.0, 48, 0.24), (0.32, 51, 0.24), (0.64, 54, 0.95)):
        layers.append((start, 1.0, horn(note, seconds, wobble=0.3)))
        layers.append((start, 0.5, horn(note + 7, seconds)))
        layers.append((start, 1.0, tone(43, 0.3, WOOD, slide=-5)))
    return echo(mix(*layers))


def victory(_: random.Random) -> Samples:
    beat = 0.13
    tune = ((0, 67, 1), (1, 72, 1), (2, 76, 1), (3, 74, 2), (5, 69, 1), (6, 77, 2), (8, 76, 1), (9, 74, 1), (10, 79, 2))
    return echo(
        mix(
            *((start * beat, 1, horn(note, length * beat * 0.92)) for start, note, length in tune),
            (0, 0.9, arpeggio((48, 50, 53, 55, 48), 3 * beat, 0.5, MARIMBA)),
            *((12 * beat, 0.45, horn(note, 1.1, wobble=0.2)) for note in (64, 72, 79, 84)),
            (13 * beat, 0.3, arpeggio((84, 88, 91, 96), 0.09, 0.7, BELL)),
        )
    )


# Peaks in dBFS. Effects heard on every turn are the quietest, and all leave room to overlap.
SOUNDS: dict[Callable[[random.Random], Samples], float] = {
    select: -16,
    refuse: -14,
    step: -15,
    door: -10,
    dice: -9,
    card: -14,
    coins: -13,
    hit: -7,
    heal: -12,
    level: -9,
    won: -8,
    lost: -11,
    death: -8,
    boss: -7,
    victory: -7,
}


def write(path: Path, samples: Samples, peak: float) -> None:
    # The padding lets a mixer's resampler start and finish in silence.
    padding = [0.0] * round(0.003 * RATE)
    gain = 32_767 * math.pow(10, peak / 20) / max(map(abs, samples))
    frames = [round(sample * gain) for sample in padding + samples + padding]
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"={len(frames)}h", *frames))  # Native order: wave swaps if it must.


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for make, peak in SOUNDS.items():
        # A seed for each effect, so that editing one leaves the other files unchanged.
        write(FOLDER / f"{make.__name__}.wav", make(random.Random(make.__name__)), peak)


if __name__ == "__main__":
    main()

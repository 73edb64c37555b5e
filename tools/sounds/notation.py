"""Music as text.

A line is bars between `|`, and a bar is evenly spaced steps. A step is one of:

    D4 F#3 Bb2   a note (C4 is middle C); `D4+F4` plays two at once
    1 3 5 8      that note of the current chord, counted up from its root
    x            the whole chord, in close position
    -            hold the previous step
    .            rest

A line shorter than its section repeats. Chords are written the same way, one or more to a bar.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .instruments import Instrument

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "dim": (0, 3, 6)}


@dataclass(frozen=True)
class Player:
    instrument: Instrument
    level: float
    """Decibels."""
    pan: float = 0
    """From -1 on the left to 1 on the right."""
    lowest: str = "G3"
    """Chords and their roots are placed in the octave that starts here."""
    transpose: int = 0


@dataclass(frozen=True)
class Section:
    chords: str
    lines: tuple[tuple[Player, str], ...]


@dataclass(frozen=True)
class Piece:
    beats_a_minute: int
    beats_a_bar: int
    steps_a_beat: int
    sections: tuple[Section, ...]
    loudness: float
    """LUFS."""
    swing: float = 0
    """How late every second step comes, in steps."""

    @property
    def steps_a_bar(self) -> int:
        return self.beats_a_bar * self.steps_a_beat

    @property
    def step_seconds(self) -> float:
        return 60 / self.beats_a_minute / self.steps_a_beat

    @property
    def steps(self) -> int:
        return self.steps_a_bar * sum(len(_bars(section.chords)) for section in self.sections)

    def seconds_at(self, step: int) -> float:
        return (step + self.swing * (step % 2)) * self.step_seconds


class Note(NamedTuple):
    player: Player
    pitch: int
    step: int
    steps: int


def pitch(name: str) -> int:
    pitch_class, octave = _split(name)
    return pitch_class + 12 * (int(octave) + 1)


def held(steps: list[str], first: int) -> int:
    """For how many steps the note at `first` lasts."""
    return next(n for n, later in enumerate([*steps[first + 1 :], "."], 1) if later != "-")


def notes(piece: Piece) -> Iterator[Note]:
    start = 0
    for section in piece.sections:
        chords = [
            bar[i * len(bar) // piece.steps_a_bar] for bar in _bars(section.chords) for i in range(piece.steps_a_bar)
        ]
        for player, line in section.lines:
            steps = _steps(line, piece.steps_a_bar, len(chords))
            for i, step in enumerate(steps):
                if step not in (".", "-"):
                    for note in _pitches(step, chords[i], pitch(player.lowest)):
                        yield Note(player, note + player.transpose, start + i, held(steps, i))
        start += len(chords)


def _split(name: str) -> tuple[int, str]:
    """The pitch class that a note or chord starts with, and the rest of its name."""
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if not match:
        raise ValueError(f"{name!r} is not a note or a chord")
    return _LETTERS[match[1]] + _ACCIDENTALS[match[2]], match[3]


def _bars(line: str) -> list[list[str]]:
    return [bar.split() for bar in line.split("|") if bar.strip()]


def _steps(line: str, steps_a_bar: int, count: int) -> list[str]:
    steps = []
    for bar in _bars(line):
        if len(bar) != steps_a_bar:
            raise ValueError(f"{' '.join(bar)!r} needs {steps_a_bar} steps")
        steps += bar
    if count % len(steps):
        raise ValueError(f"{line!r} does not fit its section")
    return steps * (count // len(steps))


def _pitches(step: str, chord: str, lowest: int) -> list[int]:
    root, quality = _split(chord)
    intervals = _QUALITIES[quality]
    if step == "x":
        # A seventh chord leaves its root to the bass, so that every chord has three voices.
        return [lowest + (root + interval - lowest) % 12 for interval in intervals[-3:]]
    if step.isdigit():
        degrees = {"1": 0, "3": intervals[1], "5": intervals[2], "8": 12}
        return [lowest + (root - lowest) % 12 + degrees[step]]
    return [pitch(name) for name in step.split("+")]

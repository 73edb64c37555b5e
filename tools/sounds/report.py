"""Measures the files in assets/sounds, and sets the figures out as tables."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from game.ui.sound import VOICES

from .measure import Figures, decode, figures, pile_up, seam, seam_dip
from .waves import Wave

LIKELY_MIXES = (
    ("door", "drop", "step", "flip", "turn"),
    ("dice", "tick", "throw", "card", "select"),
    ("won", "level", "coins", "card", "tick"),
    ("lost", "hit", "flip", "death", "curse"),
    ("boss", "doom", "door", "drop", "shuffle"),
    ("victory", "won", "level", "coins", "select"),
    ("lever", "gate", "cheer", "doom", "turn"),
    ("plonk", "freed", "cheer", "coins", "step"),
    ("flood", "pump", "paid", "cheer", "doom"),
)
"""Effects that a hurried game can start in one frame, as many as there are voices."""


def decode_effects(folder: Path) -> dict[str, list[Wave]]:
    takes = defaultdict(list)
    for file in sorted(folder.glob("*.ogg")):
        takes[file.stem.partition("_")[0]].append(decode(file))
    return dict(takes)


def decode_music(folder: Path) -> dict[str, Wave]:
    return {file.stem: decode(file) for file in sorted((folder / "music").glob("*.ogg"))}


def loudest_mix(music: dict[str, Wave], effects: dict[str, list[Wave]]) -> float:
    """The highest peak in dBFS of any likely mix, over the piece that peaks highest."""
    piece = max(music.values(), key=lambda wave: float(abs(wave).max()))
    loudest_sample = abs(piece).max(axis=1, keepdims=True)
    takes = range(max(map(len, effects.values())))
    mixes = (
        [effects[name][take % len(effects[name])] for name in mix[:VOICES]] for mix in LIKELY_MIXES for take in takes
    )
    return max(pile_up(loudest_sample, mix) for mix in mixes)


def lines(folder: Path) -> Iterator[str]:
    music, effects = decode_music(folder), decode_effects(folder)
    pieces = {name: figures(wave) for name, wave in music.items()}
    takes = {name: [figures(wave) for wave in waves] for name, waves in effects.items()}
    yield "| Music | Seconds | Peak, dBFS | Loudness, LUFS | Loudest 400 ms, LUFS | Seam step | Seam dip, dB |"
    yield "|---" * 7 + "|"
    for name, piece in pieces.items():
        levels = (piece.seconds, piece.peak, piece.loudness, piece.loudest, seam(music[name]), seam_dip(music[name]))
        yield f"| {name} | " + " | ".join(f"{level:.1f}" for level in levels) + " |"
    yield "\n| Effect | Takes | Seconds | Peak, dBFS | Loudest 400 ms, LUFS |"
    yield "|---" * 5 + "|"
    for name, each in takes.items():
        worst = Figures(*map(max, zip(*each, strict=True)))
        yield f"| {name} | {len(each)} | {worst.seconds:.2f} | {worst.peak:.1f} | {worst.loudest:.1f} |"
    of_effects = [take for each in takes.values() for take in each]
    of_all = [*pieces.values(), *of_effects]
    yield f"\nClipped samples: {sum(file.clipped for file in of_all)}"
    yield f"Quietest take of an effect: {min(take.loudest for take in of_effects):.1f} LUFS"
    yield f"Largest DC offset: {max(file.offset for file in of_all):.5f}"
    yield f"Largest first or last sample of an effect: {max(take.edge for take in of_effects):.5f}"
    yield f"Loudest likely mix: {loudest_mix(music, effects):.1f} dBFS"
    yield f"Size: {sum(file.stat().st_size for file in folder.rglob('*.ogg')) / 1e6:.2f} MB in {len(of_all)} files"

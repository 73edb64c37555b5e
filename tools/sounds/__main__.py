"""Remakes every sound, and then measures the files as the game decodes them."""

import os
from pathlib import Path

from game.ui.sound import open_mixer

from . import effects, ogg, report
from .performance import perform
from .pieces import PIECES

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"
EFFECT_COMPRESSION = 0.6
MUSIC_COMPRESSION = 0.85


def main() -> None:
    for name, wave in effects.recordings():
        ogg.write(FOLDER / f"{name}.ogg", wave, EFFECT_COMPRESSION)
    for name, piece in PIECES.items():
        ogg.write(FOLDER / "music" / f"{name}.ogg", perform(piece), MUSIC_COMPRESSION)
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    open_mixer()
    print(*report.lines(FOLDER), sep="\n")


if __name__ == "__main__":
    main()

"""Running on a fixed step as fast as can be, and saving pictures of what happens."""

from collections import Counter
from pathlib import Path

import pygame

from game.ui.app import App

STEP = 1 / 30
_RETAKES = (1, 4, 9, 16)
"""Each kind of moment is pictured the first time, and again later, when the dungeon has more in it."""


class Photographer:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._seen: Counter[str] = Counter()
        self._last: str | None = None

    def look(self, app: App) -> None:
        moment, last = app.scene.moment, self._last
        self._last = moment
        if moment and moment != last:
            self._seen[moment] += 1
            if self._seen[moment] in _RETAKES:
                pygame.image.save(app.draw().surface, self._folder / f"{moment}.png")


def run(app: App, flat_out: bool, photographer: Photographer | None) -> None:
    """Flat out, and with a photographer, only the frames that are saved get drawn."""
    for seconds in app.frame_times(STEP if flat_out else None):
        app.advance(seconds)
        if photographer:
            photographer.look(app)
        if not (flat_out and photographer):
            app.draw()

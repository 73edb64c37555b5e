"""Sound effects. With no sound device the game plays in silence."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from game.content.files import data_root

_STDERR = 2


class Speaker:
    def __init__(self, mute: bool) -> None:
        self.muted = True
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        if not mute:
            self.toggle()

    def toggle(self) -> None:
        """Stays muted if there is nothing to play on."""
        if self.muted and not self._sounds:
            with suppress(pygame.error), _stderr_silenced():
                pygame.mixer.init()
                files = (data_root() / "assets" / "sounds").glob("*.wav")
                self._sounds = {file.stem: pygame.mixer.Sound(file) for file in files}
        self.muted = not (self.muted and self._sounds)

    def play(self, name: str) -> None:
        if not self.muted:
            self._sounds[name].stop()  # A hurried run of the same sound would otherwise pile up and clip.
            self._sounds[name].play()


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """With no device, ALSA writes a screenful of errors straight to the descriptor."""
    kept, nowhere = os.dup(_STDERR), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, _STDERR)
    try:
        yield
    finally:
        os.dup2(kept, _STDERR)
        os.close(kept)
        os.close(nowhere)

"""Sound effects. With no sound device the game plays in silence."""

from contextlib import suppress

import pygame

from game.content.files import data_root
from game.ui.quiet import stderr_silenced


class Speaker:
    def __init__(self, mute: bool) -> None:
        self.muted = True
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        if not mute:
            self.toggle()

    def toggle(self) -> None:
        """Stays muted if there is nothing to play on."""
        if self.muted and not self._sounds:
            with suppress(pygame.error), stderr_silenced():
                pygame.mixer.init()
                files = (data_root() / "assets" / "sounds").glob("*.wav")
                self._sounds = {file.stem: pygame.mixer.Sound(file) for file in files}
        self.muted = not (self.muted and self._sounds)

    def play(self, name: str) -> None:
        if not self.muted:
            self._sounds[name].stop()  # A hurried run of the same sound would otherwise pile up and clip.
            self._sounds[name].play()

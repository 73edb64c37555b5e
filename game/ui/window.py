"""The window, and the canvas that fills it whatever its size."""

import os
from typing import NamedTuple

import pygame

from game.ui import stock_icon
from game.ui.paint import art, lettering
from game.ui.paint.canvas import Canvas, scale_for
from game.ui.paint.store import pictures
from game.ui.quiet import stderr_silenced
from game.ui.screens import screen_for

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_SHARE_OF_DESKTOP = 0.85
_SMALLEST = (640, 360)


class NoDisplay(Exception):
    pass


class WindowSettings(NamedTuple):
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    mute: bool = False
    every_pixel: bool = False
    """Whether even a very large window is drawn at its own resolution, as pictures that are saved should be."""


class Window:
    def __init__(self, settings: WindowSettings, allow_unseen: bool = False) -> None:
        _start_video(allow_unseen)
        pygame.font.init()
        with stock_icon.read_from_memory():
            self._window = pygame.Window(
                "Lootlings", settings.size or _default_size(), resizable=True, allow_high_dpi=True
            )
        self._window.minimum_size = _SMALLEST
        self._screen = screen_for(self._window, settings.every_pixel)
        self._window.set_icon(art.picture("heroes/pip", 64))
        self.fullscreen = False
        self.set_fullscreen(settings.fullscreen)
        self._typing = True  # SDL starts with it on.
        self.set_typing(False)

    def canvas(self) -> Canvas:
        surface = self._screen.surface()
        pictures.fit(surface.size)
        return Canvas(surface, scale_for(surface.size))

    @property
    def units_a_point(self) -> float:
        """The layout units in one of the mouse's points, which on a dense screen are not pixels."""
        return 1 / scale_for(self._window.size)

    def flip(self) -> None:
        self._screen.flip()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.fullscreen:
            return
        self.fullscreen = fullscreen
        if fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def set_typing(self, typing: bool) -> None:
        """Switch text input. Left on, it would bring up accent menus and on-screen keyboards during play."""
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def close(self) -> None:
        self._window.destroy()
        lettering.forget_fonts()
        pygame.quit()


def _start_video(allow_unseen: bool) -> None:
    """Start SDL's video, or raise `NoDisplay`.

    With no display SDL does not fail, but draws where nobody can see. That counts only if it was asked for.
    """
    try:
        with stderr_silenced():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not (allow_unseen or os.environ.get("SDL_VIDEODRIVER")):
        pygame.display.quit()
        raise NoDisplay("none was found")


def _default_size() -> tuple[int, int]:
    if pygame.display.get_driver() in _UNSEEN_DRIVERS:
        return 1920, 1080
    scale = scale_for(pygame.display.get_desktop_sizes()[0]) * _SHARE_OF_DESKTOP
    return round(1920 * scale), round(1080 * scale)

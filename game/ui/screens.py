"""The two ways in which a picture reaches a window: through the graphics card, or straight from memory."""

import os

import pygame
from pygame._sdl2 import error as sdl_error
from pygame._sdl2.video import Renderer, Texture

_TALLEST_DRAWN = 1440
"""The most rows that are drawn. From a couch nobody sees more, and each costs time and memory."""


def _drawn_size(window: tuple[int, int], every_pixel: bool) -> tuple[int, int]:
    """The window's pixels, or a whole share of them, so that enlarging treats all alike."""
    share = 1 if every_pixel else max(1, -(-window[1] // _TALLEST_DRAWN))
    return max(1, window[0] // share), max(1, window[1] // share)


class PlainScreen:
    """The window's own surface. It has no vsync."""

    def __init__(self, window: pygame.Window, every_pixel: bool) -> None:
        self._window, self._every_pixel = window, every_pixel
        self._drawn = window.get_surface()  # Pictures can be converted only once there is a surface.

    def surface(self) -> pygame.Surface:
        whole = self._window.get_surface()
        if (size := _drawn_size(whole.size, self._every_pixel)) == whole.size:
            self._drawn = whole
        elif self._drawn is whole or self._drawn.size != size:
            self._drawn = pygame.Surface(size, 0, whole)
        return self._drawn

    def flip(self) -> None:
        if self._drawn is not (whole := self._window.get_surface()):
            pygame.transform.scale(self._drawn, whole.size, whole)
        self._window.flip()


class RenderedScreen:
    """One texture that fills the window, shown on the display's beat."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        # A window with a renderer may have no surface, and pictures can be converted only once there is one.
        self._format = pygame.Window(size=(1, 1), hidden=True)
        self._format.get_surface()
        self._make(self._size)

    @property
    def _size(self) -> tuple[int, int]:
        return _drawn_size(self._renderer.get_viewport().size, every_pixel=False)

    def _make(self, size: tuple[int, int]) -> None:
        self._surface = pygame.Surface(size, 0, 32)
        self._texture = Texture(self._renderer, size, streaming=True, scale_quality=1)

    def surface(self) -> pygame.Surface:
        if self._surface.size != (size := self._size):
            self._make(size)
        return self._surface

    def flip(self) -> None:
        self._texture.update(self._surface)
        self._texture.draw()
        self._renderer.present()


def screen_for(window: pygame.Window, every_pixel: bool) -> PlainScreen | RenderedScreen:
    """The better screen that the machine has. SDL's own switch for its acceleration is heeded."""
    if every_pixel or os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == "0":
        return PlainScreen(window, every_pixel)
    try:
        return RenderedScreen(Renderer(window, accelerated=1, vsync=True))
    except sdl_error:
        return PlainScreen(window, every_pixel)

"""The two ways in which a picture reaches a window: through the graphics card, or straight from memory."""

import os

import pygame
from pygame._sdl2 import error as sdl_error
from pygame._sdl2.video import Renderer, Texture

_TALLEST_DRAWN = 1440
"""The most rows that are drawn where a graphics card can enlarge them."""


class PlainScreen:
    """The window's own surface. It has no vsync."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        window.get_surface()  # Pictures can be converted only once there is a surface.

    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def flip(self) -> None:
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
        """The window's pixels, or a whole share of them, so that enlarging blurs all alike."""
        width, height = self._renderer.get_viewport().size
        share = max(1, -(-height // _TALLEST_DRAWN))
        return max(1, width // share), max(1, height // share)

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


def screen_for(window: pygame.Window) -> PlainScreen | RenderedScreen:
    """The better screen that the machine has. SDL's own switch for its acceleration is heeded."""
    if os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == "0":
        return PlainScreen(window)
    try:
        return RenderedScreen(Renderer(window, accelerated=1, vsync=True))
    except sdl_error:
        return PlainScreen(window)

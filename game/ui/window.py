"""The window, and the canvas that fills it whatever its size."""

import math
import os
from typing import NamedTuple

import pygame

from game.ui import stock_icon
from game.ui.input import sdl
from game.ui.paint import art, lettering
from game.ui.paint.canvas import Canvas, scale_for
from game.ui.paint.easel import Easel
from game.ui.paint.store import pictures
from game.ui.quiet import stderr_silenced
from game.ui.screens import PlainScreen, screen_for

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_SHARE_OF_DESKTOP = 0.85
_SMALLEST = (640, 360)
_SETTLES_AFTER = 0.5
"""Seconds for which a new size must last before it is believed. A desktop may get there in several steps."""
_OUT_OF_SIGHT = {
    **dict.fromkeys((pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN), True),
    **dict.fromkeys(
        (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED), False
    ),
}
_SPOILING = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, *_OUT_OF_SIGHT)
"""The events after which the surface may have lost its picture."""


class NoDisplay(Exception):
    pass


class WindowSettings(NamedTuple):
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    mute: bool = False
    every_pixel: bool = False
    """Whether even a very large window is drawn at its own resolution, as pictures that are saved should be."""
    language: str | None = None
    """The code of a language that holds until another is chosen, whatever the settings say."""


class Window:
    def __init__(self, settings: WindowSettings, allow_unseen: bool = False) -> None:
        _start_video(allow_unseen)
        pygame.font.init()
        self.has_desktop = _has_desktop()
        """Whether it can be a window at all. With no desktop, a small one would change the screen's video mode."""
        size = (settings.size or _default_size()) if self.has_desktop else pygame.display.get_desktop_sizes()[0]
        with stock_icon.read_from_memory():
            self._window = pygame.Window(
                "Lootlings", size, resizable=True, allow_high_dpi=True, fullscreen_desktop=not self.has_desktop
            )
        self._window.minimum_size = _SMALLEST
        # The rendered screen opens a second, tiny window, which would change the mode too.
        self._screen = (PlainScreen if _is_on_the_console() else screen_for)(self._window, settings.every_pixel)
        self._window.set_icon(art.picture("heroes/pip", 64))
        self._easel: Easel | None = None
        self.minimised = False
        self.fullscreen = self._asked_for_fullscreen = not self.has_desktop
        self._settled_size: tuple[int, int] | None = self._window.size
        """The size that it last kept, or None since the game changed it."""
        self._settles_in = math.inf
        self.set_fullscreen(settings.fullscreen)
        self._typing = True  # SDL starts with it on.
        self.set_typing(False)

    def canvas(self) -> Canvas:
        surface = self._screen.surface()
        pictures.fit(surface.size)
        if not (self._easel and self._easel.holds(surface)):
            self._easel = Easel(surface)
        return Canvas(self._easel, scale_for(surface.size))

    @property
    def units_a_point(self) -> float:
        """The layout units in one of the mouse's points, which on a dense screen are not pixels."""
        return 1 / scale_for(self._window.size)

    def flip(self) -> None:
        self._screen.flip()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def read(self, event: pygame.Event) -> None:
        """Take note of what the system does to the window."""
        if getattr(event, "window", self._window) not in (self._window, None):
            return
        self.minimised = _OUT_OF_SIGHT.get(event.type, self.minimised)
        if event.type in _SPOILING:
            self._easel = None
        if event.type == pygame.WINDOWSIZECHANGED:
            self._settles_in = _SETTLES_AFTER

    def follow_the_system(self, seconds: float) -> bool:
        """Whether the system has just taken the window into or out of full screen. Only its size tells."""
        self._settles_in -= seconds
        if self._settles_in > 0 or self.minimised or not self.has_desktop:
            return False
        before, size, was = self._settled_size, self._window.size, self.fullscreen
        self._settled_size, self._settles_in = size, math.inf
        if before and before != size:
            shrank = size[0] < before[0] or size[1] < before[1]
            self.fullscreen = size in pygame.display.get_desktop_sizes() or (was and not shrank)
        return self.fullscreen != was

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.fullscreen or not self.has_desktop:
            return
        # SDL does not hear of the system's changes, and ignores a request for what it thinks it has.
        if self._asked_for_fullscreen == fullscreen:
            self._ask_for(not fullscreen)
        self._ask_for(fullscreen)
        self.fullscreen, self._settled_size, self._settles_in = fullscreen, None, _SETTLES_AFTER

    def _ask_for(self, fullscreen: bool) -> None:
        self._asked_for_fullscreen = fullscreen
        self._window.set_fullscreen(desktop=True) if fullscreen else self._window.set_windowed()

    @property
    def changing(self) -> bool:
        """Whether the game has just changed it, which moves it under the pointer."""
        return self._settled_size is None

    @property
    def fullscreen_by_request(self) -> bool:
        """Whether it is full screen because the game asked, and not because the system made it so."""
        return self.fullscreen and self._asked_for_fullscreen

    def minimise(self) -> None:
        self._window.minimize()

    def show_pointer(self, shown: bool) -> None:
        if shown != pygame.mouse.get_visible():
            pygame.mouse.set_visible(shown)

    def set_typing(self, typing: bool, own_letters: bool = False) -> None:
        """Switch text input. Left on, it would bring up accent menus and on-screen keyboards during play.

        Where the game shows its `own_letters`, a Steam Deck's keyboard stays shut.
        """
        if typing != self._typing:
            self._typing = typing
            sdl.set_hint("SDL_ENABLE_SCREEN_KEYBOARD", not own_letters)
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


def _is_on_the_console() -> bool:
    return pygame.display.get_driver() == "KMSDRM"


def _has_desktop() -> bool:
    """False on Linux's console, and in a Steam Deck's gaming mode."""
    return not (_is_on_the_console() or os.environ.get("XDG_CURRENT_DESKTOP") == "gamescope")


def _default_size() -> tuple[int, int]:
    if pygame.display.get_driver() in _UNSEEN_DRIVERS:
        return 1920, 1080
    scale = scale_for(pygame.display.get_desktop_sizes()[0]) * _SHARE_OF_DESKTOP
    return round(1920 * scale), round(1080 * scale)

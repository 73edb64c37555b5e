"""Telling whose buttons a pad has."""

import ctypes
import sys
from collections.abc import Callable
from functools import cache

import pygame.base

from game.ui.input.intents import PadFamily

_SDL_TYPES = {
    **dict.fromkeys((1, 2), PadFamily.XBOX),
    **dict.fromkeys((3, 4, 7), PadFamily.PLAYSTATION),
    **dict.fromkeys((5, 11, 12, 13), PadFamily.NINTENDO),
}
"""Each family by SDL_GameControllerType."""
_VENDORS = {"5e04": PadFamily.XBOX, "4c05": PadFamily.PLAYSTATION, "7e05": PadFamily.NINTENDO}
"""USB vendor numbers as they stand in a GUID, low byte first."""
_NAMES = {
    **dict.fromkeys(("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"), PadFamily.PLAYSTATION),
    **dict.fromkeys(("nintendo", "switch", "joy-con"), PadFamily.NINTENDO),
}


def family_of(index: int, guid: str, name: str) -> PadFamily:
    named = (family for word, family in _NAMES.items() if word in name.lower())
    return _SDL_TYPES.get(_type_reader()(index)) or _VENDORS.get(guid[8:12]) or next(named, PadFamily.XBOX)


@cache
def sdl() -> ctypes.CDLL:
    """The SDL that pygame has loaded. Raises `OSError` if it cannot be found."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)


@cache
def _type_reader() -> Callable[[int], int]:
    """SDL's function for a pad's type. It knows other makers' pads and what lies behind Steam's; pygame hides it."""
    try:
        return sdl().SDL_GameControllerTypeForIndex
    except (OSError, AttributeError):
        return lambda index: 0

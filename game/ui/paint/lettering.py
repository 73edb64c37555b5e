"""Fonts, and text measured and rendered with them."""

import os
from functools import cache, lru_cache

import fontpkg
import pygame

from game.ui.paint.art import rimmed
from game.ui.paint.store import pictures
from game.ui.paint.theme import INK, Style

_MEASURING_SCALE = 4
"""The one scale at which text is measured for all windows, so that lines break alike in each."""
_HINTING_ALLOWANCE = 1.015


@cache
def _font_file(display: bool) -> bytes:
    return os.fsencode(fontpkg.path("Titan One") if display else fontpkg.path("Atkinson Hyperlegible", weight=700))


@lru_cache(maxsize=32)
def _font(display: bool, pixels: int) -> pygame.Font:
    return pygame.Font(_font_file(display), pixels)


@lru_cache(maxsize=4096)
def width_of(words: str, style: Style) -> float:
    return _font(style.display, style.size * _MEASURING_SCALE).size(words)[0] / _MEASURING_SCALE * _HINTING_ALLOWANCE


@pictures.keep
def render(words: str, style: Style, colour: str, scale: float) -> pygame.Surface:
    font = _font(style.display, max(1, round(style.size * scale)))
    image = font.render(words if font.size(words)[0] else "", True, colour)  # SDL refuses letters with no width.
    # Small sizes round their letters' widths up, so a line is pressed back to the width that the layout gave it.
    if image.width > (allowed := round(width_of(words, style) * scale)) > 0:
        image = pygame.transform.smoothscale(image, (allowed, image.height))
    return rimmed(image, INK, style.outline * scale) if style.outline else image


@lru_cache(maxsize=512)
def wrap(words: str, style: Style, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in words.splitlines():
        line = ""
        for word in paragraph.split():
            if line and width_of(f"{line} {word}", style) > width:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}" if line else word
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=256)
def shorten(words: str, style: Style, width: float) -> str:
    while len(words) > 1 and width_of(words, style) > width:
        words = words[:-2].rstrip() + "…"
    return words


def forget_fonts() -> None:
    """Drop the open fonts, which die with pygame."""
    _font.cache_clear()

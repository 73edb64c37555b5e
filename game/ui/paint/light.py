"""Soft light and shade."""

import math
from collections.abc import Iterator
from functools import partial

import pygame
from pygame.typing import Point

from game.ui.paint import aside, shapes, sheets
from game.ui.paint.canvas import Canvas
from game.ui.paint.store import pictures
from game.ui.paint.theme import DEEP, mix

_FLAMES = (0.06, 0.13, 0.2)
"""The strengths that a flame flickers between. They are few, so that each is drawn once."""
_GLOW_STEP = 16
"""Flames' sizes go up by this many pixels, so that they share pictures."""
_SMALL = 96
"""The size at which a gradient is drawn. It has no detail to lose, and enlarging it is far quicker than drawing."""


def flicker(canvas: Canvas, at: Point, size: float, colour: str, clock: float) -> None:
    """Add the unsteady part of a flame's light. `clock` should differ from flame to flame."""
    wave = math.sin(clock * 9) + math.sin(clock * 14.3)
    side = _GLOW_STEP * math.ceil(canvas.px(size) / _GLOW_STEP)
    place = canvas.px(at[0]) - side // 2, canvas.px(at[1]) - side // 2
    canvas.stamp(_glow(colour, _FLAMES[(wave > -0.5) + (wave > 0.7)], side), place, pygame.BLEND_RGB_ADD)


@pictures.keep
def _glow(colour: str, strength: float, size: int) -> pygame.Surface:
    """A flame's light. It is too faint to show steps, so it is enlarged the quick way."""
    small = _round("#FFFFFF", "#000000", 0, 1).convert()
    small.fill(mix("#000000", colour, strength), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.scale(small, (size, size))


def vignette(canvas: Canvas, centre: str, start: float) -> Iterator[None]:
    """Tint all that is drawn with `centre`, and darken it outwards from `start`, a share of the way to the edge."""
    small = _round(centre, "#1E1838", start, 1.3).convert()
    shade = sheets.borrow(canvas.size)
    yield from aside.awaited(aside.order(partial(pygame.transform.smoothscale, small, shade.size, shade)))
    canvas.surface.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
    sheets.give_back(shade)


@pictures.keep
def _round(inner: str, outer: str, start: float, end: float) -> pygame.Surface:
    stops = f'<stop offset="{start / end}" stop-color="{inner}"/><stop offset="1" stop-color="{outer}"/>'
    half = _SMALL / 2
    fill = f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="{half}" cy="{half}" r="{half * end}">'
    body = f"<defs>{fill}{stops}</radialGradient></defs>"
    body += shapes.path(shapes.box(-2, -2, _SMALL + 4, _SMALL + 4, 0), "url(#g)", width=0)
    return shapes.rasterise(body, (_SMALL, _SMALL), 1)


def shade_the_edges(canvas: Canvas, top: float, bottom: float) -> None:
    """Darken these depths of the screen's top and bottom, so that what lies there stands out."""
    width = canvas.size[0]
    canvas.blit(_ramp(width, canvas.px(top), downwards=False), canvas.rect.midtop, "midtop")
    canvas.blit(_ramp(width, canvas.px(bottom), downwards=True), canvas.rect.midbottom, "midbottom")


@pictures.keep
def _ramp(width: int, height: int, downwards: bool) -> pygame.Surface:
    column, tint = pygame.Surface((1, height), pygame.SRCALPHA), pygame.Color(DEEP)
    for row in range(height):
        tint.a = round(215 * (row / height if downwards else 1 - row / height) ** 0.8)
        column.set_at((0, row), tint)
    return pygame.transform.scale(column, (width, height))

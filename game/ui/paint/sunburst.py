"""Rays and a glow, to put behind something that matters."""

import pygame
from pygame.typing import Point

from game.ui.paint import shapes
from game.ui.paint.canvas import Canvas
from game.ui.paint.store import pictures

_RAYS, _RAY_LENGTH, _RAY_OPACITY = 14, 0.98, 0.3
_DISCS, _DISC_OPACITY = (0.66, 0.48, 0.32), 0.2
"""The glow's discs and their opacity. Lengths, the rays' too, are shares of the radius."""
_LARGEST_DRAWN = 320


@pictures.keep
def still(colour: str, size: int) -> pygame.Surface:
    if size > _LARGEST_DRAWN:  # It is too faint to look blurred.
        return pygame.transform.smoothscale(still(colour, _LARGEST_DRAWN), (size, size))
    body = shapes.path(shapes.rays(100, 100, 100 * _RAY_LENGTH, _RAYS), colour, width=0, opacity=_RAY_OPACITY)
    for radius in _DISCS:
        body += shapes.path(shapes.oval(100, 100, 100 * radius), colour, width=0, opacity=_DISC_OPACITY)
    return shapes.rasterise(body, (200, 200), size / 200)


def draw_turning(canvas: Canvas, colour: str, at: Point, size: float, tilt: float, opacity: float = 1) -> None:
    """Draw a tilted sunburst. Polygons are far quicker than a turned picture, and too faint here to look jagged."""
    radius, pitch, tint = canvas.px(size / 2), 360 / _RAYS, pygame.Color(colour)
    sheet, middle = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA), (radius, radius)
    tint.a = round(255 * _RAY_OPACITY * min(1, opacity))
    for ray in range(_RAYS):
        tips = [shapes.around(*middle, radius * _RAY_LENGTH, (ray + half) * pitch - tilt) for half in (0, 0.5)]
        pygame.draw.polygon(sheet, tint, [middle, *tips])
    canvas.blit(sheet, at)

    radius = round(radius * _DISCS[0])
    sheet = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    for depth, share in enumerate(_DISCS, 1):
        tint.a = round(255 * (1 - (1 - _DISC_OPACITY) ** depth) * min(1, opacity))
        pygame.draw.circle(sheet, tint, (radius, radius), radius * share / _DISCS[0])
    canvas.blit(sheet, at)

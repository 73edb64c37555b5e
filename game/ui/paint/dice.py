"""Dice, at rest and tumbling."""

import math
from functools import lru_cache

import pygame
from pygame.typing import Point

from game.ui.paint import art, lettering, shapes, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import slow_down
from game.ui.paint.shapes import box, oval, path, polygon
from game.ui.paint.theme import INK, SEAT_COLOURS, WHITE, Style

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0))
_TUMBLING_FACES = (3, 6, 2, 5, 1, 4)


@lru_cache(maxsize=96)
def face(value: int | None, colour: str | None, size: int) -> pygame.Surface:
    """A value of None is a die not yet rolled. A colour of None is the monster die, whose faces are the seats'."""
    fill = colour or SEAT_COLOURS[(value or 1) - 1]
    body = path(box(5, 12, 90, 84, 20), theme.shade(fill), width=6) + path(box(5, 4, 90, 84, 20), fill, width=6)
    body += path("M18 22q2 -7 12 -8", edge=WHITE, width=5, opacity=0.6)
    if value and colour:
        pips = _CORNERS[: value - value % 2] + ((0, 0),) * (value % 2)
        pip = WHITE if colour == theme.MONSTER_RED else INK
        body += "".join(path(oval(50 + 22 * x, 46 + 21 * y, 8.5), pip, width=0) for x, y in pips)
    image = shapes.rasterise(body, (100, 100), size / 100)
    if value and not colour:
        sign = art.picture(art.emblem(value - 1), round(size * 0.56), INK)
        image.blit(sign, sign.get_rect(center=(size / 2, size * 0.46)))
    return image


@lru_cache(maxsize=24)
def ten_sided(value: int | None, colour: str | None, size: int) -> pygame.Surface:
    fill = colour or WHITE
    body = path(polygon([(50, 3), (96, 42), (92, 66), (50, 97), (8, 66), (4, 42)]), theme.shade(fill), width=5)
    body += path(polygon([(50, 3), (80, 60), (50, 76), (20, 60)]), fill, width=3)
    body += path("M80 60L92 66M20 60L8 66M50 76V97", width=3)
    image = shapes.rasterise(body, (100, 100), size / 100)
    digits = lettering.render(str(value or ""), Style(True, 32), INK, size / 100)
    image.blit(digits, digits.get_rect(center=(size / 2, size * 0.5)))
    return image


def draw(
    canvas: Canvas, at: Point, size: float, value: int | None, colour: str | None, landed: float = 1, sides: int = 6
) -> None:
    """`landed` runs from 0, just thrown, to 1, at rest on its value."""
    picture = ten_sided if sides == 10 else face
    if landed >= 1:
        canvas.blit(picture(value, colour, canvas.px(size)), at)
        return
    left = 1 - slow_down(landed)
    showing = value if landed > 0.8 else _TUMBLING_FACES[int(landed * 14 + at[0]) % 6]
    bounce = abs(math.sin(landed * 3 * math.pi)) * (1 - landed) ** 2 * size * 1.5
    spin = (450 + at[0] % 180) * left
    canvas.blit(picture(showing, colour, canvas.px(size)), (at[0] - size * left, at[1] - bounce), tilt=spin)

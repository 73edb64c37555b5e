"""Heroes on round bases and monsters on square ones."""

from typing import NamedTuple

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.ui.paint import art, shapes, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.shapes import box, oval, path
from game.ui.paint.store import pictures
from game.ui.paint.theme import INK, SEAT_COLOURS, STONE

FEET = 0.8
"""How far down its picture a standee stands."""


class Kit(NamedTuple):
    """What a pawn shows of its hero."""

    weapon: str | None = None
    pins: tuple[str, ...] = ()
    """The pictures of the hero's pins, one for each race and class."""


BARE = Kit()
_PIN_PLACES = ((0.17, 1.08), (1.03, 1.08), (0.15, 0.84), (0.15, 0.6))


@pictures.keep
def standee(name: str, colour: int | None, size: int, kit: Kit = BARE) -> pygame.Surface:
    fill = STONE if colour is None else SEAT_COLOURS[colour]
    if name.startswith("heroes/"):
        side, top = oval(60, 112, 41, 14), oval(60, 104, 41, 14)
    else:
        side, top = box(20, 100, 80, 24, 6), box(20, 93, 80, 21, 6)
    base = path(oval(60, 117, 50, 13), INK, width=0, opacity=0.35)
    base += path(side, theme.shade(fill), width=3) + path(top, fill, width=3)
    image = shapes.rasterise(base, (120, 132), size / 100)
    figure = art.cutout(name, size)
    image.blit(figure, figure.get_rect(midbottom=(image.width / 2, size * 1.11)))
    if kit.weapon:
        weapon = art.cutout(kit.weapon, round(size * 0.5))
        image.blit(weapon, weapon.get_rect(midright=(image.width, size * 0.78)))
    for pin, (x, y) in zip(kit.pins, _PIN_PLACES, strict=False):
        badge = art.picture(pin, round(size * 0.3))
        image.blit(badge, badge.get_rect(center=(x * size, y * size)))
    if colour is not None:
        disc = shapes.rasterise(path(oval(12, 12, 10.5), fill, width=2.5), (24, 24), size / 100)
        sign = art.picture(art.emblem(colour), round(size * 0.16), INK)
        for part in (disc, sign):
            image.blit(part, part.get_rect(center=(image.width / 2, size * 1.18)))
    return image


def draw(
    canvas: Canvas,
    name: str,
    colour: int | None,
    feet: Point,
    size: float,
    zoom: float = 1,
    *,
    kit: Kit = BARE,
    tilt: float = 0,
) -> None:
    """Draw a standee, which grows from its feet and tips over them."""
    middle = Vector2(feet) + Vector2(0, -size * 1.32 * (FEET - 0.5) * zoom).rotate(-tilt)
    canvas.blit(standee(name, colour, canvas.px(size), kit), middle, zoom=zoom, tilt=tilt)

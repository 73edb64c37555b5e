"""Painting a Tiled map's pictures and lights, and the wall behind everything. It needs no rules."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product
from random import Random

import pygame
from pygame import FRect

from game.content.maps.tiled.sheet import Area, Light, Sprite
from game.ui.paint import aside
from game.ui.paint.canvas import Canvas
from game.ui.paint.sprites import blend, dressed
from game.ui.paint.store import pictures
from game.ui.paint.theme import NIGHT, mix

_SLOW_FROM = 480
"""The side from which a sprite takes too long to draw within a frame."""
_A_STRIP = 120_000
"""The pixels of a sprite that are laid in one step."""
_GLOW_RINGS = ((1.0, 0.10), (0.73, 0.19), (0.47, 0.30))
"""The radius and brightness of each ring of a light."""
_BRICK, _PATCH = (100, 52), (9, 10)
"""The size of a brick in the wall, and how many lie across and down before the pattern repeats."""


def paint_square(
    picture: pygame.Surface, square: pygame.Rect, sprites: Iterable[Sprite], lights: Iterable[Light], tiles: int
) -> Iterator[None]:
    """Draw a map of so many `tiles` a side over a square, in steps. The first orders the slow sprites from a thread."""
    tile_px = square.width / tiles
    inside = picture.subsurface(seen := square.clip(picture.get_rect()))
    corner = square.x - seen.x, square.y - seen.y
    placed = [(it, place) for it in sprites if (place := _pixels(it.area, tile_px).move(corner))]
    orders = {
        index: aside.order(partial(dressed, sprite, place.size))
        for index, (sprite, place) in enumerate(placed)
        if max(place.size) > _SLOW_FROM
    }
    yield
    for index, (sprite, place) in enumerate(placed):
        image = (yield from aside.awaited(orders.pop(index))) if index in orders else dressed(sprite, place.size)
        yield from _lay(inside, sprite, image, place)
    for light in lights:
        _shine(inside, _pixels(light.area, tile_px).move(corner), light.colour)
        yield


def furnish(
    picture: pygame.Surface, sprites: Iterable[Sprite], lights: Iterable[Light], tile_px: float, margin_px: int = 0
) -> None:
    """Draw part of a map, whose top left corner is `margin_px` in from the picture's."""
    for sprite in sprites:
        if place := _pixels(sprite.area, tile_px).move(margin_px, margin_px):
            deque(_lay(picture, sprite, dressed(sprite, place.size), place), maxlen=0)
    for light in lights:
        _shine(picture, _pixels(light.area, tile_px).move(margin_px, margin_px), light.colour)


def _lay(picture: pygame.Surface, sprite: Sprite, image: pygame.Surface, place: pygame.Rect) -> Iterator[None]:
    """Convert and lay a sprite's image, a strip at a time."""
    whole, rows = image.get_rect(), max(1, _A_STRIP // image.width)
    corner = (whole.move_to(center=place.center) if sprite.rotation else place).topleft
    for strip in (whole.clip(0, top, whole.width, rows) for top in range(0, whole.height, rows)):
        blend(picture, image.subsurface(strip).convert_alpha(), strip.move(corner), sprite.blend)
        yield


def _pixels(area: Area, tile_px: float) -> pygame.Rect:
    """An area in pixels. Edges are rounded, not sizes, so that tiles meet with no seam."""
    x, y, width, height = (length * tile_px for length in area)
    return pygame.Rect(round(x), round(y), round(x + width) - round(x), round(y + height) - round(y))


def _shine(picture: pygame.Surface, place: pygame.Rect, colour: str) -> None:
    """Cast a light. It brightens what it falls on in proportion, so that ink lines stay dark."""
    if not (lit := place.inflate(2, 2).clip(picture.get_rect())):
        return
    glow = pygame.Surface(lit.size)
    for radius, brightness in _GLOW_RINGS:
        pygame.draw.ellipse(glow, mix("#000000", colour, brightness), place.scale_by(radius).move(-lit.x, -lit.y))
    glow.blit(picture, (0, 0), lit, special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(glow, lit, special_flags=pygame.BLEND_RGB_ADD)


def draw_backdrop(canvas: Canvas, origin: tuple[int, int] = (0, 0)) -> None:
    """Fill the clipped area with the wall, whose pattern starts at a pixel."""
    canvas.tile(wall(canvas.scale), origin)


@pictures.keep
def wall(scale: float) -> pygame.Surface:
    """A patch of wall that joins up with itself."""
    (width, height), (columns, rows), rng = _BRICK, _PATCH, Random(1)
    canvas = Canvas(pygame.Surface((math.ceil(columns * width * scale), math.ceil(rows * height * scale))), scale)
    canvas.surface.fill(NIGHT)
    for row, column in product(range(rows), range(columns)):
        if rng.random() < 0.3:
            brick = FRect((column - row % 2 / 2) * width, row * height, width - 6, height - 6)
            colour = rng.choice(("#1C163D", "#1F1943", "#140F2D"))
            for lap in (0, columns * width):
                canvas.panel(brick.move(lap, 0), colour, 8, width=0)
    return canvas.surface

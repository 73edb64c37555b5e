"""A room's picture, from the layers of its Tiled map, and the wall behind everything."""

from functools import lru_cache
from pathlib import Path
from random import Random

import pygame
from pygame import FRect

from game.content import shipped
from game.content.room_files import ROOM_TILES, Area, Light, RoomMap, Sprite
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import NIGHT, STONE, mix

DIMMED = "#A59CC2"
_GLOW_RINGS = ((1.0, 0.10), (0.73, 0.19), (0.47, 0.30))
"""Radius and brightness."""


@lru_cache(maxsize=96)
def room_picture(room: str, size: int, dimmed: bool = False) -> pygame.Surface:
    """A room whose map is gone, in an old save, is bare stone."""
    if dimmed:
        picture = room_picture(room, size).copy()
        picture.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        return picture
    picture = pygame.Surface((size, size))
    room_map = shipped.room_maps().get(room)
    picture.fill(NIGHT if room_map else STONE)
    if room_map:
        _furnish(picture, room_map)
    return picture


def _furnish(picture: pygame.Surface, room_map: RoomMap) -> None:
    for sprite in room_map.sprites:
        place = _pixels(sprite.area, picture.width)
        picture.blit(_turned(sprite, _image(sprite.image, place.size)), place)
    for light in room_map.lights:
        _shine(picture, light)


def _pixels(area: Area, size: int) -> pygame.Rect:
    """Edges are rounded, not sizes, so that tiles meet with no seam."""
    x, y, width, height = (length * size / ROOM_TILES for length in area)
    return pygame.Rect(round(x), round(y), round(x + width) - round(x), round(y + height) - round(y))


@lru_cache(maxsize=64)
def _image(file: Path, size: tuple[int, int]) -> pygame.Surface:
    image = pygame.image.load_sized_svg(file, size) if file.suffix == ".svg" else pygame.image.load(file)
    return pygame.transform.smoothscale(image.convert_alpha(), size)


def _turned(sprite: Sprite, image: pygame.Surface) -> pygame.Surface:
    if sprite.transpose:
        turned = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
        image = pygame.transform.scale(turned, image.size)
    return pygame.transform.flip(image, sprite.flip_x, sprite.flip_y)


def _shine(picture: pygame.Surface, light: Light) -> None:
    """Light brightens what it falls on in proportion, so that ink lines stay dark."""
    glow, place = pygame.Surface(picture.size), _pixels(light.area, picture.width)
    for radius, brightness in _GLOW_RINGS:
        pygame.draw.ellipse(glow, mix("#000000", light.colour, brightness), place.scale_by(radius))
    glow.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(glow, special_flags=pygame.BLEND_RGB_ADD)


def draw_backdrop(canvas: Canvas) -> None:
    canvas.surface.blit(_backdrop(canvas.surface.size, canvas.scale))


@lru_cache(maxsize=1)
def _backdrop(size: tuple[int, int], scale: float) -> pygame.Surface:
    canvas, rng = Canvas(pygame.Surface(size), scale), Random(1)
    canvas.surface.fill(NIGHT)
    for row in range(int(canvas.rect.height / 52) + 1):
        for column in range(int(canvas.rect.width / 100) + 2):
            if rng.random() < 0.3:
                brick = FRect(column * 100 - row % 2 * 50, row * 52, 94, 46)
                canvas.panel(brick, rng.choice(("#1C163D", "#1F1943", "#140F2D")), 8, width=0)
    return canvas.surface

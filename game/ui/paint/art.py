"""The drawings in `assets/art`, at any size in pixels."""

import math
import os
import re
from collections.abc import Callable

import pygame

from game.content.files import data_root
from game.rules.cardplay.cards import design_id
from game.ui.paint import shapes
from game.ui.paint.store import pictures
from game.ui.paint.theme import CREAM, EMBLEMS, INK

PLACEHOLDER = "cards/unknown"
_MASTER_PORTRAIT, _MASTER_CUTOUT = 280, 330
"""The sizes in pixels that smaller ones are shrunk from, which is far quicker than drawing each."""
_NAME = re.compile(r"[\w-]{1,200}(/[\w-]{1,200})*", re.ASCII)
"""What a picture's name may be. Part of one may come from a save, and must not lead out of the folder."""


_lenders: set[Callable[[str, int], pygame.Surface | None]] = set()


def lend(lender: Callable[[str, int], pygame.Surface | None]) -> None:
    """Add a source of pictures, which is asked first for each by name and size."""
    _lenders.add(lender)


def card_art(card: str) -> str:
    return f"cards/{design_id(card)}"


def emblem(colour: int) -> str:
    return f"emblems/{EMBLEMS[colour]}"


@pictures.keep
def picture(name: str, size: int, tint: str | None = None) -> pygame.Surface:
    """The picture of a name such as `icons/coin`. With a tint, its silhouette in that colour."""
    if tint:
        return silhouette(picture(name, size), tint)
    for lender in _lenders:
        if lent := lender(name, size):
            return lent
    folder = data_root() / "assets" / "art"
    file = folder / f"{name}.svg"
    if not (_NAME.fullmatch(name) and file.is_file()):
        file = folder / f"{PLACEHOLDER}.svg"
    return pygame.image.load_sized_svg(os.fsencode(file), (size, size)).convert_alpha()


def silhouette(image: pygame.Surface, colour: str) -> pygame.Surface:
    shape = image.copy()
    shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return shape


def rimmed(image: pygame.Surface, colour: str, width: float) -> pygame.Surface:
    margin = math.ceil(width)
    result = pygame.Surface((image.width + 2 * margin, image.height + 2 * margin), pygame.SRCALPHA)
    shape, steps = silhouette(image, colour), 12 if width < 5 else 24
    for step in range(steps):
        x, y = shapes.around(margin, margin, width, 360 * step / steps)
        result.blit(shape, (round(x), round(y)))
    result.blit(image, (margin, margin))
    return result


@pictures.keep
def cutout(name: str, size: int) -> pygame.Surface:
    """A picture with the rim of a die-cut cardboard standee."""
    if _MASTER_CUTOUT / 2 < size < _MASTER_CUTOUT:
        return pygame.transform.smoothscale_by(cutout(name, _MASTER_CUTOUT), size / _MASTER_CUTOUT)
    return rimmed(rimmed(picture(name, size), CREAM, max(1.5, size / 56)), INK, max(1, size / 90))


@pictures.keep
def shadow(name: str, size: int) -> pygame.Surface:
    """A picture of someone who stands in the dark."""
    dark = picture(name, size).copy()
    dark.fill("#4A3058", special_flags=pygame.BLEND_RGB_MULT)
    return dark


@pictures.keep
def portrait(hero: str, size: int, ring: str) -> pygame.Surface:
    if size < _MASTER_PORTRAIT:
        return pygame.transform.smoothscale(portrait(hero, _MASTER_PORTRAIT, ring), (size, size))
    whole = picture(f"heroes/{hero}", round(size * 1.62))
    disc = shapes.oval(50, 50, 47)
    face = shapes.rasterise(shapes.path(disc, "#3A2F6B", width=0), (100, 100), size / 100)
    mask = silhouette(face, "#FFFFFF")
    face.blit(whole, ((size - whole.width) / 2, -size * 0.14))
    face.blit(mask, special_flags=pygame.BLEND_RGBA_MIN)
    rim = shapes.path(shapes.oval(50, 50, 44), edge=INK, width=12) + shapes.path(
        shapes.oval(50, 50, 44), edge=ring, width=5
    )
    face.blit(shapes.rasterise(rim, (100, 100), size / 100))
    return face

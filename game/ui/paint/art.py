"""The drawings in `assets/art`, at any size in pixels."""

import io
import math
import os
import re
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise
from pathlib import Path

import pygame

from game.content.files import data_root
from game.rules.core.data import design_id
from game.ui.paint import aside, casting, shapes
from game.ui.paint.store import pictures
from game.ui.paint.theme import CREAM, EMBLEMS, INK

PLACEHOLDER = "cards/unknown"
FIGURE, PORTRAIT, ON_A_CARD = 330, 280, 222
"""The sizes of a figure in a fight, of a face in a moment, and of the picture on a card that is held up."""
_MASTERS = {"cards": ON_A_CARD, "links": 128}
"""Smaller pictures of these kinds are shrunk from this many pixels, which is far quicker than drawing each."""
_WIDE_RIM = 5
"""The width in pixels from which twelve copies of a shape would leave its rim bumpy."""
_NAME = re.compile(r"[\w-]{1,200}(/[\w-]{1,200})*", re.ASCII)
"""What a picture's name may be. Part of one may come from a save, and must not lead out of the folder."""


_lenders: set[Callable[[str, int], pygame.Surface | None]] = set()
lent: set[str] = set()
"""The names of the pictures that the user's packs have."""


def lend(lender: Callable[[str, int], pygame.Surface | None]) -> None:
    """Add a source of pictures, which is asked first for each by name and size."""
    _lenders.add(lender)


def is_drawn(name: str) -> bool:
    """Whether there is a picture of this name, and not only the placeholder."""
    return _is_ours(name) or name in lent


@lru_cache(maxsize=256)
def _is_ours(name: str) -> bool:
    return _NAME.fullmatch(name) is not None and _file(name).is_file()


def _file(name: str) -> Path:
    return data_root() / "assets" / "art" / f"{name}.svg"


def card_art(card: str) -> str:
    return f"cards/{design_id(card)}"


def emblem(colour: int) -> str:
    return f"emblems/{EMBLEMS[colour]}"


def picture(name: str, size: int, tint: str | None = None) -> pygame.Surface:
    """The picture of a name such as `icons/coin`. With a tint, its silhouette in that colour."""
    return _picture(name, size, tint)  # However it is called, it is kept under one key.


@pictures.keep
def _picture(name: str, size: int, tint: str | None) -> pygame.Surface:
    return silhouette(picture(name, size), tint) if tint else _drawn(name, size)


def _drawn(name: str, size: int) -> pygame.Surface:
    """A picture that is not kept, as suits a large one which only goes into another."""
    for lender in _lenders:
        if borrowed := lender(name, size):
            return borrowed
    file = _file(name)
    if name != PLACEHOLDER and not _is_ours(name):
        return picture(PLACEHOLDER, size)
    if size < (master := _MASTERS.get(name.partition("/")[0], 0)):
        return pygame.transform.smoothscale(picture(name, master), (size, size))
    load = partial(pygame.image.load_sized_svg, os.fsencode(file), (size, size))
    return aside.fetched((file, size), load).convert_alpha()


def starring(name: str, size: int, party: tuple[str, ...]) -> pygame.Surface:
    """A story picture with these heroes in it. A pack's picture is as it was drawn, and a pack's hero is left out."""
    if not party or name in lent or not _is_ours(name):
        return picture(name, size)
    ours = [hero for hero in party if _is_ours(f"heroes/{hero}")]
    drawing = casting.recast(_file(name).read_bytes(), ours, lambda hero: _file(f"heroes/{hero}").read_bytes())
    return pygame.image.load_sized_svg(io.BytesIO(drawing), (size, size)).convert_alpha()


def silhouette(image: pygame.Surface, colour: str) -> pygame.Surface:
    shape = image.copy()
    shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return shape


def rimmed(image: pygame.Surface, colour: str, width: float) -> pygame.Surface:
    margin = math.ceil(width)
    result = pygame.Surface((image.width + 2 * margin, image.height + 2 * margin), pygame.SRCALPHA)
    shape = silhouette(image, colour)
    if width < _WIDE_RIM:
        for step in range(12):
            x, y = shapes.around(margin, margin, width, 30 * step)
            result.blit(shape, (round(x), round(y)))
    else:
        _smear(result, shape, margin, width)
    result.blit(image, (margin, margin))
    return result


def _smear(result: pygame.Surface, shape: pygame.Surface, margin: int, width: float) -> None:
    """Spread a shape all round, by dragging it along half the sides of a twelve-sided ring, each after the last."""
    ring = [shapes.around(margin, margin, width, 30 * step) for step in range(7)]
    corners = [(round(x), round(y)) for x, y in ring]
    result.blit(shape, corners[0])
    for (x, y), (next_x, next_y) in pairwise(corners):
        result.blit(result.copy(), (next_x - x, next_y - y), special_flags=pygame.BLEND_RGBA_MAX)


@pictures.keep
def cutout(name: str, size: int) -> pygame.Surface:
    """A picture with the rim of a die-cut cardboard standee."""
    if ON_A_CARD < size < FIGURE:
        return pygame.transform.smoothscale_by(cutout(name, FIGURE), size / FIGURE)
    return rimmed(rimmed(_drawn(name, size), CREAM, max(1.5, size / 56)), INK, max(1, size / 90))


@pictures.keep
def shadow(name: str, size: int) -> pygame.Surface:
    """A picture of someone who stands in the dark."""
    dark = picture(name, size).copy()
    dark.fill("#4A3058", special_flags=pygame.BLEND_RGB_MULT)
    return dark


@pictures.keep
def portrait(hero: str, size: int, ring: str) -> pygame.Surface:
    if size < PORTRAIT:
        return pygame.transform.smoothscale(portrait(hero, PORTRAIT, ring), (size, size))
    whole = _drawn(f"heroes/{hero}", round(size * 1.62))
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

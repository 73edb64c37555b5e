"""One picture of a Tiled map, drawn as Tiled draws it."""

import math
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.content import limits
from game.content.files import BadFile
from game.content.maps.tiled.images import is_drawing, map_picture
from game.content.maps.tiled.layers import NORMAL
from game.content.maps.tiled.sheet import Sprite
from game.content.maps.tiled.sources import is_ours
from game.content.maps.tiled.tilesets import WHOLE, Crop
from game.ui.paint import picture_surfaces
from game.ui.paint.store import pictures

if TYPE_CHECKING:
    from PIL import Image

Size = tuple[int, int]

_LARGEST_KEPT = 320
"""The side of the largest sprite that is cached. Larger ones are a room's own furniture, and drawn once."""
_SHEET_STEP = 16
"""A drawn sheet's tiles are made in multiples of this size, so that those a pixel apart share one drawing."""
_CHOPS = {"darken": "darker", "lighten": "lighter", "hard-light": "hard_light"}
"""The blend modes that Pillow has other names for."""


def dressed(sprite: Sprite, size: Size) -> pygame.Surface:
    """A sprite at a size: flipped, tinted and then turned. It may be shared, and a large one is not converted."""
    if sprite.repeats:
        image = _repeated(sprite, size)
    else:
        load = _kept_image if max(size) <= _LARGEST_KEPT else _image
        upright = size[::-1] if sprite.transpose else size
        image = load(sprite.image, sprite.crop, sprite.see_through, sprite.crisp, upright)
    if sprite.transpose:
        image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
    if sprite.flip_x or sprite.flip_y:
        image = pygame.transform.flip(image, sprite.flip_x, sprite.flip_y)
    tint = pygame.Color(sprite.tint)
    tint.a = round(255 * sprite.opacity)
    if tint != pygame.Color("white"):
        image = image.copy()
        image.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    if sprite.rotation % 90:
        return pygame.transform.rotozoom(image, -sprite.rotation, 1)
    return pygame.transform.rotate(image, -sprite.rotation) if sprite.rotation else image


def blend(picture: pygame.Surface, image: pygame.Surface, place: pygame.Rect, mode: str) -> None:
    """Lay an image on an opaque picture, in one of Tiled's blend modes."""
    if mode == NORMAL:
        picture.blit(image, place)
    elif mode == "add":
        picture.blit(image.premul_alpha(), place, special_flags=pygame.BLEND_RGB_ADD)
    elif seen := place.clip(picture.get_rect()):
        from PIL import Image, ImageChops

        under = Image.frombytes("RGB", seen.size, pygame.image.tobytes(picture.subsurface(seen), "RGB"))
        part = image.subsurface(seen.move(-place.x, -place.y))
        over = Image.frombytes("RGBA", seen.size, pygame.image.tobytes(part, "RGBA"))
        mixed = getattr(ImageChops, _CHOPS.get(mode, mode))(under, over.convert("RGB"))
        mixed.putalpha(over.getchannel("A"))
        picture.blit(pygame.image.frombytes(mixed.tobytes(), seen.size, "RGBA"), seen)


def _repeated(sprite: Sprite, size: Size) -> pygame.Surface:
    """Copies of an image side by side: first a row of them, then rows of that."""
    left, top, across, down = sprite.crop
    width, height = max(1, size[0] / across), max(1, size[1] / down)
    copy = _image(sprite.image, WHOLE, sprite.see_through, sprite.crisp, (math.ceil(width), math.ceil(height)))
    row, whole = pygame.Surface((size[0], copy.height), pygame.SRCALPHA), pygame.Surface(size, pygame.SRCALPHA)
    for start, end in _spans(left, width, size[0]):
        row.blit(copy, (start, 0), (0, 0, end - start, copy.height))
    for start, end in _spans(top, height, size[1]):
        whole.blit(row, (0, start), (0, 0, size[0], end - start))
    return whole


def _spans(skipped: float, step: float, length: int) -> list[tuple[int, int]]:
    """Where each copy starts and ends, if the share `skipped` of the first lies before 0."""
    edges = [math.floor((index - skipped) * step + 0.5) for index in range(math.ceil(length / step + skipped) + 1)]
    return list(pairwise(edges))


def _image(file: Path, crop: Crop, see_through: str, crisp: bool, size: Size) -> pygame.Surface:
    """A sprite's image, cropped and scaled. One that is damaged, or has gone since its map was read, is blank."""
    try:
        if is_ours(file) and not see_through:
            return _our_image(file, crop, size)
        pixels = _their_image(file, crop, see_through, crisp, size).tobytes()
        return pygame.image.frombytes(pixels, size, "RGBA")
    except BadFile:
        return pygame.Surface(size, pygame.SRCALPHA)


@pictures.keep
def _kept_image(file: Path, crop: Crop, see_through: str, crisp: bool, size: Size) -> pygame.Surface:
    return _image(file, crop, see_through, crisp, size).convert_alpha()


def _our_image(file: Path, crop: Crop, size: Size) -> pygame.Surface:
    side = min(limits.IMAGE_SIDE, round(max(size[0] / crop[2], size[1] / crop[3])))
    whole = picture_surfaces.load_unconverted(file, side)
    image = whole.subsurface(_part(crop, whole.size))
    return image if image.size == size else pygame.transform.smoothscale(image, size)


def _their_image(file: Path, crop: Crop, see_through: str, crisp: bool, size: Size) -> "Image.Image":
    from PIL import Image, ImageChops

    whole = _whole(file, _drawn_size(crop, size) if is_drawing(file) else None)
    part = _part(crop, whole.size)
    image = whole.crop((*part.topleft, *part.bottomright))
    if see_through:
        unlike = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, see_through))
        kept = unlike.point(lambda level: 255 * (level > 0)).convert("L").point(lambda level: 255 * (level > 0))
        image.putalpha(ImageChops.darker(image.getchannel("A"), kept))
    if crisp:  # Whole pixels first, and then smoothly to the size, so that all come out equally wide.
        across, down = (length * math.ceil(wanted / length) for length, wanted in zip(image.size, size, strict=True))
        return image.resize((across, down), Image.Resampling.NEAREST).resize(size, Image.Resampling.BOX)
    return image.resize(size, Image.Resampling.BILINEAR, reducing_gap=3)


def _drawn_size(crop: Crop, size: Size) -> Size:
    """How large to make a drawing, for its crop to have a size."""
    step = 1 if crop == WHOLE else _SHEET_STEP
    width, height = (
        round(math.ceil(length / step) * step / share) for length, share in zip(size, crop[2:], strict=True)
    )
    return min(width, limits.IMAGE_SIDE), min(height, limits.IMAGE_SIDE)


def _part(crop: Crop, size: Size) -> pygame.Rect:
    whole = pygame.Rect((0, 0), size)
    return whole.clip([round(share * length) for share, length in zip(crop, size * 2, strict=True)]) or whole


_whole = lru_cache(maxsize=2)(map_picture)
"""`map_picture` with the last ones kept, since many tiles in a row are cut from one sheet."""

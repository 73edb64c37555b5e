"""Picture files as surfaces. Ours are plain enough for SDL's own loader, which is quicker and needs no import."""

import os
from functools import lru_cache
from pathlib import Path

import pygame

from game.content.files import BadFile, data_root, is_inside
from game.content.pictures.picture_files import Pixels, fitted_pixels, fitted_size


def load_fitted(file: Path, side: int) -> pygame.Surface:
    """Anyone's picture in its own shape, with its longer side this long at most. Raises `BadFile`."""
    return load_unconverted(file, side).convert_alpha()


def load_unconverted(file: Path, side: int) -> pygame.Surface:
    """The same, with its colours in the file's order. Converting a large one on a thread would hold up the frames."""
    if not _is_our_drawing(file):
        return _surface(fitted_pixels(file, side))
    try:
        return pygame.image.load_sized_svg(os.fsencode(file), (side, side))
    except (pygame.error, OSError) as error:
        raise BadFile(f"{file}: {error}") from error


def fitted(image: pygame.Surface, side: int) -> pygame.Surface:
    """A picture with its longer side as given. `smoothscale` would darken its edges with the clear pixels' black."""
    if max(image.size) == side:
        return image
    from PIL import Image

    size = fitted_size(image.size, side)
    whole = Image.frombytes("RGBA", image.size, pygame.image.tobytes(image, "RGBA"))
    smoothing = Image.Resampling.HAMMING if side < max(image.size) else Image.Resampling.BILINEAR
    return _surface(Pixels(whole.resize(size, smoothing).tobytes(), size)).convert_alpha()


@lru_cache(maxsize=1024)
def _is_our_drawing(file: Path) -> bool:
    return file.suffix == ".svg" and is_inside(file, [data_root() / "assets", data_root() / "maps" / "tilesets"])


def _surface(pixels: Pixels) -> pygame.Surface:
    return pygame.image.frombuffer(pixels.rgba, pixels.size, "RGBA")

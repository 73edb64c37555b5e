"""A map's pictures as Tiled sees them, which is not quite as a browser does.

Tiled ignores a photograph's EXIF orientation, so its users turn one themselves.
"""

import re
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.content import limits
from game.content.files import BadFile, read_bytes
from game.content.maps.tiled.sources import BYTES, PIXELS, Sources
from game.content.pictures.picture_files import SUFFIXES, picture_notes, picture_pixels, picture_size

if TYPE_CHECKING:
    from PIL import Image

_IN_POINTS = re.compile(rb"""<svg\s[^>]{0,2000}?\bwidth\s*=\s*["'][\d.]{1,20}pt""")
_DPI, _DPI_IN_POINTS = 90, 72
"""Tiled gives an SVG 90 pixels to an inch, but one to a point."""


class Measure(NamedTuple):
    size: tuple[int, int]
    drawable: bool = True


def is_drawing(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def measure(path: Path, declared: tuple[int, int], sources: Sources) -> Measure:
    """Look at a picture, whose size Tiled may have `declared`. One that is damaged but has a size is only noted."""
    data = read_bytes(path, limits.IMAGE_BYTES)
    sources.spend(PIXELS, len(data) // 4)  # Padding costs time to read, as pixels do.
    sources.spend(BYTES, len(data) if is_drawing(path) else 0)
    try:
        size = picture_size(path, _DPI_IN_POINTS if _IN_POINTS.search(data[: 4 * limits.KB]) else _DPI, upright=False)
    except BadFile as error:
        if not (all(declared) and path.suffix.lower() in SUFFIXES):
            raise
        return _left_out(path, declared, error, sources)
    if max(size) > limits.IMAGE_SIDE:
        raise BadFile(f"{path}: the image is {size[0]}x{size[1]} pixels; the limit is 1 to {limits.IMAGE_SIDE} a side")
    sources.spend(PIXELS, size[0] * size[1])
    if all(declared) and max(abs(size[0] - declared[0]), abs(size[1] - declared[1])) > 1:
        sizes = f"it is {size[0]}x{size[1]} pixels, and Tiled noted {declared[0]}x{declared[1]}"
        sources.findings.note(path, f"{sizes}; look at the map in Tiled, and save it again")
    try:
        for note in picture_notes(path):
            sources.findings.note(path, note.removeprefix(f"{path}: "))
    except BadFile as error:
        return _left_out(path, size, error, sources)
    return Measure(size)


def _left_out(path: Path, size: tuple[int, int], error: BadFile, sources: Sources) -> Measure:
    sources.findings.note(path, f"it is left out: {str(error).removeprefix(f'{path}: ')}")
    return Measure(size, drawable=False)


def map_picture(path: Path, size: tuple[int, int] | None = None) -> "Image.Image":
    """A picture in RGBA, at its own size or, for a drawing, at another. Raises `BadFile`."""
    from PIL import Image

    pixels = picture_pixels(path, size, upright=False)
    return Image.frombytes("RGBA", pixels.size, pixels.rgba)

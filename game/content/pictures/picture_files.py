"""A user's picture as a browser shows it. A file is known by what it holds, whatever its name says.

Everything here raises `BadFile`. Pillow is imported late, since a game with only our pictures never needs it.
"""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.content import limits
from game.content.files import BadFile, read_bytes
from game.content.pictures.svg_files import Svg, is_svg

if TYPE_CHECKING:
    from game.content.pictures.rasters import Raster

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".jfif", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff")
_TRIAL_SIDE = 256


class Pixels(NamedTuple):
    rgba: bytes
    size: tuple[int, int]


def picture_size(path: Path, dpi: float = 96, upright: bool = True) -> tuple[int, int]:
    """A picture's size, found without drawing it. An SVG measured in mm or inches has `dpi`: Tiled's is 90."""
    return _opened(path, dpi, upright).size


def picture_pixels(path: Path, size: tuple[int, int] | None = None, upright: bool = True) -> Pixels:
    """A picture in sRGB, at its own size or stretched to another. Unless `upright`, its EXIF does not turn it."""
    picture = _opened(path, upright=upright)
    image = picture.drawn(size or picture.size)
    return Pixels(image.tobytes(), image.size)


def fitted_pixels(path: Path, side: int) -> Pixels:
    """A picture in its own shape, with its longer side as given. One made of fewer pixels is not enlarged."""
    picture = _opened(path)
    side = side if isinstance(picture, Svg) else min(side, max(picture.size))
    image = picture.drawn(fitted_size(picture.size, side))
    return Pixels(image.tobytes(), image.size)


def picture_notes(path: Path) -> list[str]:
    """Draw a picture, which shows damage past its header, and say how it differs from what a browser shows."""
    notes, faults = _trial(path, hash(read_bytes(path, limits.IMAGE_BYTES)))
    if faults:
        raise BadFile(*faults)
    return [f"{path}: {note}" for note in notes]


@lru_cache(maxsize=1024)
def _trial(path: Path, _contents: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A picture's notes and faults. They are kept, since every room of a pack may use the same tileset."""
    try:
        picture = _opened(path)
        if not picture.drawn(fitted_size(picture.size, min(_TRIAL_SIDE, max(*picture.size, 64)))).getbbox():
            picture.notes.append("nothing shows in it; it is wholly transparent, or all lies off its page")
    except BadFile as error:
        return (), tuple(error.faults)
    return tuple(dict.fromkeys(picture.notes)), ()


def _opened(path: Path, dpi: float = 96, upright: bool = True) -> "Svg | Raster":
    data = read_bytes(path, limits.IMAGE_BYTES)
    if is_svg(data):
        return Svg(data, str(path), dpi)
    from game.content.pictures.rasters import Raster

    return Raster(data, str(path), upright)


def fitted_size(size: tuple[int, int], side: int) -> tuple[int, int]:
    width, height = (max(1, round(it * side / max(size))) for it in size)
    return width, height

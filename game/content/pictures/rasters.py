"""Photographs, scans and paintings, read by Pillow."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from typing import Any

from PIL import ExifTags, Image, ImageCms, ImageFile, ImageMath, UnidentifiedImageError

from game.content import limits
from game.content.files import BadFile

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "AVIF", "TIFF")
"""Pillow knows many more, and would run Ghostscript for one."""
_UNREAD = {
    b"ftyphei": "an HEIC photo",
    b"ftypmif1": "an HEIC photo",
    b"%PDF": "a PDF or Illustrator document",
    b"%!PS": "a PostScript document",
    b"8BPS": "a Photoshop document",
    b"gimp xcf": "a GIMP document",
    b"JXL ": "a JPEG XL picture",
    b"\x1f\x8b\x08": "a compressed file",
    b"PK\x03\x04": "an archive or a drawing program's own document",
}
"""Files that people take for pictures, by a mark in their first bytes."""
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""What each EXIF orientation asks for. `exif_transpose` would unpack a PNG to measure it, and obey XMP as well."""
_KEYS: dict[object, Callable[[Any], object]] = {
    "L;2": lambda key: (key & 3) * 85,
    "L;4": lambda key: (key & 15) * 17,
    "RGB;16B": lambda key: tuple(level >> 8 for level in key),
}
"""Pillow brings these PNGs' pixels to eight bits, but not the colour that stands for nothing."""
_SCREEN_GAMMA = 2.2
_TOO_LARGE = f"the limit is {limits.IMAGE_PIXELS // 10**6} million pixels; save a smaller copy"

warnings.filterwarnings("ignore", module=r"PIL\.")  # They speak of odd metadata, and of sizes that are refused here.


class Raster:
    """A picture whose header has been read. It can be drawn once."""

    def __init__(self, data: bytes, place: str, upright: bool = True) -> None:
        self._data, self._place = data, place
        self.notes: list[str] = []
        with self._naming_faults():
            self._image = Image.open(BytesIO(data), formats=_FORMATS)
        width, height = self._image.size
        if width * height > limits.IMAGE_PIXELS:
            raise BadFile(f"{place}: the image is {width}x{height} pixels, and {_TOO_LARGE}")
        self._orientation = _orientation(self._image) if upright else 1
        self.size = self._turned(self._image.size)

    def drawn(self, size: tuple[int, int]) -> Image.Image:
        with self._naming_faults():
            image, stored = self._image, self._turned(size)
            if image.format != "MPO" and getattr(image, "is_animated", False):  # A phone's MPO holds depth or HDR.
                self.notes.append("only its first frame or page is shown")
            image.draft(None, stored)
            info = dict(image.info)
            if b"cICP" in self._data[:200] and not {"icc_profile", "srgb"} & info.keys():
                self.notes.append("its HDR or wide colours may look dull; export it in sRGB")
            smoothing = Image.Resampling.LANCZOS if stored < image.size else Image.Resampling.BILINEAR
            small = _eight_bit(image).resize(stored, smoothing, reducing_gap=3)
            shown = self._in_srgb(small, info.get("icc_profile"), None if "srgb" in info else info.get("gamma"))
            return shown.transpose(_TURNS[self._orientation]) if self._orientation in _TURNS else shown

    def _turned(self, size: tuple[int, int]) -> tuple[int, int]:
        return size[::-1] if self._orientation >= 5 else size

    def _in_srgb(self, image: Image.Image, profile: bytes | None, gamma: float | None) -> Image.Image:
        plain = image.convert("RGBA")
        if profile:
            colours = image.convert(image.mode.removesuffix("A"))
            try:
                source = ImageCms.ImageCmsProfile(BytesIO(profile))
                if source.profile.xcolor_space.strip() == "RGB":
                    colours = colours.convert("RGB")
                convert = ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), colours.mode, "RGB")
            except (OSError, ValueError, ImageCms.PyCMSError):
                self.notes.append("its colour profile is damaged or does not suit it, and is ignored")
                return plain
            return Image.merge("RGBA", (*convert.apply(colours).split(), plain.getchannel("A")))
        if gamma and abs(gamma * _SCREEN_GAMMA - 1) > 0.05:
            curve = [round(255 * (level / 255) ** (1 / (gamma * _SCREEN_GAMMA))) for level in range(256)]
            return plain.point([*curve * 3, *range(256)])
        return plain

    @contextmanager
    def _naming_faults(self) -> Iterator[None]:
        try:
            yield
        except UnidentifiedImageError:
            raise BadFile(f"{self._place}: {_why_unread(self._data)}") from None
        except Image.DecompressionBombError:
            raise BadFile(f"{self._place}: the image is too large; {_TOO_LARGE}") from None
        except Exception as error:  # Pillow's decoders raise nearly every kind.
            raise BadFile(f"{self._place}: the image is damaged or cut off; save or copy it again") from error


def _why_unread(data: bytes) -> str:
    if not data:
        return "the file is empty"
    if kind := next((kind for mark, kind in _UNREAD.items() if mark in data[:12]), None):
        return f"it is {kind}, which cannot be shown; export it as a PNG or JPEG"
    if any((accepts := Image.OPEN[name][1]) and accepts(data[:16]) for name in _FORMATS):
        return "the image is damaged, cut off or of a rare kind; save or copy it again"
    return "not a PNG, JPEG, SVG, WebP, AVIF, GIF, BMP or TIFF image, whatever its name says"


def _orientation(image: Image.Image) -> int:
    """The EXIF orientation, or 1. A TIFF has none here, since Pillow turns it as it reads."""
    with suppress(Exception):  # A browser overlooks damaged EXIF.
        exif = Image.Exif()
        exif.load(image.info["exif"])
        if (orientation := exif[ExifTags.Base.Orientation]) in _TURNS:
            return int(orientation)
    return 1


def _eight_bit(image: ImageFile.ImageFile) -> Image.Image:
    """The image as grey, RGB or CMYK, with an alpha channel for any transparency, so that it can be scaled."""
    clear = image.info.get("transparency")
    if image.mode.startswith("I") or image.mode == "F":  # `convert` would clip these to white.
        deep = image if image.mode == "F" else image.convert("I")
        share = 255 if image.mode == "F" else 1 / 257
        grey = deep.point(lambda level: level * share + 0.5).convert("L")
        if clear is not None:
            grey.putalpha(ImageMath.lambda_eval(lambda it: (it["deep"] != clear) * 255, deep=deep).convert("L"))
        return grey
    if clear is not None and image.format == "PNG" and (rescale := _KEYS.get(image.tile[0].args)):
        image.info["transparency"] = rescale(clear)
    mode = image.mode if image.mode == "CMYK" else "L" if image.mode in ("1", "L", "LA") else "RGB"
    mode += "A" * image.has_transparency_data
    return image if image.mode == mode else image.convert(mode)

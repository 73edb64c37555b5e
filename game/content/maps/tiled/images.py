"""An image's size, from its first bytes: a small file can unpack to more pixels than there is memory."""

import re
import struct
from pathlib import Path

from game.content import limits
from game.content.files import BadFile, read_bytes
from game.content.maps.tiled.nodes import Node
from game.content.maps.tiled.sources import PIXELS, Sources

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_SEGMENTS = 200


def measure(path: Path, sources: Sources) -> tuple[int, int]:
    """An image's size in pixels. Refuses one that is past the limits, or of a kind that cannot be measured."""
    data = read_bytes(path, limits.IMAGE_BYTES)
    sources.spend(PIXELS, len(data) // 4)  # Padding costs time to read, as pixels do.
    size = raster_size(data, path)
    if size is None:
        if path.suffix.lower() != ".svg":
            raise BadFile(f"{path}: not a PNG, JPEG, GIF, BMP or SVG image")
        if b"dasharray" in re.sub(rb"dasharray\W+none", b"", data):  # Tiny dashes would take without end to draw.
            raise BadFile(f"{path}: dashed strokes cannot be drawn; turn them into paths")
        size = _svg_size(sources.document(path, "svg"))
    if not 0 < min(size) <= max(size) <= limits.IMAGE_SIDE:
        raise BadFile(f"{path}: the image is {size[0]}x{size[1]} pixels; the limit is 1 to {limits.IMAGE_SIDE} a side")
    sources.spend(PIXELS, size[0] * size[1])
    return size


def raster_size(data: bytes, path: Path) -> tuple[int, int] | None:
    """The size of a PNG, JPEG, GIF or BMP; None for anything else."""
    try:
        if data.startswith(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"):
            width, height = struct.unpack_from(">II", data, 16)
        elif data.startswith(b"GIF8"):
            width, height = _gif_size(data)
        elif data.startswith(b"BM"):
            width, height = struct.unpack_from("<ii", data, 18)
        elif data.startswith(b"\xff\xd8"):
            width, height = _jpeg_size(data)
        else:
            return None
    except (struct.error, IndexError) as error:
        raise BadFile(f"{path}: the image is damaged or cut off") from error
    return width, abs(height)


def _gif_size(data: bytes) -> tuple[int, int]:
    """The size of a GIF's first frame, which may be larger than the screen that it declares."""
    at = 13 + (3 << (data[10] & 7) + 1 if data[10] & 0x80 else 0)
    while data[at] == ord("!") and at < 64 * limits.KB:
        at += 2
        while data[at] and at < 64 * limits.KB:
            at += data[at] + 1
        at += 1
    if data[at] != ord(","):
        raise struct.error
    width, height = struct.unpack_from("<HH", data, at + 5)
    return width, height


def _jpeg_size(data: bytes) -> tuple[int, int]:
    at = 2
    for _ in range(_JPEG_SEGMENTS):
        lead, marker, length, _depth, height, width = struct.unpack_from(">BBHBHH", data, at)
        if lead != 0xFF:
            break
        if marker in _JPEG_FRAMES:
            return width, height
        at += 1 if marker == 0xFF else 2 + length
    raise struct.error


def _svg_size(root: Node) -> tuple[int, int]:
    sides = [root.get(side).removesuffix("px") for side in ("width", "height")]
    if not all(side.replace(".", "").isdecimal() for side in sides):
        sides = re.split(r"[\s,]+", root.get("viewBox"))[2:]
    if len(sides) != 2:
        raise root.refusal("it needs a width and a height in pixels, or a viewBox")
    width, height = (round(root.as_number(side, "its size")) for side in sides)
    return width, height

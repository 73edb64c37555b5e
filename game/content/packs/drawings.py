"""Whether a pack's image can be drawn. SDL's loader leaves out much of SVG without a word."""

import re
from pathlib import Path
from xml.parsers import expat

from game.content import limits
from game.content.files import BadFile, quoted, read_bytes
from game.content.maps.tiled.images import raster_size

_GRADIENTS = ("linearGradient", "radialGradient")
_DRAWN = {"svg", "g", "a", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "defs", "stop"}
_IGNORED = ("title", "desc", "metadata")
_LOST = ("clip-path", "mask", "filter", "marker", "marker-start", "marker-mid", "marker-end", "stroke-dasharray")
_PAINT = re.compile(
    r"none|#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}|rgb\([\d\s,%]+\)|url\(#[^)]+\)"
    r"|red|green|blue|yellow|cyan|magenta|black|gr[ae]y|white"
)
_GEOMETRY = {"transform", "stroke-width", "width", "height", "viewBox", "r", "rx", "ry"}
_HUGE = re.compile(r"(?<![\d.])\d{6}|\d[eE]\+?\d")
_OR_PNG = "or export the drawing as a PNG"


def check_drawing(path: Path) -> None:
    """Raise `BadFile` unless the image can be drawn, and is within the limits."""
    if path.suffix.lower() == ".svg":
        _Svg(path).check()
    elif size := raster_size(read_bytes(path, limits.IMAGE_BYTES), path):
        _check_size(str(path), size)
    else:
        raise BadFile(f"{path}: not a PNG or JPEG image, whatever its name says")


def _check_size(place: str, size: tuple[float, float]) -> None:
    if not all(1 <= side <= limits.IMAGE_SIDE for side in size):
        raise BadFile(f"{place}: the image is {size[0]:g}x{size[1]:g}; the limit is 1 to {limits.IMAGE_SIDE} a side")


class _Svg:
    def __init__(self, path: Path) -> None:
        self._path, self._elements = path, 0
        self._open: list[bool] = []
        """For each open element, whether it is only a note or an editor's own."""
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = lambda _tag: self._open.pop()
        self._parser.EntityDeclHandler = self._entity

    def check(self) -> None:
        data = read_bytes(self._path, limits.SVG_BYTES)
        if b"\0" in data:
            raise BadFile(f"{self._path}: not an SVG image in UTF-8")
        try:
            self._parser.Parse(data, True)
        except BadFile:
            raise
        except (expat.ExpatError, ValueError, LookupError) as error:
            raise BadFile(f"{self._path}: not an SVG image: {error}") from error

    @property
    def _place(self) -> str:
        return f"{self._path}: line {self._parser.CurrentLineNumber}"

    def _entity(self, *_declaration: object) -> None:
        raise BadFile(f"{self._place}: entities cannot be used; save it as plain SVG")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > limits.SVG_ELEMENTS or len(self._open) >= limits.NESTING:
            raise BadFile(f"{self._place}: past the limit of {limits.SVG_ELEMENTS} elements, {limits.NESTING} deep")
        if not self._open:
            self._root(tag, attributes)
        note = (":" in tag or tag in _IGNORED or any(self._open)) and tag not in _DRAWN
        self._open.append(note)
        if note:
            return
        if (tag not in _DRAWN and tag not in _GRADIENTS) or (tag == "svg" and len(self._open) > 1):
            raise BadFile(f"{self._place}: {quoted(tag)} elements are not drawn; turn them into paths, {_OR_PNG}")
        if tag in _GRADIENTS and attributes.get("gradientUnits") != "userSpaceOnUse":
            places = (attributes.get(name, "0") for name in ("x1", "x2", "y1", "y2", "cx", "cy", "r"))
            if any(it != "0" and not it.endswith("%") for it in places):
                raise BadFile(f"{self._place}: give a gradient's positions as percentages, {_OR_PNG}")
        styles = (part.partition(":") for part in attributes.get("style", "").split(";"))
        for name, value in (*attributes.items(), *((name.strip(), value) for name, _colon, value in styles)):
            self._attribute(name, value.strip())

    def _attribute(self, name: str, value: str) -> None:
        if name in _LOST and value != "none":
            raise BadFile(f"{self._place}: '{name}' cannot be drawn; turn it into plain paths, {_OR_PNG}")
        if name in ("fill", "stroke", "stop-color") and not _PAINT.fullmatch(value):
            raise BadFile(f"{self._place}: the colour {quoted(value)} would be drawn wrongly; write it as #RRGGBB")
        if name in ("d", "points") and len(value) > limits.SVG_PATH_LENGTH:
            limit = f"the limit of {limits.SVG_PATH_LENGTH:,} characters"
            raise BadFile(f"{self._place}: a path is longer than {limit}; simplify it, {_OR_PNG}")
        if name in _GEOMETRY and _HUGE.search(value):
            raise BadFile(f"{self._place}: '{name}' holds a number past the limit of 99,999")

    def _root(self, tag: str, attributes: dict[str, str]) -> None:
        if tag != "svg":
            raise BadFile(f"{self._place}: not an SVG image; it starts with {quoted(tag)}")
        sides = attributes.get("viewBox", "").replace(",", " ").split()[2:]
        try:
            width, height = map(float, sides or (attributes[it].removesuffix("px") for it in ("width", "height")))
        except (KeyError, ValueError):
            raise BadFile(f"{self._place}: it needs a viewBox, or a width and a height in pixels") from None
        _check_size(self._place, (width, height))

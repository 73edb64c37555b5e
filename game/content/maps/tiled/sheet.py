"""What a map holds, in plain values. Lengths are in tiles, from its top left corner."""

import re
import unicodedata
import zlib
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from game.content import limits
from game.content.files import BadFile, near_name, quoted
from game.content.format_version import check_format
from game.content.maps.tiled.nodes import COMPOUND, folded, tidy
from game.content.maps.tiled.objects import MapPoint
from game.content.maps.tiled.tilesets import WHOLE, Crop

Area = tuple[float, float, float, float]
"""Left, top, width and height."""


class Sprite(NamedTuple):
    image: Path
    area: Area
    flip_x: bool = False
    flip_y: bool = False
    transpose: bool = False
    rotation: float = 0
    """The turn in degrees, clockwise about the middle of its area."""
    opacity: float = 1
    tint: str = "#ffffff"
    crop: Crop = WHOLE
    see_through: str = ""


class Light(NamedTuple):
    area: Area
    colour: str


class Thing(NamedTuple):
    """An object, shown or hidden."""

    place: str
    """The file and where in it, for messages."""
    name: str
    kind: str
    """Its class, folded."""
    layers: tuple[str, ...]
    """The folded names of its layer and then of the groups round that."""
    shape: str
    corners: tuple[MapPoint, ...]
    properties: dict[str, str]
    depth: int
    """How many of the map's sprites lie behind its layer."""

    @property
    def centre(self) -> MapPoint:
        across, down = zip(*self.corners, strict=True)
        return (min(across) + max(across)) / 2, (min(down) + max(down)) / 2

    @property
    def light(self) -> str:
        return self.properties.get("colour") or self.properties.get("color", "")

    def refusal(self, cause: str) -> BadFile:
        return BadFile(f"{self.place}: {cause}")


class PaintedTile(NamedTuple):
    """A cell of a tile layer, shown or hidden, whose tile has a class."""

    x: int
    y: int
    kind: str
    """That class, folded."""


class Sheet(NamedTuple):
    """All that one map holds."""

    path: Path
    width: int
    height: int
    properties: dict[str, str]
    sprites: tuple[Sprite, ...]
    """The pictures on the map, back to front."""
    lights: tuple[Light, ...]
    things: tuple[Thing, ...]
    tile_layers: tuple[str, ...]
    """The folded names of the tile layers that are not empty."""
    painted: tuple[PaintedTile, ...] = ()

    @property
    def id(self) -> str:
        return slug(self.path.stem)

    def refusal(self, cause: str) -> BadFile:
        return BadFile(f"{self.path}: {cause}")

    def line(self, name: str, required: bool = False) -> str:
        """A property that is shown to players."""
        text = tidy(self.properties.get(name, ""))
        if required and not text:
            raise self.refusal(f"the map needs a '{name}' property; in Tiled, add it under Map > Map Properties")
        if len(text) > limits.NAME_LENGTH:
            raise self.refusal(f"the '{name}' property is longer than the limit of {limits.NAME_LENGTH} characters")
        return text


def slug(name: str) -> str:
    """An id of a to z, digits and underscores. Names in other scripts are told apart by a checksum."""
    bare = "".join(it for it in unicodedata.normalize("NFKD", folded(name)) if not unicodedata.combining(it))
    words = re.findall(r"[a-z0-9_]+", bare)
    if not words or any(it.isalnum() and not it.isascii() for it in bare):
        words.append(f"{zlib.crc32(bare.encode()):08x}")
    return "_".join(words)


def check_map_properties(sheet: Sheet, known: Collection[str]) -> None:
    check_format(str(sheet.path), sheet.properties.get("format", 1))
    if "title" in sheet.properties and "name" not in sheet.properties:
        raise sheet.refusal("the property 'title' is not known; did you mean 'name'?")
    check_properties(str(sheet.path), sheet.properties, known)


def check_properties(place: str, properties: dict[str, str], known: Collection[str]) -> None:
    """Refuse a known property that is compound, or a likely slip for a missing one. The rest are the author's own."""
    missing = [name for name in known if name not in properties]
    for name, value in properties.items():
        if name in known:
            if value == COMPOUND:
                raise BadFile(f"{place}: the '{name}' property is a class or a list; in Tiled, make it a string")
        elif near := near_name(name, missing):
            raise BadFile(f"{place}: the property {quoted(name)} is not known; did you mean '{near}'?")

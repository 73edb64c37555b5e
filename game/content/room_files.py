"""Rooms from Tiled maps: the rules come from a map's properties, and the picture from its layers."""

import os
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import ValidationError

from game.content.files import BadFile
from game.rules import catalogue  # noqa: F401 (defines the effects that a deal may name)
from game.rules.cards import Room
from game.rules.data import read

ROOM_TILES = 7

Area = tuple[float, float, float, float]
"""Left, top, width and height, in tiles."""


class Sprite(NamedTuple):
    image: Path
    area: Area
    flip_x: bool = False
    flip_y: bool = False
    transpose: bool = False


class Light(NamedTuple):
    area: Area
    colour: str


class RoomMap(NamedTuple):
    room: Room
    sprites: tuple[Sprite, ...]
    """Back to front."""
    lights: tuple[Light, ...]


def read_room(path: Path) -> RoomMap:
    tiled = _load(path)
    if (tiled.width, tiled.height) != (ROOM_TILES, ROOM_TILES):
        raise BadFile(f"{path}: a room is {ROOM_TILES}x{ROOM_TILES} tiles, not {tiled.width}x{tiled.height}")
    return RoomMap(_room(path, tiled.properties), tuple(_sprites(tiled)), tuple(_lights(tiled)))


def _load(path: Path) -> Any:
    # pytmx imports pygame, which is slow and prints a banner, so it waits until a map is needed.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    try:
        return pytmx.TiledMap(str(path))
    except Exception as error:  # pytmx raises plain Exception, and much else, for a map that it cannot read.
        raise BadFile(f"{path}: not a Tiled map that can be read: {error or type(error).__name__}") from error


def _room(path: Path, properties: dict[str, Any]) -> Room:
    if "title" not in properties:
        raise BadFile(f"{path}: the map needs a 'title' property")
    fields = {
        "id": path.stem,
        "name": properties["title"],
        "joke": properties.get("joke", ""),
        "entrance": properties.get("entrance", False),
        "tags": str(properties.get("tags", "")).replace(",", " ").split(),
    }
    for name, field in (("effect", "modifiers"), ("deal", "deal")):
        if properties.get(name):
            try:
                fields |= tomllib.loads(f"{field} = {properties[name]}")
            except tomllib.TOMLDecodeError as error:
                raise BadFile(f"{path}: the '{name}' property is not a TOML value: {error}") from error
    try:
        return read(fields, Room)
    except ValidationError as error:
        raise BadFile(f"{path}: {error}") from error


def _sprites(tiled: Any) -> Iterator[Sprite]:
    # For an image collection pytmx hands no flips to the image loader; they survive only in its gid table.
    flips = {gid: flags for variants in tiled.gidmap.values() for gid, flags in variants}

    def sprite(gid: int, area: Area) -> Sprite:
        flags = flips[gid]
        turned = (flags.flipped_horizontally, flags.flipped_vertically, flags.flipped_diagonally)
        return Sprite(Path(os.path.normpath(tiled.images[gid][0])), area, *map(bool, turned))

    for index in tiled.visible_tile_layers:
        for x, y, gid in tiled.layers[index].iter_data():
            if gid:
                yield sprite(gid, (x, y, 1, 1))
    for thing in tiled.objects:
        if thing.gid and thing.visible:
            yield sprite(thing.gid, _area(tiled, thing))


def _lights(tiled: Any) -> Iterator[Light]:
    for thing in tiled.objects:
        if colour := thing.properties.get("colour"):
            yield Light(_area(tiled, thing), "#" + colour[-6:])  # Tiled writes #AARRGGBB.


def _area(tiled: Any, thing: Any) -> Area:
    across, down = tiled.tilewidth, tiled.tileheight
    return thing.x / across, thing.y / down, thing.width / across, thing.height / down

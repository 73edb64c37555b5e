"""Has pytmx read a map's normal form, and lists what it found."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.content import limits
from game.content.files import BadFile, printable, quoted, read_bytes
from game.content.maps.tiled.nodes import folded
from game.content.maps.tiled.normal_form import PROPERTY_PREFIX, NormalForm, normalise
from game.content.maps.tiled.objects import MapPoint, turned
from game.content.maps.tiled.sheet import Area, Light, PaintedTile, Sheet, Sprite, Thing, check_properties
from game.content.maps.tiled.sources import Sources
from game.content.maps.tiled.tilesets import TilesetTile, colour

_PLACES = 6
"""Decimal places kept, so that sums made in another order come to the same."""


@contextmanager
def reporting(path: Path) -> Iterator[None]:
    """Make every refusal name the map, even one about its tileset, in one line that a terminal only shows."""
    try:
        yield
    except BadFile as error:
        message = str(error) if str(error).startswith(f"{path}:") else f"{path}: {error}"
        raise BadFile(printable(message)) from error


def read_sheet(path: Path, folders: Sequence[Path] | None = None) -> Sheet:
    """Read a map.

    With `folders`, it reads nothing outside them and our own maps. Without, relative paths may lead anywhere.
    """
    with reporting(path):
        sources = Sources(path, folders)
        return _Survey(path, normalise(sources.map(), sources)).sheet()


def is_map_file(path: Path) -> bool:
    """Whether a `.json` or `.xml` file is a map. Older versions of Tiled gave maps those suffixes."""
    return re.search(rb'<map\s|"tilewidth"\s*:', read_bytes(path)) is not None


def _load(form: NormalForm) -> Any:
    # pytmx imports pygame, which is slow and prints a banner, so it waits until a map is needed.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    tiled = pytmx.TiledMap(invert_y=False)
    tiled.parse_xml(form.document)
    return tiled


def _properties(element: Any) -> dict[str, str]:
    return {name.removeprefix(PROPERTY_PREFIX): value for name, value in element.properties.items()}


class _Survey:
    def __init__(self, path: Path, form: NormalForm) -> None:
        self._path, self._map = path, _load(form)
        # pytmx numbers each tile and its flips afresh; they survive only in its gid table.
        variants = self._map.gidmap.items()
        self._tiles: dict[int, tuple[TilesetTile, tuple[bool, ...]]] = {
            gid: (form.tiles[ours - 1], tuple(map(bool, flips))) for ours, some in variants for gid, flips in some
        }
        self._sprites: list[Sprite] = []
        self._lights: list[Light] = []
        self._things: list[Thing] = []
        self._classed: list[PaintedTile] = []

    def sheet(self) -> Sheet:
        tiled, painted = self._map, []
        for layer in sorted(tiled.layers, key=lambda layer: layer.id):
            if isinstance(layer, list):
                self._add_objects(layer)
            elif cells := [cell for cell in layer.iter_data() if cell[2]]:
                painted.append(layer.name.partition("\n")[0])
                entries = ((x, y, self._tiles[gid][0].entry) for x, y, gid in cells)
                self._classed += (PaintedTile(x, y, folded(it.kind)) for x, y, it in entries if it and it.kind)
                if layer.visible:
                    self._add_tiles(layer, cells)
        for what, amount, limit in (
            ("tiles and pictures", len(self._sprites), limits.MAP_SPRITES),
            ("tiles of painted area", sum(it.area[2] * it.area[3] for it in self._sprites), limits.PAINTED_TILES),
            ("lights", len(self._lights), limits.MAP_LIGHTS),
        ):
            if amount > limit:
                raise BadFile(f"{self._path}: past the limit of {limit:,} {what}")
        found = tuple(self._sprites), tuple(self._lights), tuple(self._things), tuple(painted)
        return Sheet(self._path, tiled.width, tiled.height, _properties(tiled), *found, tuple(self._classed))

    def _add_tiles(self, layer: Any, cells: list[tuple[int, int, int]]) -> None:
        """Add a layer's tiles as sprites. Each keeps its own size, and stands on its cell's bottom left corner."""
        cell = self._map.tilewidth, self._map.tileheight
        across = -1 if self._map.renderorder.startswith("left") else 1
        down = -1 if self._map.renderorder.endswith("up") else 1
        for x, y, gid in sorted(cells, key=lambda it: (it[1] * down, it[0] * across)):
            tile, flips = self._tiles[gid]
            width, height = cell if tile.fills_cell else tile.size[::-1] if flips[2] else tile.size
            left, bottom = x * cell[0] + layer.x + tile.offset[0], (y + 1) * cell[1] + layer.y + tile.offset[1]
            self._add_sprite(layer, gid, self._area(layer.place, left, bottom - height, width, height), 0)

    def _add_objects(self, layer: Any) -> None:
        depth, names = len(self._sprites), tuple(layer.name.split("\n"))
        for it in layer:
            corners = tuple((x / self._map.tilewidth, y / self._map.tileheight) for x, y in _corners(it))
            thing = Thing(it.place, it.name, it.type, names, it.shape, corners, _properties(it), depth)
            self._things.append(thing)
            if it.shape == "ellipse":
                check_properties(thing.place, thing.properties, ("colour",) if not thing.light else ())
            if layer.visible and it.visible and (it.gid or thing.light):
                x, y = thing.centre[0] * self._map.tilewidth, thing.centre[1] * self._map.tileheight
                area = self._area(thing.place, x - it.width / 2, y - it.height / 2, it.width, it.height)
                if it.gid:
                    self._add_sprite(layer, it.gid, area, it.rotation % 360)
                if thing.light:
                    self._add_light(thing, area)

    def _add_sprite(self, layer: Any, gid: int, area: Area, rotation: float) -> None:
        tile, (flip_x, flip_y, transpose) = self._tiles[gid]
        looks = rotation, round(layer.opacity, _PLACES), layer.tint, tile.crop, tile.see_through
        self._sprites.append(Sprite(tile.image, area, flip_x, flip_y, transpose, *looks))

    def _add_light(self, thing: Thing, area: Area) -> None:
        if (shade := colour(thing.light)) is None:
            raise thing.refusal(f"its 'colour' must be like #ffb060, not {quoted(thing.light)}")
        self._lights.append(Light(area, shade))

    def _area(self, place: str, left: float, top: float, width: float, height: float) -> Area:
        across, down = self._map.tilewidth, self._map.tileheight
        if max(width / across, height / down) > limits.SPRITE_SIDE:
            raise BadFile(f"{place}: a picture or light is larger than the limit of {limits.SPRITE_SIDE} tiles a side")
        left, top, width, height = left / across, top / down, width / across, height / down
        return round(left, _PLACES), round(top, _PLACES), round(width, _PLACES), round(height, _PLACES)


def _corners(it: Any) -> Iterator[MapPoint]:
    if it.shape.startswith("poly"):
        offsets = [(x - it.x, y - it.y) for x, y in it.points]
    else:
        top = -it.height if it.gid else 0
        offsets = [(0, top), (it.width, top), (it.width, top + it.height), (0, top + it.height)]
    for offset in offsets:
        x, y = turned(offset, it.rotation) if it.rotation else offset
        yield it.x + x, it.y + y

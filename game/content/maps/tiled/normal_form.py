"""Rewrites a map in the part of TMX that pytmx reads rightly.

The result is finite and flat: CSV layers numbered from back to front, and objects that inherit nothing. Its tiles are
numbered afresh and listed beside it, since pytmx would cut up every tileset whole, whatever size that claims to be.
"""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.content import limits
from game.content.files import quoted
from game.content.maps.tiled.nodes import Node, folded, tidy
from game.content.maps.tiled.objects import MapPoint, Objects, Resolved
from game.content.maps.tiled.sources import ELEMENTS, LAYERS, Sources
from game.content.maps.tiled.tile_data import Cells, read_cells
from game.content.maps.tiled.tilesets import FLIPS, Images, Tilesets, TilesetTile, colour
from game.rules.grid.plan import SIDE_LENGTHS

PROPERTY_PREFIX = "own "
"""The prefix for a map's properties. pytmx refuses one named like its own attributes, such as `name` or `width`."""
NO_TINT = "#ffffff"


class NormalForm(NamedTuple):
    document: Element
    tiles: list[TilesetTile]
    """The tiles in use, from gid 1 on."""


class _Layer(NamedTuple):
    """A layer, with what it inherits from the groups round it."""

    node: Node
    offset: MapPoint = (0, 0)
    visible: bool = True
    opacity: float = 1
    tint: str = NO_TINT
    names: tuple[str, ...] = ()
    """The folded names of the layer and then of its groups."""


def normalise(root: Node, sources: Sources) -> NormalForm:
    if (orientation := folded(root.get("orientation", "orthogonal"))) != "orthogonal":
        setting = "in Tiled, set Map > Map Properties > Orientation to Orthogonal"
        raise root.refusal(f"the orientation {quoted(orientation)} cannot be used; {setting}")
    return _Writer(root, sources).write()


def _flattened(group: _Layer, sources: Sources) -> Iterator[_Layer]:
    for node in group.node.children:
        if node.tag in ("layer", "objectgroup", "imagelayer", "group"):
            sources.spend(LAYERS, 1, node)
            layer = _Layer(
                node,
                (group.offset[0] + node.number("offsetx", 0), group.offset[1] + node.number("offsety", 0)),
                node.flag("visible", True) and group.visible,
                group.opacity * min(1, max(0, node.number("opacity", 1))),
                _multiplied(group.tint, colour(node.get("tintcolor")) or NO_TINT),
                (folded(node.get("name")[: limits.NAME_LENGTH]), *group.names),
            )
            yield from _flattened(layer, sources) if node.tag == "group" else [layer]


def _multiplied(one: str, other: str) -> str:
    channels = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(first * second // 255 for first, second in channels).hex()


def _frame(declared: tuple[int, int], used: set[tuple[int, int]]) -> tuple[int, int, int, int]:
    """An infinite map's bounds: those of its tiles, unless the size it notes holds them and suits a room or board."""
    width, height = declared
    if not used or (max(declared) in SIDE_LENGTHS and all(0 <= x < width and 0 <= y < height for x, y in used)):
        return 0, 0, width, height
    across, down = zip(*used, strict=True)
    return min(across), min(down), max(across) - min(across) + 1, max(down) - min(down) + 1


def _add_properties(parent: Element, properties: dict[str, str]) -> None:
    group = SubElement(parent, "properties")
    for name, value in properties.items():
        SubElement(group, "property", name=PROPERTY_PREFIX + name, type="string", value=value)


def _element(parent: Element, tag: str, **fields: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in fields.items()})


class _Writer:
    def __init__(self, root: Node, sources: Sources) -> None:
        self._root, self._sources = root, sources
        self._cell = root.whole("tilewidth", least=1), root.whole("tileheight", least=1)
        self._images = Images(sources)
        self._tilesets = Tilesets(root, self._images)
        self._objects = Objects(self._tilesets, self._images)
        self._gids: dict[TilesetTile, int] = {}

    def write(self) -> NormalForm:
        root, infinite = self._root, self._root.flag("infinite", False)
        size = root.whole("width", 0 if infinite else None), root.whole("height", 0 if infinite else None)
        if not infinite:
            self._check_size(*size)
        layers = list(_flattened(_Layer(root), self._sources))
        painted = [layer.node for layer in layers if layer.node.tag == "layer"]
        cells = {node: read_cells(node, self._unchunked(node, size, infinite), self._sources) for node in painted}
        used = {at for some in cells.values() for at in some}
        left, top, width, height = _frame(size, used) if infinite else (0, 0, *size)
        self._check_size(width, height)
        fields = {"width": width, "height": height, "tilewidth": self._cell[0], "tileheight": self._cell[1]}
        document = Element("map", {name: str(value) for name, value in fields.items()})
        document.set("renderorder", root.get("renderorder", "right-down"))
        _add_properties(document, root.properties())
        for order, layer in enumerate(layers):
            tag = "layer" if layer.node in cells else "objectgroup"
            looks = {"visible": layer.visible, "opacity": layer.opacity, "tint": layer.tint}
            element = _element(document, tag, id=order, name="\n".join(layer.names), place=layer.node.place, **looks)
            if layer.node in cells:
                self._add_cells(element, layer, cells[layer.node], (left, top, width, height))
            else:
                shift = layer.offset[0] - left * self._cell[0], layer.offset[1] - top * self._cell[1]
                for thing in self._things(layer.node):
                    self._add_object(element, thing, shift)
        return NormalForm(document, list(self._gids))

    def _check_size(self, width: int, height: int) -> None:
        if not 0 < min(width, height) <= max(width, height) <= limits.MAP_SIDE:
            raise self._root.refusal(f"it is {width}x{height} tiles; the limit is 1 to {limits.MAP_SIDE} a side")

    def _unchunked(self, layer: Node, size: tuple[int, int], infinite: bool) -> tuple[int, int]:
        """The size of the data that is not in chunks. An empty layer of an infinite map has none."""
        data = layer.first("data")
        if infinite and data and not data.text.strip() and not data.first("tile"):
            return 0, 0
        return layer.whole("width", size[0]), layer.whole("height", size[1])

    def _gid(self, tile: TilesetTile, flips: int) -> int:
        return self._gids.setdefault(tile, len(self._gids) + 1) | flips

    def _add_cells(self, element: Element, layer: _Layer, cells: Cells, frame: tuple[int, int, int, int]) -> None:
        left, top, width, height = frame
        gids = {gid: self._gid(self._tilesets.tile(gid, layer.node), gid & FLIPS) for gid in cells.values()}
        if any(not (left <= x < left + width and top <= y < top + height) for x, y in cells):
            raise layer.node.refusal(f"it has tiles outside the map, which is {width}x{height}")
        fields = {"width": width, "height": height, "x": layer.offset[0], "y": layer.offset[1]}
        element.attrib |= {name: str(value) for name, value in fields.items()}
        found = (cells.get((left + x, top + y), 0) for y in range(height) for x in range(width))
        _element(element, "data", encoding="csv").text = ",".join(str(gids.get(gid, 0)) for gid in found)

    def _things(self, layer: Node) -> list[Resolved]:
        """A layer's objects, back to front. An image layer becomes one tile object."""
        if layer.tag == "objectgroup":
            things = [self._objects.resolve(node) for node in layer.all("object")]
            in_order = layer.get("draworder") == "index"
            return things if in_order else sorted(things, key=lambda thing: thing.node.number("y", 0))
        image = layer.first("image")
        if image is None or not (image.get("source") or image.children):
            return []
        if layer.flag("repeatx", False) or layer.flag("repeaty", False):
            raise layer.refusal("a repeated image cannot be used; in Tiled, untick the layer's Repeat X and Repeat Y")
        tile = self._images.whole(image)
        return [Resolved(layer, "", "tile", (0, tile.size[1]), tile.size, [], {}, tile, 0)]

    def _add_object(self, layer: Element, thing: Resolved, shift: MapPoint) -> None:
        node = thing.node
        element = _element(
            layer,
            "object",
            name=tidy(node.get("name")[: limits.NAME_LENGTH]),
            type=thing.kind,
            shape=thing.shape,
            place=node.place,
            x=thing.at[0] + shift[0],
            y=thing.at[1] + shift[1],
            width=thing.size[0],
            height=thing.size[1],
            rotation=node.number("rotation", 0),
            visible=node.flag("visible", True),
            gid=self._gid(thing.tile, thing.flips) if thing.tile else 0,
        )
        if thing.points:
            _element(element, thing.shape, points=" ".join(f"{x},{y}" for x, y in thing.points))
        if thing.properties:
            self._sources.spend(ELEMENTS, len(thing.properties), node)
            _add_properties(element, thing.properties)

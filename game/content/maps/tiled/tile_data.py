"""A tile layer's cells, from any of the forms that Tiled writes them in."""

import struct
import zlib
from base64 import b64decode

from game.content import limits
from game.content.files import quoted
from game.content.maps.tiled.nodes import Node
from game.content.maps.tiled.sources import SPRITES, UNPACKED, Sources
from game.content.maps.tiled.tilesets import LARGEST_GID, NUMBER

Cells = dict[tuple[int, int], int]
"""The gid at each (x, y) that is not empty."""

_FORMAT_SETTING = "in Tiled, set Map > Map Properties > Tile Layer Format to CSV"
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


def read_cells(layer: Node, size: tuple[int, int], sources: Sources) -> Cells:
    data = layer.first("data")
    if data is None:
        raise layer.refusal("it has no tile data")
    if (compression := data.get("compression").lower()) not in ("", "zlib", "gzip"):
        name = "Zstandard (zstd)" if compression == "zstd" else quoted(compression)
        raise layer.refusal(f"{name} compression cannot be used; {_FORMAT_SETTING}")
    cells: Cells = {}
    chunks = data.all("chunk")
    for piece in chunks or [data]:
        if chunks:
            left, top = (piece.whole(side, least=-limits.NUMBER) for side in "xy")
            width, height = piece.whole("width", least=1), piece.whole("height", least=1)
        else:
            left, top, (width, height) = 0, 0, size
        if not (width and height):
            continue
        sources.spend(UNPACKED, 4 * width * height, layer)
        gids = _gids(layer, data, piece, width * height)
        if len(gids) != width * height:
            amount = "more" if len(gids) > width * height else len(gids)
            raise layer.refusal(f"{width}x{height} tiles need {width * height} cells, but it holds {amount}")
        used = [(index, gid) for index, gid in enumerate(gids) if gid & NUMBER]
        sources.spend(SPRITES, len(used), layer)
        cells |= {(left + index % width, top + index // width): gid for index, gid in used}
    return cells


def _gids(layer: Node, data: Node, piece: Node, count: int) -> list[int]:
    """The gids in one piece of a layer's data. It stops a little past `count`."""
    match data.get("encoding").lower():
        case "":
            return [tile.whole("gid", 0, most=LARGEST_GID) for tile in piece.all("tile")]
        case "csv":
            text = piece.text.strip().removesuffix(",")
            return (
                [_gid(layer, cell.strip().removesuffix(".0")) for cell in text.split(",", count + 1)[: count + 1]]
                if text
                else []
            )
        case "base64":
            packed = _unpacked(layer, piece.text, bool(data.get("compression")), 4 * count + 4)
            return list(struct.unpack_from(f"<{len(packed) // 4}I", packed))
        case other:
            raise layer.refusal(f"the encoding {quoted(other)} cannot be used; {_FORMAT_SETTING}")


def _gid(layer: Node, cell: str) -> int:
    if cell.isdecimal() and len(cell) <= len(str(LARGEST_GID)) and int(cell) <= LARGEST_GID:
        return int(cell)
    raise layer.refusal(f"{quoted(cell)} is not a tile's number")


def _unpacked(layer: Node, text: str, compressed: bool, most: int) -> bytes:
    try:
        packed = b64decode("".join(text.split()), validate=True)
        if not compressed:
            return packed[:most]
        stream = zlib.decompressobj(_ZLIB_OR_GZIP)
        packed = stream.decompress(packed, most)
    except (ValueError, zlib.error) as error:
        raise layer.refusal(f"its tile data is damaged: {error}") from error
    if len(packed) < most and not stream.eof:
        raise layer.refusal("its tile data is cut off")
    return packed

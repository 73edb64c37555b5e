"""Our maps as XML to alter, and the ways to write and draw them."""

import os
import struct
import zlib
from base64 import b64encode
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import pygame

from game.content.files import data_root
from game.content.maps.board_files import board_from, is_board
from game.content.maps.room_files import room_from
from game.content.maps.tiled.reader import read_sheet
from game.ui.paint.scenery import furnish

MAPS = data_root() / "maps"
TILESETS = MAPS / "tilesets"
ROOM, BOARD = MAPS / "rooms/forge.tmx", MAPS / "boards/moat_house.tmx"
CROSSROADS = MAPS / "boards/crossroads.tmx"


def understood(path, folders=None):
    sheet = read_sheet(path, folders)
    return board_from(sheet) if is_board(sheet) else room_from(sheet)


def reference(path: Path, folder: Path) -> str:
    """How Tiled names a file from a folder: by a relative path, unless they are on different drives."""
    return Path(os.path.relpath(path, folder) if path.drive == folder.drive else os.path.normpath(path)).as_posix()


def opened(path: Path, folder: Path) -> Element:
    """Ready to be saved in `folder`."""
    root = ElementTree.parse(path).getroot()
    tileset = root.find("tileset")
    tileset.set("source", reference(path.parent / tileset.get("source"), folder))
    return root


def saved(root: Element, path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    ElementTree.ElementTree(root).write(path, "UTF-8", xml_declaration=True)
    return path


def edited(path: Path, folder: Path, *changes: tuple[str, str]) -> Path:
    text = path.read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    folder.mkdir(exist_ok=True)
    (folder / path.name).write_text(text, "utf-8")
    return folder / path.name


def gids(data: Element) -> list[int]:
    return [int(gid) for gid in data.text.split(",")]


def packed(cells: list[int], compress=bytes) -> str:
    return b64encode(compress(struct.pack(f"<{len(cells)}I", *cells))).decode()


def shift(element: Element, **by: float) -> None:
    for name, amount in by.items():
        element.set(name, str(float(element.get(name, 0)) + amount))


def add_property(owner: Element, name: str, value: str, **fields: str) -> Element:
    group = owner.find("properties")
    return SubElement(
        SubElement(owner, "properties") if group is None else group, "property", name=name, value=value, **fields
    )


def png_header(width: int, height: int) -> bytes:
    chunk = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + chunk + struct.pack(">I", zlib.crc32(chunk)) + b"\0\0\1\0IDAT"


def as_json(node: Element) -> dict:
    """In the shape that Tiled gives a .tmj, .tsj or .tj."""
    table = {name: _json_value(name, value) for name, value in node.items()}
    kinds = {"map": "map", "tileset": "tileset", "template": "template", "layer": "tilelayer"}
    if kind := (kinds | {"objectgroup": "objectgroup", "group": "group"}).get(node.tag):
        table["type"] = kind
    for child in node:
        match child.tag:
            case "properties":
                table["properties"] = [_json_property(it) for it in child]
            case "object" | "tileset" if node.tag == "template":
                table[child.tag] = as_json(child)
            case "layer" | "objectgroup" | "group":
                table.setdefault("layers", []).append(as_json(child))
            case "tileset" | "tile" | "object":
                table.setdefault(f"{child.tag}s", []).append(as_json(child))
            case "data":
                table |= _json_cells(child)
            case "image":
                table |= {"image": child.get("source")} | {
                    f"image{it}": int(child.get(it)) for it in ("width", "height")
                }
            case "ellipse" | "point":
                table[child.tag] = True
            case "polygon" | "polyline":
                pairs = (pair.split(",") for pair in child.get("points").split())
                table[child.tag] = [{"x": float(x), "y": float(y)} for x, y in pairs]
    return table


def _json_value(name: str, value: str) -> object:
    if name in ("infinite", "visible"):
        return value == "1"
    try:
        return value if name in ("name", "version") else int(value) if value.isdigit() else float(value)
    except ValueError:
        return value


def _json_property(entry: Element) -> dict:
    value = entry.get("value", entry.text)
    return {"type": "string"} | entry.attrib | {"value": value == "true" if entry.get("type") == "bool" else value}


def _json_cells(data: Element) -> dict:
    def cells(piece):
        return piece.text if data.get("encoding") == "base64" else gids(piece)

    if chunks := data.findall("chunk"):
        return data.attrib | {"chunks": [as_json(chunk) | {"data": cells(chunk)} for chunk in chunks]}
    return data.attrib | {"data": cells(data)}


def drawn(path: Path, tile_px: int = 64) -> pygame.Surface:
    """As Tiled draws it, so with no light and on nothing."""
    sheet = read_sheet(path)
    picture = pygame.Surface((sheet.width * tile_px, sheet.height * tile_px))
    furnish(picture, sheet.sprites, (), tile_px)
    return picture

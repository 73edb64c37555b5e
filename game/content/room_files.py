"""Rooms from Tiled maps: the rules come from a map's properties, and the picture from its layers."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple, get_args

from msgspec import Struct, ValidationError, structs

from game.content import limits
from game.content.files import BadFile, did_you_mean, quoted
from game.content.tiled.nodes import folded, truth
from game.content.tiled.reader import read_sheet, reporting
from game.content.tiled.sheet import Light, Sheet, Sprite, check_properties
from game.rules import catalogue  # noqa: F401 (defines the effects that a deal may name)
from game.rules.cards import Deal, Room
from game.rules.data import members, read, snake_case
from game.rules.effect import Effect
from game.rules.modifiers import Modifier

ROOM_TILES = 7
PROPERTIES = ("title", "joke", "tags", "effect", "deal", "entrance")

_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u2018\u2019\u00a0", "\"\"'' ")


class RoomMap(NamedTuple):
    room: Room
    sprites: tuple[Sprite, ...]
    """Back to front."""
    lights: tuple[Light, ...]


def read_room(path: Path, folders: Sequence[Path] | None = None) -> RoomMap:
    """For a pack's room, give the pack's folder: nothing else is then read but our own tilesets."""
    return room_from(read_sheet(path, folders))


def room_from(sheet: Sheet) -> RoomMap:
    with reporting(sheet.path):
        if (sheet.width, sheet.height) != (ROOM_TILES, ROOM_TILES):
            size = f"{ROOM_TILES}x{ROOM_TILES} tiles, not {sheet.width}x{sheet.height}"
            raise sheet.refusal(f"a room is {size}; in Tiled, use Map > Resize Map")
        check_properties(str(sheet.path), sheet.properties, PROPERTIES)
        return RoomMap(_room(sheet), sheet.sprites, sheet.lights)


def _room(sheet: Sheet) -> Room:
    entrance = truth(sheet.properties.get("entrance") or "false")
    if entrance is None:
        raise sheet.refusal(f"the 'entrance' property must be true or false, not {quoted(sheet.line('entrance'))}")
    effect, deal = _toml(sheet, "effect"), _toml(sheet, "deal")
    return Room(
        id=sheet.id,
        name=sheet.line("title", required=True),
        joke=sheet.line("joke"),
        tags=tuple(dict.fromkeys(re.findall(r"[^\s,;]+", folded(sheet.line("tags"))))),
        modifiers=_typed(sheet, "effect", [effect] if isinstance(effect, dict) else effect, tuple[Modifier, ...]) or (),
        deal=_typed(sheet, "deal", deal, Deal),
        entrance=entrance,
    )


def _toml(sheet: Sheet, name: str) -> object:
    if not (text := sheet.properties.get(name)):
        return None
    # It holds only names and numbers, so neither letter case nor a word processor's quotes can matter.
    text = text.lower().translate(_STRAIGHT_QUOTES)
    try:
        document = tomllib.loads(f"{name} = {text}")
        if len(document) > 1:
            raise BadFile("holds more than one value")
        return _tidied(document[name], 1)
    except tomllib.TOMLDecodeError as error:
        raise sheet.refusal(f"the '{name}' property is not a TOML value: {error}") from error
    except RecursionError:
        raise sheet.refusal(f"the '{name}' property is nested deeper than the limit of {limits.NESTING}") from None
    except BadFile as error:
        raise sheet.refusal(f"the '{name}' property {error}") from None


def _tidied(value: object, depth: int) -> object:
    if depth > limits.NESTING:
        raise RecursionError
    match value:
        case dict():
            return {folded(key): _tidied(it, depth + 1) for key, it in value.items()}
        case list():
            return [_tidied(it, depth + 1) for it in value]
        case str():
            return folded(value)
        case int() if abs(value) > limits.NUMBER:
            raise BadFile(f"holds a number past the limit of {limits.NUMBER:,}")
    return value


def _typed(sheet: Sheet, name: str, raw: object, kind: Any) -> Any:
    try:
        return None if raw is None else read(raw, kind)
    except ValidationError as error:
        raise sheet.refusal(f"the '{name}' property: {error}{_suggestion(str(error))}") from error


def _suggestion(complaint: str) -> str:
    if unknown := re.search(r"Unknown effect type '(.*?)'", complaint):
        return did_you_mean(unknown[1], (snake_case(kind.__name__) for kind in members(Effect)))
    if unknown := re.search(r"unknown field `(.*?)`|Invalid enum value '(.*?)'", complaint):
        words = {word for kind in (Modifier, Deal, *members(Effect)) for word in _words(kind, bool(unknown[1]))}
        return did_you_mean(unknown[1] or unknown[2] or "", sorted(words))
    return ""


def _words(kind: Any, of_fields: bool) -> Iterator[str]:
    """The names of a type's fields, or else the words that they may hold."""
    if isinstance(kind, type) and issubclass(kind, Struct):
        for field in structs.fields(kind):
            yield from [field.name] * of_fields
            yield from _words(field.type, of_fields)
    elif isinstance(kind, type) and issubclass(kind, Enum):
        yield from () if of_fields else (member.value for member in kind)
    elif isinstance(kind, str):
        yield from () if of_fields else [kind]
    else:
        for part in get_args(kind):
            yield from _words(part, of_fields)

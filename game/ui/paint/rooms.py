"""A room's picture, by the room's name."""

from collections import deque
from collections.abc import Iterator, Sequence

import pygame

from game.content import shipped
from game.content.maps.room_files import ROOM_TILES, RoomMap
from game.content.maps.tiled.sheet import Light
from game.ui.paint.scenery import paint_square
from game.ui.paint.store import pictures
from game.ui.paint.theme import NIGHT, STONE

_QUIET = "#E4DFF0"

_registered: dict[str, RoomMap] = {}


def register(room_map: RoomMap) -> None:
    """Have a pack's room drawn from its map."""
    if _registered.get(room_map.room.id) != room_map:
        _registered[room_map.room.id] = room_map
        pictures.clear()


@pictures.keep
def room_picture(room: str, size: int) -> pygame.Surface:
    return picture_of(_map_of(room), size)


def picture_of(room_map: RoomMap | None, size: int) -> pygame.Surface:
    picture = pygame.Surface((size, size))
    deque(_paint(picture, room_map, picture.get_rect()), maxlen=0)
    return picture


@pictures.keep
def floor_picture(room: str, size: int, master: int) -> pygame.Surface:
    """A room as it lies on the board, quieter than what stands on it. Small ones are shrunk from the `master` size."""
    if size < master:
        return pygame.transform.smoothscale(floor_picture(room, master, master), (size, size))
    picture = picture_of(_map_of(room), size)
    picture.fill(_QUIET, special_flags=pygame.BLEND_RGB_MULT)
    return picture


def paint_room(picture: pygame.Surface, room: str, square: pygame.Rect | None = None) -> Iterator[None]:
    """Paint a room over a square or else the whole picture, in steps. One whose map is gone is bare stone."""
    yield from _paint(picture, _map_of(room), square or picture.get_rect())


def _paint(picture: pygame.Surface, room_map: RoomMap | None, square: pygame.Rect) -> Iterator[None]:
    picture.fill(_ground(room_map.background) if room_map else STONE, square.clip(picture.get_rect()))
    if room_map:
        yield from paint_square(picture, square, room_map.sprites, room_map.lights, ROOM_TILES)


def _ground(background: str) -> pygame.Color:
    colour = pygame.Color(background or NIGHT)
    return pygame.Color(NIGHT).lerp(colour[:3], colour.a / 255)


def lights_of(room: str) -> Sequence[Light]:
    return room_map.lights if (room_map := _map_of(room)) else ()


def _map_of(room: str) -> RoomMap | None:
    return _registered.get(room) or shipped.room_map(room)

"""Laying rooms (Q8, Q24)."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.rules.core.data import Position
from game.rules.core.world import World
from game.rules.quest.dungeon.board import dungeon
from game.rules.quest.dungeon.floor import COLOURS, ENTRANCE, Floor, Link, Tile, beside, opposite
from game.rules.quest.events import DungeonComplete, RoomLaid

RANDOM_LINKS = (Link.PASSAGE,) * 5 + (Link.DOOR,) * 7 + (Link.LOCKED,) * 2 + (Link.HIDDEN,) * 2 + (Link.WALL,) * 4
ARROWS_A_ROOM = 4


def lay_entrance(world: World) -> None:
    board, rooms = dungeon(world), world.box.rooms.values()
    entrance = next(room for room in rooms if room.entrance)
    board.floor = Floor((Tile(ENTRANCE, entrance.id, (Link.PASSAGE, Link.PASSAGE, Link.PASSAGE, Link.PASSAGE)),))
    board.stack = world.shuffled([room.id for room in rooms if not room.entrance])


def lay_room(world: World, at: Position) -> None:
    board = dungeon(world)
    floor = board.floor
    north, east, south, west = (
        floor[other].links[opposite(side)] if (other := beside(at, side)) in floor else world.pick(RANDOM_LINKS)
        for side in range(4)
    )
    marked = world.shuffled(range(COLOURS))[:ARROWS_A_ROOM]
    arrows = tuple(world.roll(4) - 1 if colour in marked else None for colour in range(COLOURS))
    room, board.stack = board.stack[-1], board.stack[:-1]
    floor = floor.with_tile(Tile(at, room, (north, east, south, west), arrows))
    if not board.stack:
        floor = _wall_in(floor)
    elif not floor.unexplored():
        floor = _open_a_door(world, floor)
    board.floor = floor
    world.emit(RoomLaid(at, room))
    if not board.stack:
        world.emit(DungeonComplete())


def _outer_sides(floor: Floor, tile: Tile) -> list[int]:
    return [side for side in range(4) if beside(tile.at, side) not in floor]


def _relink(tile: Tile, sides: Iterable[int], link: Link) -> Tile:
    return replace(tile, links=tuple(link if side in sides else old for side, old in enumerate(tile.links)))


def _wall_in(floor: Floor) -> Floor:
    """The floor with its unexplored exits walled up. The Entrance never changes (Q3): its passages lead nowhere."""
    walled = (
        tile if tile.at == ENTRANCE else _relink(tile, _outer_sides(floor, tile), Link.WALL) for tile in floor.tiles
    )
    return Floor(tuple(walled))


def _open_a_door(world: World, floor: Floor) -> Floor:
    """The floor with a door in the newest outer wall. All rooms are connected, so any outer wall will do."""
    newest = next(tile for tile in reversed(floor.tiles) if _outer_sides(floor, tile))
    return floor.with_tile(_relink(newest, [world.pick(_outer_sides(floor, newest))], Link.DOOR))

"""Laying rooms (Q8, Q24), at random or by an adventure's outline (A1)."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.rules.cardplay.cards import Box, Room
from game.rules.cardplay.modifiers import Stat
from game.rules.core.data import Position
from game.rules.core.world import World
from game.rules.quest.dungeon.board import DoorHint, RoomKind, dungeon
from game.rules.quest.dungeon.floor import COLOURS, ENTRANCE, Floor, Link, Tile, beside, opposite
from game.rules.quest.events import DungeonComplete, RoomLaid

RANDOM_LINKS = (Link.PASSAGE,) * 5 + (Link.DOOR,) * 7 + (Link.LOCKED,) * 2 + (Link.HIDDEN,) * 2 + (Link.WALL,) * 4
_DANGERS = {
    **dict.fromkeys((Stat.MONSTER_LEVEL, Stat.MONSTER_STRENGTH, Stat.MONSTER_DICE), 1),
    **dict.fromkeys((Stat.NO_HELP, Stat.NO_ONE_SHOTS, Stat.GEAR_IGNORED, Stat.LEVEL_IGNORED), 1),
    **dict.fromkeys((Stat.STRENGTH, Stat.DICE, Stat.FLEE), -1),
}
"""The stats that make a room dangerous, each with the sign that does so."""


def lay_entrance(world: World) -> None:
    board, rooms = dungeon(world), world.box.rooms.values()
    entrance = next(room for room in rooms if room.entrance)
    links = drawn_links(world, ENTRANCE) if world.box.adventure else (Link.PASSAGE,) * 4
    board.floor = Floor((Tile(ENTRANCE, entrance.id, links),))
    board.stack = world.shuffled([room.id for room in rooms if not room.entrance])
    deal_hints(world)


def lay_room(world: World, at: Position) -> None:
    board = dungeon(world)
    floor = board.floor
    links = drawn_links(world, at) if world.box.adventure else _random_links(world, at)
    marked = world.shuffled(range(COLOURS))[: world.box.tuning.arrows_a_room]
    arrows = tuple(world.roll(4) - 1 if colour in marked else None for colour in range(COLOURS))
    room = _take_room(world, at)
    floor = floor.with_tile(Tile(at, room, links, arrows))
    if not board.stack:
        floor = _wall_in(floor, ())
    elif not (floor.unexplored() or world.box.adventure):
        floor = _open_a_door(world, floor)
    board.floor = floor
    deal_hints(world)
    world.emit(RoomLaid(at, room))
    if not board.stack or (world.box.adventure and len(floor.tiles) == len(world.box.adventure.places)):
        world.emit(DungeonComplete())


def _random_links(world: World, at: Position) -> tuple[Link, Link, Link, Link]:
    rooms = dungeon(world).floor.by_position
    north, east, south, west = (
        rooms[other].links[opposite(side)] if (other := beside(at, side)) in rooms else world.pick(RANDOM_LINKS)
        for side in range(4)
    )
    return north, east, south, west


def drawn_links(world: World, at: Position) -> tuple[Link, Link, Link, Link]:
    """The links of a place of the adventure's outline, with a wall for each gate that is shut."""
    adventure = world.box.adventure
    assert adventure is not None
    props = zip(adventure.props, dungeon(world).adventure.props, strict=True)
    shut = [set(prop.places) for prop, state in props if prop.kind == "gate" and state.status != "open"]
    north, east, south, west = (
        Link.WALL if {at, beside(at, side)} in shut else link for side, link in enumerate(adventure.outline[at].links)
    )
    return north, east, south, west


def redraw_links(world: World) -> None:
    """Bring the laid rooms' links up to date with the adventure's gates."""
    board = dungeon(world)
    board.floor = Floor(tuple(replace(tile, links=drawn_links(world, tile.at)) for tile in board.floor.tiles))
    deal_hints(world)


def is_complete(world: World) -> bool:
    """Whether no room is left to explore, at least until a gate opens."""
    board = dungeon(world)
    return not board.stack or bool(world.box.adventure and not board.floor.unexplored())


def _fixed_rooms(world: World) -> dict[Position, str]:
    """The rooms that an adventure keeps for places of their own. They wait in the stack, and are dealt to no other."""
    return world.box.adventure.fixed_rooms if world.box.adventure else {}


def _dealable(world: World) -> Iterator[str]:
    """The rooms of the stack that any place may get, the next first."""
    fixed = _fixed_rooms(world).values()
    return (room for room in reversed(dungeon(world).stack) if room not in fixed)


def has_rooms_to_spare(world: World) -> bool:
    """Whether the stack holds a room that is dealt to no place."""
    board = dungeon(world)
    return len(board.stack) > len(board.hints)


def has_a_room_for(world: World, at: Position) -> bool:
    """Whether exploring this place would find a room."""
    return has_rooms_to_spare(world) or at in [hint.at for hint in dungeon(world).hints]


def kind_of(room: Room) -> RoomKind:
    """What a room's back tells of it (Q43)."""
    if any(modifier.amount * _DANGERS.get(modifier.stat, 0) > 0 for modifier in room.modifiers if not modifier.when):
        return "danger"
    if room.deal:
        return "deal"
    return "search" if any(it.stat is Stat.SEARCH and it.amount > 0 for it in room.modifiers) else "nothing"


@lru_cache(maxsize=16)
def _kinds(box: Box) -> dict[str, RoomKind]:
    return {name: kind_of(room) for name, room in box.rooms.items()}


def _undealt(world: World) -> Iterator[str]:
    """The rooms of the stack that no hint stands for, the next first."""
    fixed, kinds = _fixed_rooms(world), _kinds(world.box)
    spoken_for = [hint.kind for hint in dungeon(world).hints if hint.at not in fixed]
    for room in _dealable(world):
        if kinds[room] in spoken_for:
            spoken_for.remove(kinds[room])
        else:
            yield room


def deal_hints(world: World) -> None:
    """Deal each new unexplored place its room, face down. With none left, the other exits become walls."""
    board = dungeon(world)
    if not (world.box.tuning.door_hints and board.stack):
        return
    hinted = {hint.at for hint in board.hints}
    places = [at for at in board.floor.unexplored() if at not in hinted]
    fixed, stock = _fixed_rooms(world), _undealt(world)
    rooms = {at: room for at in places if (room := fixed.get(at) or next(stock, None))}
    board.hints += tuple(DoorHint(at, _kinds(world.box)[room]) for at, room in rooms.items())
    if len(places) > len(rooms):
        board.floor = _wall_in(board.floor, [hint.at for hint in board.hints])


def _take_room(world: World, at: Position) -> str:
    """The next room of the kind that was dealt to this place, or the next that was dealt to none."""
    board = dungeon(world)
    if hint := next((hint for hint in board.hints if hint.at == at), None):
        kinds = _kinds(world.box)
        of_its_kind = (room for room in _dealable(world) if kinds[room] == hint.kind)
        room = _fixed_rooms(world).get(at) or next(of_its_kind)
        board.hints = tuple(other for other in board.hints if other is not hint)
    else:
        room = next(_undealt(world)) if board.hints else board.stack[-1]
    place = len(board.stack) - 1 - board.stack[::-1].index(room)
    board.stack = board.stack[:place] + board.stack[place + 1 :]
    return room


def _outer_sides(floor: Floor, tile: Tile) -> list[int]:
    return [side for side in range(4) if beside(tile.at, side) not in floor]


def _relink(tile: Tile, sides: Iterable[int], link: Link) -> Tile:
    return replace(tile, links=tuple(link if side in sides else old for side, old in enumerate(tile.links)))


def _wall_in(floor: Floor, spared: Collection[Position]) -> Floor:
    """The floor with its unexplored exits walled up. The Entrance never changes (Q3): its passages lead nowhere."""
    dead_ends = set(floor.unexplored()).difference(spared)

    def walled(tile: Tile) -> Tile:
        if tile.at == ENTRANCE or dead_ends.isdisjoint(tile.exits):
            return tile
        return _relink(tile, [side for side in range(4) if beside(tile.at, side) in dead_ends], Link.WALL)

    return Floor(tuple(map(walled, floor.tiles)))


def _open_a_door(world: World, floor: Floor) -> Floor:
    """The floor with a door in the newest outer wall. All rooms are connected, so any outer wall will do."""
    newest = next(tile for tile in reversed(floor.tiles) if _outer_sides(floor, tile))
    return floor.with_tile(_relink(newest, [world.pick(_outer_sides(floor, newest))], Link.DOOR))

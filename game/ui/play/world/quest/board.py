"""The dungeon's rooms, links and arrows."""

import math
from collections.abc import Hashable, Iterator
from functools import cache, lru_cache

from pygame import FRect, Rect, Surface, Vector2

from game.content.maps.room_files import ROOM_TILES
from game.rules.core.data import Position
from game.rules.quest.dungeon.board import RoomKind
from game.rules.quest.dungeon.floor import ENTRANCE, SIDES, Link, Tile, beside
from game.rules.quest.events import RoomLaid
from game.rules.quest.survey import QuestSurvey
from game.rules.view import View
from game.ui.paint import art, light, shapes, sunburst
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import arch, phase, slow_down
from game.ui.paint.rooms import floor_picture, lights_of
from game.ui.paint.shapes import box, path, polygon
from game.ui.paint.theme import DEEP, GOLD, INK, RAISED, SEAT_COLOURS
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.quest.camera import ACTION, PITCH, ROOM, Camera
from game.ui.play.world.quest.survey import survey
from game.ui.play.world.quest.trails import is_wanted_home

_WALL = ROOM / 7
_DOOR = 62
_DOORWAY = 60
"""How far beyond its walls anything of a room reaches."""
DOOR_BURSTS, ROOM_LANDS = 0.25, 0.62
"""How far through the laying of a room its door bursts, and the room lands."""
_HOLLOW = -44
HINT = 88
_CROWNS, _BLAZE = (54, 96), 190
"""The size of the Entrance's crown before and after the Boss can be called, and of the rays behind it then."""
_HINT_SIGNS = {"danger": "icons/eyes", "deal": "icons/deal", "search": "icons/lens"}
_QUERY = path("M23 26q0 -17 17 -17t17 14q0 11 -17 19v8M40 71v0.5", edge="#8B7FD6", width=14)
_ARROW_PLACES = (-58, 58, -94, 94)


def draw(canvas: Canvas, camera: Camera, now: Snapshot, beat: Beat | None) -> None:
    laying = beat if beat and isinstance(beat.event, RoomLaid) else None
    if laying and not laying.revealed:
        now = laying.before
    tiles = in_sight(canvas, camera, now)
    for tile in tiles:
        canvas.border(camera.room(tile.at).inflate(8, 8), INK, 8)
    for tile in tiles:
        _room(canvas, camera, tile, now)
    bursting = _door_opened(laying) if laying and not laying.revealed else None
    for tile in tiles:
        _links(canvas, camera.room(tile.at), tile, now, bursting)
    _crown(canvas, camera.room(ENTRANCE), is_wanted_home(now))
    if laying and bursting:
        _burst_in(canvas, camera, laying, *bursting)


def draw_hollows(canvas: Canvas, camera: Camera, now: Snapshot, beat: Beat | None) -> None:
    """Draw the places in which a room can be found."""
    laying = beat and isinstance(beat.event, RoomLaid) and not beat.revealed
    columns, rows = camera.within(canvas.in_reach)
    for place in unexplored(beat.before if beat and laying else now):
        if place[0] in columns and place[1] in rows:
            canvas.panel(camera.room(place).inflate(_HOLLOW, _HOLLOW), DEEP, 16, RAISED, 4)


def unexplored(now: Snapshot) -> list[Position]:
    return now.survey(_unexplored)


def draw_destinations(canvas: Canvas, camera: Camera, now: Snapshot) -> None:
    """Ring the places that can be gone to. They come and go all together, so they are no part of the floor."""
    for place in now.destinations:
        if canvas.rect.colliderect(room := camera.room(place)):
            if place in survey(now).floor:
                canvas.ring(room.inflate(-2 * _WALL + 12, -2 * _WALL + 12), "#FFE27A", 12, 4)
            else:
                canvas.ring(room.inflate(_HOLLOW, _HOLLOW), GOLD, 16, 4)


def in_sight(canvas: Canvas, camera: Camera, now: Snapshot, margin: float = _DOORWAY) -> list[Tile]:
    columns, rows = camera.within(canvas.in_reach.inflate(2 * margin, 2 * margin))
    return [tile for tile in survey(now).floor.tiles if tile.at[0] in columns and tile.at[1] in rows]


def room_picture(canvas: Canvas, zoom: float, room: str) -> Surface:
    """A room's picture for a canvas that is zoomed by this much."""
    return floor_picture(room, canvas.px(ROOM), canvas.px(ROOM * ACTION / zoom))


def pictures(canvas: Canvas) -> Iterator[Surface]:
    """Make the pictures of what lies between the rooms and over them, for a canvas at one zoom."""
    for link in (Link.DOOR, Link.LOCKED, Link.HIDDEN):
        yield art.picture(f"links/{link}", canvas.px(_DOOR))
    for upright in (False, True):
        yield canvas.drawing(_bridge(upright), (84, 84))
    yield from hint_pictures(canvas, HINT)
    for size in _CROWNS:
        yield art.cutout("icons/crown", canvas.px(size))
    yield sunburst.still(GOLD, canvas.px(_BLAZE))


def draw_flames(canvas: Canvas, room: FRect, tile: Tile, clock: float) -> None:
    left, top, width, _height = room
    side, clock = width / ROOM_TILES, clock + tile.at[0] * 0.9 + tile.at[1] * 2.3
    for index, ((x, y, across, down), colour) in enumerate(lights_of(tile.room)):
        at = left + (x + across / 2) * side, top + (y + down / 2) * side
        light.flicker(canvas, at, min(across, down, 2.5) * side, colour, clock + 1.7 * index)


def draw_hint(canvas: Canvas, at: Vector2, size: float, kind: RoomKind) -> FRect:
    """Draw the sign of what can be heard behind a door."""
    return canvas.blit(_hint(canvas, size, kind), at)


def hint_pictures(canvas: Canvas, size: float) -> Iterator[Surface]:
    return (_hint(canvas, size, kind) for kind in (*_HINT_SIGNS, "nothing"))


def _hint(canvas: Canvas, size: float, kind: str) -> Surface:
    if sign := _HINT_SIGNS.get(kind):
        return art.picture(sign, canvas.px(size))
    return shapes.cached(_QUERY, (80, 80), canvas.scale * size / 80)


def looks(now: Snapshot) -> object:
    """All that `draw` takes from a snapshot, besides its `marks`. Most events change none of it."""
    dungeon = survey(now)
    return dungeon.floor.tiles, dungeon.rooms_left, is_wanted_home(now)


@lru_cache(maxsize=1)
def marks(now: Snapshot, scale: float) -> dict[Hashable, Rect]:
    """What comes and goes within a room's walls, each with the pixels there, counted from the Entrance's middle."""
    dungeon, side = survey(now), round((ROOM - _WALL * 1.6) * scale)
    piles = [tile.at for tile in dungeon.floor.tiles if dungeon.piles_at(tile.at)]
    return {
        (kind, at): Rect(0, 0, side, side).move_to(center=Vector2(at) * PITCH * scale)
        for kind, places in enumerate((piles, _occupied(now)))
        for at in places
        if at
    }


def _occupied(now: Snapshot) -> set[Position | None]:
    return now.survey(_places_of_pieces)


def _unexplored(view: View) -> list[Position]:
    return [*QuestSurvey(view).unexplored()]


def _places_of_pieces(view: View) -> set[Position | None]:
    return {monster.at for monster in view.monsters} | {hero.at for hero in view.heroes}


def _crown(canvas: Canvas, entrance: FRect, wanted: bool) -> None:
    """Draw the crown that marks where the Boss is called. It blazes once that can be done."""
    at = Vector2(entrance.topleft) + Vector2(40, 36)
    if wanted:
        canvas.panel(entrance.inflate(10, 10), "none", 14, GOLD, 12)
        canvas.blit(sunburst.still(GOLD, canvas.px(_BLAZE)), at)
    canvas.blit(art.cutout("icons/crown", canvas.px(_CROWNS[wanted])), at)


def _door_opened(beat: Beat) -> tuple[Position, Position]:
    """The explorer's room, and the new one."""
    assert isinstance(beat.event, RoomLaid)
    return survey(beat.before).position(beat.before.view.active), beat.event.at


def _burst_in(canvas: Canvas, camera: Camera, beat: Beat, start: Position, end: Position) -> None:
    """Draw the door rattling and flying off its hinges, and light flooding the room behind it."""
    falling, room = phase(beat.progress, DOOR_BURSTS, ROOM_LANDS), camera.room(end)
    if falling:
        canvas.panel(room, DEEP, 8, width=0)
        picture = room_picture(canvas, camera.detail, survey(beat.after).floor[end].room)
        way_in = Vector2(room.center) - camera.room(start).center
        with canvas.within(room.move(-way_in * (1 - slow_down(falling))).clip(room)):
            canvas.blit(picture, room.center)
    link = survey(beat.before).floor.link(start, end)
    if link not in (None, Link.PASSAGE):
        doorway = Vector2(room.center).lerp(camera.room(start).center, 0.5)
        strain = phase(beat.progress, 0, DOOR_BURSTS)
        canvas.blit(
            art.picture(f"links/{link}", canvas.px(_DOOR)),
            doorway.lerp(room.center, slow_down(falling)) - (0, 90 * arch(falling)),
            zoom=1 + 0.35 * strain + 0.5 * falling,
            tilt=12 * math.sin(strain * 22) + 400 * falling,
            opacity=1 - falling**3,
        )


def _room(canvas: Canvas, camera: Camera, tile: Tile, now: Snapshot) -> None:
    rect = camera.room(tile.at)
    canvas.blit(room_picture(canvas, camera.detail, tile.room), rect.center)
    if tile.at in _occupied(now):  # Its furniture steps back behind whoever stands there.
        canvas.panel(rect.inflate(-2 * _WALL, -2 * _WALL), DEEP, 4, width=0, opacity=0.36)
    for mark in range(tile.finds):
        canvas.picture("icons/rubble", (rect.x + 54 + 26 * mark, rect.y + 54), 40)
    if survey(now).piles_at(tile.at):
        canvas.picture("icons/sack", (rect.right - 58, rect.y + 58), 54)


def _links(
    canvas: Canvas, rect: FRect, tile: Tile, now: Snapshot, bursting: tuple[Position, Position] | None = None
) -> None:
    for side, link in enumerate(tile.links):
        other = beside(tile.at, side)
        if link is Link.WALL or (other in survey(now).floor and other < tile.at):  # The neighbour draws it.
            continue
        middle = Vector2(rect.center) + Vector2(SIDES[side]) * PITCH / 2
        draw_link(canvas, middle, side, Link.PASSAGE if bursting and {tile.at, other} == {*bursting} else link)
        caved_in = tile.at == ENTRANCE and other not in survey(now).floor and not survey(now).rooms_left
        if caved_in and link is Link.PASSAGE:
            canvas.picture("icons/rubble", middle, _DOOR)


def draw_link(canvas: Canvas, at: Vector2, side: int, link: Link) -> None:
    if link is not Link.HIDDEN:
        canvas.shape(_bridge(upright=side % 2 == 0), (84, 84), at)
    if link is not Link.PASSAGE:
        canvas.picture(f"links/{link}", at, _DOOR)


def draw_arrows(canvas: Canvas, room: FRect, tile: Tile, palette: tuple[int, ...], only: int | None = None) -> None:
    """Draw a room's arrows on the walls beside their exits, each with its emblem. One colour alone is drawn larger."""
    grown = 1 if only is None else 1.5
    lens = canvas.zoomed(grown)
    for side in range(4):
        colours = [colour for colour, way in enumerate(tile.arrows) if way == side and only in (None, colour)]
        out = Vector2(SIDES[side])
        for colour, along in zip(colours, _ARROW_PLACES, strict=False):
            at = Vector2(room.center) + out * (ROOM - _WALL) / 2 + out.rotate(90) * along
            lens.shape(_arrow(side, palette[colour]), (44, 44), at / grown)
            lens.picture(art.emblem(palette[colour]), at / grown - out * 3, 19, INK)


@cache
def _arrow(side: int, colour: int) -> str:
    outline = polygon([(22, 2), (40, 19), (35, 19), (35, 38), (9, 38), (9, 19), (4, 19)])
    return f'<g transform="rotate({90 * side} 22 22)">{path(outline, SEAT_COLOURS[colour], width=3)}</g>'


@cache
def _bridge(upright: bool) -> str:
    body = path(box(5, 14, 74, 56, 0), "#D9BFA0", width=0)
    body += path("M5 42H79M30 14V42M55 14V42M18 42V70M43 42V70M67 42V70", edge="#A98F82", width=2)
    body += "".join(path(box(3, y, 78, 10, 3), "#B3A6C4", width=3) for y in (8, 66))
    return f'<g transform="rotate({90 * upright} 42 42)">{body}</g>'

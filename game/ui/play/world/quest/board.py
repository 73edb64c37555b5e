"""The dungeon's rooms, links and arrows."""

import math
from functools import cache

from pygame import FRect, Vector2

from game.rules.core.data import Position
from game.rules.quest.dungeon.floor import ENTRANCE, SIDES, Link, Tile, beside
from game.rules.quest.events import RoomLaid
from game.ui.paint import art, shapes, sunburst
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import arch, phase, slow_down
from game.ui.paint.rooms import room_picture
from game.ui.paint.shapes import box, line, path, polygon
from game.ui.paint.theme import DEEP, GOLD, INK, SEAT_COLOURS
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.quest.camera import PITCH, ROOM, Camera
from game.ui.play.world.quest.survey import survey
from game.ui.play.world.quest.trails import is_wanted_home

_WALL = ROOM / 7
_DOOR = 62
DOOR_BURSTS, ROOM_LANDS = 0.25, 0.62
"""How far through the laying of a room its door bursts, and the room lands."""
_HINT_SIGNS = {"danger": "icons/skull", "deal": "icons/deal", "search": "icons/lens"}
_ARROW_PLACES = (-58, 58, -94, 94)


def draw(canvas: Canvas, camera: Camera, now: Snapshot, beat: Beat | None) -> None:
    laying = beat if beat and isinstance(beat.event, RoomLaid) else None
    if laying and not laying.revealed:
        now = laying.before
    in_sight = FRect([length / camera.detail for length in camera.stage]).inflate(PITCH / 2, PITCH / 2)
    tiles = [tile for tile in survey(now).floor.tiles if in_sight.colliderect(camera.room(tile.at))]
    for place in survey(now).unexplored():
        sign = _HINT_SIGNS.get(survey(now).hints.get(place, "nothing"))
        canvas.shape(_unexplored(place in now.destinations, not sign), (ROOM, ROOM), camera.room(place).center)
        if sign:
            canvas.picture(sign, camera.room(place).center, 88)
    for tile in tiles:
        canvas.border(camera.room(tile.at).inflate(8, 8), INK, 8)
    for tile in tiles:
        _room(canvas, camera.room(tile.at), tile, now)
    bursting = _door_opened(laying) if laying and not laying.revealed else None
    for tile in tiles:
        _links(canvas, camera.room(tile.at), tile, now, bursting)
    _crown(canvas, camera.room(ENTRANCE), is_wanted_home(now))
    if laying and bursting:
        _burst_in(canvas, camera, laying, *bursting)


def looks(now: Snapshot) -> object:
    """All that `draw` takes from a snapshot. Most events change none of it."""
    dungeon = survey(now)
    chooser = now.view.heroes[now.seat].at if now.destinations else None
    piles = [bool(dungeon.piles_at(tile.at)) for tile in dungeon.floor.tiles]
    return dungeon.floor.tiles, dungeon.hints, dungeon.rooms_left, piles, now.destinations, chooser, is_wanted_home(now)


def _crown(canvas: Canvas, entrance: FRect, wanted: bool) -> None:
    """Draw the crown that marks where the Boss is called. It blazes once that can be done."""
    at = Vector2(entrance.topleft) + Vector2(40, 36)
    if wanted:
        canvas.panel(entrance.inflate(10, 10), "none", 14, GOLD, 12)
        canvas.blit(sunburst.still(GOLD, canvas.px(190)), at)
    canvas.blit(art.cutout("icons/crown", canvas.px(96 if wanted else 54)), at)


def _door_opened(beat: Beat) -> tuple[Position, Position]:
    """The explorer's room, and the new one."""
    assert isinstance(beat.event, RoomLaid)
    return survey(beat.before).position(beat.before.view.active), beat.event.at


def _burst_in(canvas: Canvas, camera: Camera, beat: Beat, start: Position, end: Position) -> None:
    """Draw the door rattling and flying off its hinges, and the room dropping in behind it."""
    falling, room = phase(beat.progress, DOOR_BURSTS, ROOM_LANDS), camera.room(end)
    if falling:
        canvas.panel(room, DEEP, 8, width=0)
        picture = room_picture(survey(beat.after).floor[end].room, canvas.px(ROOM)).convert_alpha()
        height = 1 - falling**2
        at = room.centerx, room.centery - 90 * height
        canvas.blit(picture, at, opacity=falling * 3, zoom=1 + 0.6 * height, tilt=8 * height)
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


def _room(canvas: Canvas, rect: FRect, tile: Tile, now: Snapshot) -> None:
    reachable = tile.at in now.destinations
    lit = reachable or tile.at == now.view.heroes[now.seat].at or (tile.at == ENTRANCE and is_wanted_home(now))
    dimmed = bool(now.destinations) and not lit
    canvas.blit(room_picture(tile.room, canvas.px(ROOM), dimmed), rect.center)
    if reachable:
        canvas.panel(rect.inflate(-2 * _WALL + 12, -2 * _WALL + 12), "none", 12, "#FFE27A", 6)
    for mark in range(tile.finds):
        canvas.picture("icons/rubble", (rect.x + 54 + 26 * mark, rect.y + 54), 40)
    if survey(now).piles_at(tile.at):
        canvas.picture("icons/sack", (rect.right - 58, rect.y + 58), 54)


def _links(canvas: Canvas, rect: FRect, tile: Tile, now: Snapshot, bursting: tuple[Position, Position] | None) -> None:
    for side, link in enumerate(tile.links):
        other = beside(tile.at, side)
        drawn_by_neighbour = other in survey(now).floor and other < tile.at
        if link is Link.WALL or drawn_by_neighbour:
            continue
        middle = Vector2(rect.center) + Vector2(SIDES[side]) * PITCH / 2
        if link is not Link.HIDDEN:
            canvas.shape(_bridge(upright=side % 2 == 0), (84, 84), middle)
        if (tile.at, other) == bursting:
            continue
        if link is not Link.PASSAGE:
            canvas.picture(f"links/{link}", middle, _DOOR)
        elif tile.at == ENTRANCE and other not in survey(now).floor and not survey(now).rooms_left:
            canvas.picture("icons/rubble", middle, _DOOR)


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


@cache
def _unexplored(reachable: bool, unsigned: bool) -> str:
    near, far = 22, ROOM - 22
    marks = [(near + 14 + step * 29, near + 31 + step * 29) for step in range(6)]
    dashes = "".join(
        line([(start, edge), (end, edge)]) + line([(edge, start), (edge, end)])
        for edge in (near, far)
        for start, end in marks
    )
    hollow = path(shapes.box(near, near, far - near, far - near, 16), DEEP, width=0)
    query = path(
        "M103 104q0 -17 17 -17t17 14q0 11 -17 19v8M120 149v0.5", edge=GOLD if reachable else "#8B7FD6", width=14
    )
    return hollow + query * unsigned + path(dashes, edge=GOLD if reachable else "#5B4FA3", width=5)

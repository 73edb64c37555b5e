"""What an adventure's floor has besides Quest's: its ground and scenery, the rooms to come, its light and its water."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from random import Random

import pygame
from pygame import FRect, Surface, Vector2

from game.rules.quest.adventure.design import Adventure, Site
from game.rules.quest.adventure.events import WaterRose
from game.rules.quest.dungeon.floor import SIDES, Link, beside
from game.ui.paint import art, decor
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import phase, smooth
from game.ui.paint.shapes import box, path, polygon
from game.ui.paint.store import pictures
from game.ui.paint.theme import DEEP, INK, mix
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.adventure.sights import sights
from game.ui.play.world.quest import board
from game.ui.play.world.quest.camera import PITCH, ROOM, Camera
from game.ui.play.world.quest.survey import survey

_UNLIT = "#77718F"
_SCENERY, _SCENERY_SHARE, _SURROUNDS = 176, 0.42, 3
_LINK, _FAINT = 84, 0.7
_CREST = PITCH / 4
_RISEN = 0.85
"""How far through a flood's beat the water has filled its rooms."""


def looks(now: Snapshot) -> object:
    """All that is painted here of a snapshot, besides its rooms."""
    return [it.status for it in sights(now).props.values() if it.kind in ("gate", "water")], _threatened(now)


def draw_under(canvas: Canvas, camera: Camera, now: Snapshot) -> None:
    """Draw the scenery, and the rooms that are not explored yet with their links."""
    adventure, floor, reach = sights(now).adventure, survey(now).floor, canvas.in_reach.inflate(_LINK, _LINK)
    for at, name, offset in _scenery(adventure):
        if reach.colliderect(room := camera.room(at)):
            canvas.picture(name, room.center + offset, _SCENERY)
    unseen = [it for at, it in sights(now).places.items() if at not in floor and reach.colliderect(camera.room(at))]
    for place in unseen:
        canvas.blit(_unexplored(canvas, camera.detail, adventure, place.at), camera.room(place.at).center)
    for place in unseen:
        for side, link in enumerate(place.links):
            if link is not Link.WALL and (other := beside(place.at, side)) not in floor and other > place.at:
                middle = camera.room(place.at).center + Vector2(SIDES[side]) * PITCH / 2
                canvas.blit(_faint_link(side % 2, link, canvas.scale), middle)


def draw_over(canvas: Canvas, camera: Camera, now: Snapshot, beat: Beat | None) -> None:
    """Cast the look's light on the explored rooms, and lay the water over all."""
    light, reach = decor.HUES[sights(now).adventure.look].light, canvas.in_reach
    for tile in board.in_sight(canvas, camera, now, margin=0):
        canvas.tint(camera.room(tile.at), light)
    for at, depth in _depths(now, beat).items():
        if reach.colliderect(room := camera.room(at).inflate(PITCH - ROOM, PITCH - ROOM)):
            with canvas.within(room.move(0, room.height * (1 - depth)).clip(room)):
                canvas.picture("props/water", room.center, PITCH)
    for at in _threatened(now):
        if reach.colliderect(room := camera.room(at)):
            with canvas.within(room):
                canvas.blit(art.picture("props/wave", canvas.px(PITCH)), (room.centerx, room.bottom - 34), "midtop")


def draw_crests(canvas: Canvas, camera: Camera, now: Snapshot, beat: Beat | None, clock: float) -> None:
    """Draw the waves that roll along the top of the water."""
    depths = _depths(now, beat)
    for at, depth in depths.items():
        room = camera.room(at).inflate(PITCH - ROOM, PITCH - ROOM)
        if (depth < 1 or beside(at, 0) not in depths) and canvas.rect.colliderect(room):
            top = room.bottom - depth * room.height - _CREST / 2
            draw_wave(canvas, FRect(room.x, top, room.width, _CREST), PITCH, clock * (30 if depth == 1 else 240))


def draw_wave(canvas: Canvas, strip: FRect, length: float, drift: float) -> None:
    wave = art.picture("props/wave", canvas.px(length))
    with canvas.within(strip):
        for lap in range(-1, int(strip.width / length) + 1):
            canvas.blit(wave, (strip.x + drift % length + lap * wave.width / canvas.scale, strip.y), "topleft")


def pictures_of(canvas: Canvas, zoom: float, adventure: Adventure) -> Iterator[Surface]:
    """Make the floor's pictures, for a canvas that is zoomed by this much."""
    for at in adventure.outline:
        if any(at):
            yield _unexplored(canvas, zoom, adventure, at)
    for name in {name for _at, name, _offset in _scenery(adventure)}:
        yield art.picture(name, canvas.px(_SCENERY))
    for name in ("water", "wave") * any(it.kind == "water" for it in adventure.props):
        yield art.picture(f"props/{name}", canvas.px(PITCH))


def _depths(now: Snapshot, beat: Beat | None) -> dict[Site, float]:
    """How full each flooded room is. Rising water fills the lowest first."""
    depths = dict.fromkeys(sights(now).flooded, 1.0)
    if beat and isinstance(beat.event, WaterRose):
        places = set(sights(now).adventure.by_id[beat.event.prop].places) - sights(beat.before).flooded
        rows = [y for _x, y in places] or [0]
        level = smooth(phase(beat.progress, 0.1, _RISEN)) * (max(rows) - min(rows) + 1)
        depths |= {at: min(1, level - (max(rows) - at[1])) for at in places}
    return {at: depth for at, depth in depths.items() if depth > 0}


def _threatened(now: Snapshot) -> list[Site]:
    """The places that water is still to reach."""
    waters = (it.prop for it in sights(now).props.values() if it.kind == "water" and it.status == "waiting")
    return sorted({at for water in waters for at in water.places} - sights(now).flooded)


def _scenery(adventure: Adventure) -> list[tuple[Site, str, Vector2]]:
    return _scattered(tuple(adventure.outline), decor.scenery(adventure))


@lru_cache(maxsize=2)
def _scattered(outline: tuple[Site, ...], names: tuple[str, ...]) -> list[tuple[Site, str, Vector2]]:
    """What stands round an outline, and how far from the middle of its place. It is the same in every game."""
    rng = Random(len(outline))
    spans = (range(min(along) - _SURROUNDS, max(along) + _SURROUNDS + 1) for along in zip(*outline, strict=True))
    free = [(x, y) for x, y in product(*spans) if (x, y) not in outline and rng.random() < _SCENERY_SHARE]
    return [(at, rng.choice(names), Vector2(rng.uniform(-20, 20), rng.uniform(-20, 20))) for at in free]


def _unexplored(canvas: Canvas, zoom: float, adventure: Adventure, at: Site) -> Surface:
    if room := adventure.fixed_rooms.get(at):
        return _unlit(board.room_picture(canvas, zoom, room))
    return _back(decor.HUES[adventure.look].back, canvas.px(ROOM))


@pictures.keep
def _unlit(room: Surface) -> Surface:
    dim = room.copy()
    dim.fill(_UNLIT, special_flags=pygame.BLEND_RGB_MULT)
    return dim


@pictures.keep
def _back(colour: str, side: int) -> Surface:
    """The back of a room's tile."""
    canvas = Canvas(Surface((side, side)), side / ROOM)
    canvas.surface.fill(INK)
    dark = mix(colour, DEEP, 0.3)
    body = path(box(4, 4, 232, 232, 14), colour, width=0) + path(box(22, 22, 196, 196, 10), dark, width=0)
    body += path(polygon([(120, 44), (196, 120), (120, 196), (44, 120)]), edge=colour, width=5)
    canvas.shape(body, (ROOM, ROOM), canvas.rect.center)
    return canvas.surface


@pictures.keep
def _faint_link(side: int, link: Link, scale: float) -> Surface:
    film, faint = Canvas.blank((_LINK, _LINK), scale), Canvas.blank((_LINK, _LINK), scale)
    board.draw_link(film, Vector2(film.rect.center), side, link)
    faint.blit(film.surface, faint.rect.center, zoom=0.8, opacity=_FAINT)
    return faint.surface

"""A room from close by, as the setting of a fight."""

from collections.abc import Iterator

import pygame
from pygame import FRect, Vector2

from game.content.maps.room_files import ROOM_TILES
from game.rules.core.data import Position
from game.rules.quest.dungeon.floor import SIDES, Link, beside
from game.ui.paint import art, light, standees
from game.ui.paint.canvas import Canvas
from game.ui.paint.rooms import floor_picture, paint_room
from game.ui.paint.theme import DEEP
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.fight.arena import Arena, room_in_close_up
from game.ui.play.world.frame import Frame
from game.ui.play.world.quest import board
from game.ui.play.world.quest.camera import ACTION, PITCH, ROOM
from game.ui.play.world.quest.survey import survey

_NEXT_DOOR = "#6F6596"
_THRESHOLD = "#4A3F5E"
_LOOMING = 440


def paint(canvas: Canvas, now: Snapshot, at: Position) -> Iterator[None]:
    """Paint the room with its doors, and its neighbours out of focus."""
    floor, room = survey(now).floor, room_in_close_up(canvas.rect)
    zoom, master = room.width / ROOM, canvas.px(ROOM * ACTION)
    canvas.surface.fill(DEEP)
    yield from paint_room(canvas.surface, floor[at].room, canvas.pixels(room))
    for side in (1, 3):
        if beside(at, side) in floor:
            place = canvas.pixels(room.move(Vector2(SIDES[side]) * PITCH * zoom))
            _out_of_focus(canvas.surface, floor_picture(floor[beside(at, side)].room, master, master), place)
            yield
    for side, link in enumerate(floor[at].links):
        if link is not Link.WALL:
            _draw_doorway(canvas, room, side, link)
            yield
    yield from light.vignette(canvas, "#C4BBDA", 0.4)


def _draw_doorway(canvas: Canvas, room: FRect, side: int, link: Link) -> None:
    """Draw a gap in the wall, with its door if it has one."""
    wall = room.width / ROOM_TILES
    gap = FRect((0, 0), (wall, 1.3 * wall) if side % 2 else (1.3 * wall, wall))
    gap.center = room.center + Vector2(SIDES[side]) * (room.width - wall) / 2
    canvas.panel(gap, _THRESHOLD, 10, width=6)
    if link is not Link.PASSAGE:
        canvas.picture(f"links/{link}", gap.center, wall * 1.15)


def _out_of_focus(screen: pygame.Surface, picture: pygame.Surface, place: pygame.Rect) -> None:
    if seen := place.clip(screen.get_rect()):
        part = pygame.Rect([length * picture.width // place.width for length in seen.move(-place.x, -place.y)])
        dim = picture.subsurface(part.clip(picture.get_rect())).copy()
        dim.fill(_NEXT_DOOR, special_flags=pygame.BLEND_RGB_MULT)
        screen.blit(pygame.transform.smoothscale(dim, seen.size), seen)


def draw_life(frame: Frame, arena: Arena, at: Position) -> None:
    """Draw the flames and, in the Last Stand, the Boss that waits and the allies who look on."""
    canvas, now, dungeon = frame.canvas, frame.now, survey(frame.now)
    if at in dungeon.floor:
        board.draw_flames(canvas, room_in_close_up(canvas.rect), dungeon.floor[at], frame.clock)
    if not (dungeon.last_stand and dungeon.boss):
        return
    battle = now.view.battle
    if not (battle and battle.boss):
        shadow = art.shadow(art.card_art(dungeon.boss), canvas.px(_LOOMING * arena.fit))
        canvas.blit(shadow, (arena.stage.centerx + 470 * arena.fit, arena.floor - 110 * arena.fit), "midbottom")
    stances = arena.heroes(len(now.players) + 1)[1:]  # Each keeps one place from duel to duel.
    for seat, (feet, size) in sorted(enumerate(stances), key=lambda it: it[1].feet.y):
        if not now.view.heroes[seat].alive or (battle and seat == battle.fighter):
            continue
        standees.draw(canvas, now.hero_art(seat), now.palette[seat], feet, size, kit=now.kit(seat))
        if seat in dungeon.last_stand.lost:
            canvas.blit(art.cutout("icons/heart_lost", canvas.px(56)), feet - (0, size * 1.1))

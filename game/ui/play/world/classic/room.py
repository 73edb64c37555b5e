"""Classic's room: its furniture, its door, and how the door is kicked in."""

import math
from collections import deque
from collections.abc import Iterator

from pygame import BLEND_RGBA_MIN, FRect, Surface, Vector2

from game.ui.paint import art, sunburst
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import arch, phase, slow_down
from game.ui.paint.shapes import path, polygon
from game.ui.paint.store import pictures
from game.ui.paint.theme import CREAM, GOLD, INK, WHITE, WOOD, shade
from game.ui.play.world.classic.chamber import Chamber, flagstones, prop
from game.ui.play.world.fight.arena import room_in_close_up
from game.ui.play.world.layout import Layout

_FULL_STAGE = (1200, 700)
_WALL_SHARE = 0.66
"""How far down the stage the wall meets the floor."""
_LEAN = 1.15
"""How much closer the camera stands in a fight."""
_LEAF = 140 / 256
"""The door's width in the drawing of its frame."""
_SHELF = Vector2(560, -236)
_PROPS = (
    ("banner", -910, -190, 170),
    ("banner", 910, -190, 170),
    ("pot", -905, 60, 130),
    ("skull", 310, 30, 62),
    ("anvil", 905, 64, 130),
)
_CARPET = path(polygon([(172, 3), (428, 3), (596, 640), (4, 640)]), "#8E2338", width=6) + path(
    "M190 6L36 640M410 6L564 640", edge="#D9A23A", width=6
)


def chamber_of(layout: Layout) -> Chamber:
    stage = layout.stage
    zoom = round(min(stage.width / _FULL_STAGE[0], stage.height / _FULL_STAGE[1]), 2)
    return Chamber(Vector2(stage.centerx, round(stage.y + stage.height * _WALL_SHARE)), zoom)


def fought_in(screen: FRect) -> FRect:
    """The part of the room that the camera moves in on."""
    return room_in_close_up(screen).scale_by(1 / _LEAN)


def from_close_by(layout: Layout) -> Chamber:
    (origin, zoom, _torch), middle = chamber_of(layout), Vector2(fought_in(layout.screen).center)
    return Chamber(middle + (origin - middle) * _LEAN, zoom * _LEAN)


def doorway(chamber: Chamber) -> FRect:
    return chamber.gate.scale_by(_LEAF, 0.84).move_to(bottom=chamber.origin.y)


def shelf(chamber: Chamber, side: int) -> Vector2:
    """The middle of the top of a deck's shelf."""
    return chamber.at(side * _SHELF.x, _SHELF.y)


def paint(canvas: Canvas, chamber: Chamber, tint: str) -> Iterator[None]:
    """Paint the room with its doorway empty, a step at a time."""
    yield from chamber.paint(canvas, flagstones("granite"))
    canvas.zoomed(chamber.zoom).shape(_CARPET, (600, 640), chamber.origin / chamber.zoom, "midtop")
    for name, x, y, size in _PROPS:
        yield
        chamber.put(canvas, prop(name), x, y, size)
    canvas.picture("links/gate_frame", chamber.gate.center, chamber.gate.width)
    yield
    yield from chamber.light_up(canvas, tint)


@pictures.keep
def picture(size: tuple[int, int], scale: float, origin: tuple[float, float], zoom: float) -> Surface:
    """The room as it is seen between fights, with the shelves for the decks."""
    canvas, chamber = Canvas(Surface(size), scale), Chamber(Vector2(origin), zoom)
    deque(paint(canvas, chamber, "#E6DFF4"), maxlen=0)
    for x in (-_SHELF.x, _SHELF.x):
        for bracket in (-110, 110):
            canvas.panel(chamber.area(x + bracket, _SHELF.y + 58, 26, 48), shade(shade(WOOD)), 8)
        canvas.panel(chamber.area(x, _SHELF.y + 24, 340, 26), shade(WOOD), 8)
    return canvas.surface


def draw_door(canvas: Canvas, chamber: Chamber, shut: float, lit: bool) -> None:
    """Draw the door, which swings shut for each turn. It is `lit` while it waits to be kicked."""
    gate, px = chamber.gate, canvas.px(chamber.gate.width)
    if shut < 1:
        canvas.blit(_leaf(px), (doorway(chamber).x - 4, gate.centery), "midleft", turn=shut)
    else:
        canvas.blit(_lit_leaf(px) if lit else _leaf(px), gate.center)


def draw_light(canvas: Canvas, chamber: Chamber, colour: str) -> None:
    """Fill the doorway with light."""
    canvas.blit(_light(canvas.px(chamber.gate.width), colour), chamber.gate.center)


def draw_bursting(canvas: Canvas, chamber: Chamber, strain: float, flown: float) -> None:
    """Draw the door rattling, and then flying off its hinges in two halves."""
    gate = chamber.gate
    leaf = _leaf(canvas.px(gate.width))
    if not flown:
        canvas.blit(leaf, (gate.centerx + 5 * strain * math.sin(strain * 30), gate.centery))
        return
    for side in (-1, 1) if flown < 1 else ():
        half = leaf.subsurface(leaf.width // 2 * (side > 0), 0, leaf.width // 2, leaf.height)
        way = Vector2(side * (gate.width * _LEAF / 4 + 900 * slow_down(flown)), 500 * flown**2 - 260 * arch(flown))
        canvas.blit(half, gate.center + way, tilt=-side * 200 * flown, opacity=1 - phase(flown, 0.75, 1))


@pictures.keep
def _leaf(size: int) -> Surface:
    whole = art.picture("links/gate_leaf", size)
    return whole.subsurface(whole.get_rect().scale_by(_LEAF + 0.02, 1)).copy()


@pictures.keep
def _light(size: int, colour: str) -> Surface:
    light, rays = art.silhouette(_leaf(size), colour), sunburst.still(CREAM, round(size * 1.2))
    light.blit(rays, rays.get_rect(center=(light.width / 2, size * 0.62)))
    light.blit(art.silhouette(_leaf(size), WHITE), special_flags=BLEND_RGBA_MIN)
    return light


@pictures.keep
def _lit_leaf(size: int) -> Surface:
    return art.rimmed(art.rimmed(_leaf(size), GOLD, size / 70), INK, size / 160)

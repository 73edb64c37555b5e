"""Heroes on round bases and monsters on square ones."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.ui.paint import art, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.shapes import box, oval, path, rasterise
from game.ui.paint.store import pictures
from game.ui.paint.theme import INK, SEAT_COLOURS, STONE

_FRAME = (140, 150)
_FEET = Vector2(70, 124)
"""A standee's picture and where in it the figure stands, in hundredths of the figure's height."""


class Kit(NamedTuple):
    """What a pawn shows of its hero."""

    gear: tuple[tuple[str, str], ...] = ()
    """Each thing that is worn or held: its place among `_GEAR_PLACES`, and its picture."""
    pins: tuple[str, ...] = ()
    """The pictures of the hero's pins, one for each race and class."""


BARE = Kit()
_GEAR_PLACES = {
    "feet": (0, -6, 28),
    "body": (0, -25, 32),
    "head": (0, -92, 46),
    "other hand": (-40, -34, 44),
    "hand": (38, -34, 52),
}
"""The middle of each place from the feet, and the size of what is there. They are drawn in this order."""
_PIN_PLACES = ((-43, 4), (43, 4), (-54, -16), (54, -12))
_BASE = 46
"""The height of the strip at the foot of the frame that holds the base."""
_BREATH = 0.012
"""How much of its height a figure rises and sinks by."""


@pictures.keep
def standee(name: str, colour: int | None, size: int, kit: Kit) -> pygame.Surface:
    if size < art.FIGURE:  # Shrinking one is far quicker than drawing each.
        small = [max(1, round(length * size / 100)) for length in _FRAME]
        return pygame.transform.smoothscale(standee(name, colour, art.FIGURE, kit), small)
    canvas = Canvas.blank(_FRAME, size / 100)
    canvas.blit(_base(colour, name.startswith("heroes/"), size), canvas.rect.midbottom, "midbottom")
    canvas.blit(art.cutout(name, size), _FEET + Vector2(0, 5), "midbottom")
    worn = dict(kit.gear)
    for place, (x, y, side_length) in _GEAR_PLACES.items():
        if place in worn:
            canvas.blit(art.cutout(worn[place], canvas.px(side_length)), _FEET + Vector2(x, y))
    for pin, offset in zip(kit.pins, _PIN_PLACES, strict=False):
        canvas.picture(pin, _FEET + offset, 26)
    if colour is not None:
        canvas.shape(path(oval(12, 12, 10.5), SEAT_COLOURS[colour], width=2.5), (24, 24), _FEET + Vector2(0, 12))
        canvas.picture(art.emblem(colour), _FEET + Vector2(0, 12), 16, INK)
    return canvas.surface


def in_steps(name: str, colour: int | None, size: int, kit: Kit) -> Iterator[pygame.Surface]:
    """Make a standee and its parts. Asking for these by themselves keeps them for when the gear changes."""
    size = max(size, art.FIGURE)
    if name.startswith("heroes/"):
        yield art.cutout(name, size)
        yield _base(colour, True, size)
    for place, gear in dict(kit.gear).items():
        if place in _GEAR_PLACES:
            yield art.cutout(gear, round(_GEAR_PLACES[place][2] * (size / 100)))
    yield standee(name, colour, size, kit)


@pictures.keep
def _base(colour: int | None, is_round: bool, size: int) -> pygame.Surface:
    fill = STONE if colour is None else SEAT_COLOURS[colour]
    if is_round:
        side, top = oval(70, 130, 41, 14), oval(70, 122, 41, 14)
    else:
        side, top = box(30, 118, 80, 24, 6), box(30, 111, 80, 21, 6)
    base = path(oval(70, 135, 50, 13), INK, width=0, opacity=0.35)
    base += path(side, theme.shade(fill), width=3) + path(top, fill, width=3)
    return rasterise(f'<g transform="translate(0 {_BASE - _FRAME[1]})">{base}</g>', (_FRAME[0], _BASE), size / 100)


@pictures.keep
def _breathing(name: str, colour: int | None, size: int, kit: Kit, breath: int) -> pygame.Surface:
    still = standee(name, colour, size, kit)
    return pygame.transform.smoothscale(still, (still.width, round(still.height * (1 + _BREATH * breath))))


def draw(
    canvas: Canvas,
    name: str,
    colour: int | None,
    feet: Point,
    size: float,
    zoom: float = 1,
    *,
    kit: Kit = BARE,
    tilt: float = 0,
    breath: int = 0,
    hurtling: bool = False,
) -> None:
    """Draw a standee, which grows from its feet and tips over them. `breath` runs from -1 to 1."""
    image = _breathing(name, colour, canvas.px(size), kit, breath) if breath else None
    rise = (_FEET.y - _FRAME[1] / 2) * size / 100 * zoom * (1 + _BREATH * breath)
    middle = Vector2(feet) + Vector2(0, -rise).rotate(-tilt)
    canvas.blit(image or standee(name, colour, canvas.px(size), kit), middle, zoom=zoom, tilt=tilt, hurtling=hurtling)

"""Dice, at rest and tumbling."""

import math
from typing import NamedTuple

import pygame
from pygame.typing import Point

from game.ui.paint import art, lettering, shapes, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import slow_down
from game.ui.paint.shapes import box, oval, path
from game.ui.paint.store import pictures
from game.ui.paint.theme import INK, SEAT_COLOURS, WHITE, Style

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0))
_SHADOW = path(oval(50, 14, 46, 12), INK, width=0, opacity=0.4)


class Solid(NamedTuple):
    """A die seen from above, in a box of 100."""

    outline: str
    top: str
    edges: str
    digits_at: float


_SOLIDS = {
    4: Solid("M50 4L97 80L50 96L3 80Z", "M50 4L88 78H12Z", "M88 78L97 80M12 78L3 80", 55),
    10: Solid("M50 3L96 42L92 66L50 97L8 66L4 42Z", "M50 3L80 60L50 76L20 60Z", "M80 60L92 66M20 60L8 66M50 76V97", 50),
}


@pictures.keep
def face(value: int | None, colour: str | None, size: int, sides: int = 6) -> pygame.Surface:
    """A die's face. With no value it is not yet rolled; with no colour it is the monster die, in the seats' colours."""
    fill = colour or SEAT_COLOURS[(value or 1) - 1]
    ink = WHITE if colour == theme.MONSTER_RED else INK
    if solid := _SOLIDS.get(sides):
        body = path(solid.outline, theme.shade(fill), width=5) + path(solid.top, fill, width=3)
        image = shapes.rasterise(body + path(solid.edges, width=3), (100, 100), size / 100)
        digits = lettering.render(str(value or "?"), Style(True, 32), ink, size / 100)
        image.blit(digits, digits.get_rect(center=(size / 2, size * solid.digits_at / 100)))
        return image
    body = path(box(5, 12, 90, 84, 20), theme.shade(fill), width=6) + path(box(5, 4, 90, 84, 20), fill, width=6)
    body += path("M18 22q2 -7 12 -8", edge=WHITE, width=5, opacity=0.6)
    if value is None:  # A question mark, since a blank square does not look like a die.
        body += path("M37 36q0 -13 13 -13t13 11q0 8 -13 14v6M50 69v0.5", edge=ink, width=9, opacity=0.55)
    elif colour:
        pips = _CORNERS[: value - value % 2] + ((0, 0),) * (value % 2)
        body += "".join(path(oval(50 + 22 * x, 46 + 21 * y, 8.5), ink, width=0) for x, y in pips)
    image = shapes.rasterise(body, (100, 100), size / 100)
    if value and not colour:
        sign = art.picture(art.emblem(value - 1), round(size * 0.56), INK)
        image.blit(sign, sign.get_rect(center=(size / 2, size * 0.46)))
    return image


@pictures.keep
def _askew(value: int | None, colour: str | None, size: int, sides: int, tilt: int) -> pygame.Surface:
    return pygame.transform.rotozoom(face(value, colour, size, sides), tilt, 1)


def draw(
    canvas: Canvas,
    at: Point,
    size: float,
    value: int | None,
    colour: str | None,
    landed: float = 1,
    sides: int = 6,
    *,
    thrown_from: Point | None = None,
    tilt: int = 0,
) -> None:
    """Draw a die. `landed` runs from 0, just thrown, to 1, at rest on its value and lying at `tilt`."""
    shadow = shapes.cached(_SHADOW, (100, 28), canvas.scale * size / 100)
    if landed >= 1:
        if tilt:
            canvas.blit(shadow, (at[0], at[1] + size * 0.44))
        look = value, colour, canvas.px(size), sides
        canvas.blit(_askew(*look, tilt) if tilt else face(*look), at)
        return
    left, quirk = 1 - slow_down(landed), int(at[0] + at[1]) % 180
    rolls = 9 * slow_down(landed)  # Each takes it over an edge and shows another face.
    shown = value if landed > 0.9 else (5 * int(9 * landed**0.6) + quirk) % sides + 1
    height = abs(math.cos(landed * 3.5 * math.pi)) * (1 - landed) ** 1.5 * size * 1.6
    start = pygame.Vector2(thrown_from or (at[0] - 3 * size, at[1]))
    ground = pygame.Vector2(at).lerp(start, (1 - landed) ** 2)
    canvas.blit(shadow, (ground.x, ground.y + size * 0.44))
    canvas.blit(
        face(shown, colour, canvas.px(size), sides),
        (ground.x, ground.y - height),
        tilt=tilt + math.copysign((1 - landed) * 200 + (450 + quirk) * left, at[0] - start.x),
        turn=1 - 0.3 * abs(math.sin(rolls * math.pi)),
    )

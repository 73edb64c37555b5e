"""Small drawings that the lobby's panels share."""

from pygame import FRect
from pygame.typing import Point

from game.ui import widgets
from game.ui.input.focus import Focus
from game.ui.paint import art, theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.shapes import oval, path
from game.ui.paint.theme import CREAM, GOLD, INK, RAISED, SEAT_COLOURS, WHITE

RADIUS = 18
GREYED = "#9C92C9"


def button(canvas: Canvas, rect: FRect, label: str, icon: str | None = None, main: bool = False) -> None:
    """Draw a button's looks only: `spots.py` says who can press it."""
    widgets.button(canvas, Focus(), rect, widgets.Option("lobby", label, lambda: None, icon, main=main))


def slab(canvas: Canvas, rect: FRect, fill: str, radius: float = 14) -> None:
    """Draw a button's body."""
    canvas.panel(rect, theme.shade(fill), radius)
    canvas.panel(FRect(rect.x + 4, rect.y + 4, rect.width - 8, rect.height - 13), fill, radius - 4, width=0)


def pips(canvas: Canvas, right: float, y: float, count: int, chosen: int) -> None:
    """Draw a pip for each choice that a press goes round."""
    for index in range(count):
        fill, radius = (GOLD, 7) if index == chosen else (GREYED, 3.5)
        canvas.shape(path(oval(8, 8, radius), fill, width=0), (16, 16), (right - (count - index) * 20, y))


def badge(canvas: Canvas, colour: int, at: Point, size: float) -> None:
    canvas.shape(path(oval(size / 2, size / 2, size / 2 - 2), SEAT_COLOURS[colour], width=3), (size, size), at)
    canvas.picture(art.emblem(colour), at, size * 0.6, INK)


def ring(canvas: Canvas, rect: FRect, colour: str, layer: int) -> None:
    """Draw a cursor's ring. The second cursor on a spot is layer 1, which lies outside the first."""
    outer = rect.inflate(14 + 8 * layer, 14 + 8 * layer)
    radius = 20 + 4 * layer
    canvas.panel(outer, "none", radius, colour, 5 if layer else 7)
    if not layer:
        canvas.panel(outer.inflate(-10, -10), "none", radius - 5, WHITE, 3)


def cross(canvas: Canvas, rect: FRect) -> None:
    body = path(oval(17, 17, 15), RAISED, width=3) + path("M11 11L23 23M23 11L11 23", edge=CREAM)
    canvas.shape(body, (34, 34), rect.center)


def arrow(canvas: Canvas, at: Point, by: int, fill: str) -> None:
    canvas.shape(path("M5 5L33 26L5 47Z" if by > 0 else "M33 5L5 26L33 47Z", fill), (38, 52), at)

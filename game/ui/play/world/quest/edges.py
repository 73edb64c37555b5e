"""The frame round the dungeon: its steering, and tabs that point to what is out of sight."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.rules.core.data import Position
from game.rules.quest.dungeon.floor import SIDES
from game.text.language import _
from game.ui.input.focus import Focus, Spot
from game.ui.paint import lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.shapes import line, path
from game.ui.paint.theme import CREAM, GOLD, INK, PANEL, RAISED, TEXT
from game.ui.play.world.quest.camera import PITCH, ROOM, Camera

FRAME = 6
_PAN = (112, 34)
"""The size of a pan tab: along the edge, and in from it."""
_TAB, _POINT = 60, 24
_SHIFTS = [0, *(sign * 22 * step for step in range(1, 34) for sign in (1, -1))]


class Sign(NamedTuple):
    """A tab on the frame that points to something out of sight."""

    far: Vector2
    """What it points to, on the screen."""
    picture: Surface
    colour: str
    words: str = ""


def draw_frame(canvas: Canvas, stage: FRect) -> None:
    canvas.border(stage, INK, FRAME + 2)
    canvas.border(stage, RAISED, FRAME - 2)


class Control(NamedTuple):
    spot: Spot
    paint: Callable[[Canvas, FRect, bool], None]


def steering(camera: Camera, places: list[Position]) -> list[Control]:
    """The camera's controls: the zoom, and a tab on each edge that the dungeon runs past."""
    stage, found = camera.stage, []
    for side, out in enumerate(map(Vector2, SIDES)):
        edge = Vector2(stage.center) + out.elementwise() * Vector2(stage.size) / 2
        if (camera.on_screen(Vector2(max(places, key=out.dot)) * PITCH) - edge).dot(out) >= -ROOM / 6:
            rect = FRect((0, 0), _PAN[::-1] if out.x else _PAN).move_to(center=edge).clamp(stage)
            spot = Spot(("pan", side), rect, partial(camera.pan, out * PITCH), None, _("Look further"))
            found.append(Control(spot, partial(_pan_tab, out)))
    for by, icon, verb in ((1, "zoom_in", _("Zoom in")), (-1, "zoom_out", _("Zoom out"))):
        rect = FRect(stage.x + 12, stage.bottom - 98 - 29 * by, 52, 52)
        found.append(Control(Spot(icon, rect, partial(camera.step_zoom, by), None, verb), partial(_round_button, icon)))
    return found


def draw_steering(canvas: Canvas, focus: Focus, controls: Iterable[Control]) -> None:
    for spot, paint in controls:
        paint(canvas, spot.rect, focus.add(spot))


def _round_button(icon: str, canvas: Canvas, rect: FRect, focused: bool) -> None:
    canvas.panel(rect, GOLD if focused else RAISED, 26)
    canvas.picture(f"icons/{icon}", rect.center, 34)


def _pan_tab(out: Vector2, canvas: Canvas, rect: FRect, focused: bool) -> None:
    canvas.panel(rect.union(rect.move(out * 16)), GOLD if focused else RAISED)
    _point(canvas, rect.center, out, INK if focused else CREAM)


def _point(canvas: Canvas, at: tuple[float, float] | Vector2, out: Vector2, colour: str) -> None:
    points = (
        Vector2(20) - out * 4 + out.rotate(90) * 12,
        Vector2(20) + out * 5,
        Vector2(20) - out * 4 - out.rotate(90) * 12,
    )
    canvas.shape(path(line((x, y) for x, y in points), edge=colour, width=6), (40, 40), at)


def draw_signs(canvas: Canvas, stage: FRect, signs: Iterable[Sign], taken: list[FRect]) -> None:
    """Draw the signs, clear of what is `taken`. Each grows out of the frame, so it is not mistaken for a piece."""
    for far, picture, colour, words in signs:
        if stage.collidepoint(far):
            continue
        beyond = far - FRect(far, (0, 0)).clamp(stage).topleft
        out = (
            Vector2(beyond.x, 0).normalize()
            if abs(beyond.x) > abs(beyond.y)
            else Vector2(0, 1 if beyond.y >= 0 else -1)
        )
        width = _TAB + (round(lettering.width_of(words, TEXT)) + 10 if words else 0)
        size = width + _POINT * abs(out.x), _TAB + _POINT * abs(out.y)
        nearest = FRect((0, 0), size).move_to(center=far).clamp(stage)
        places = (nearest.move(out.rotate(90) * shift).clamp(stage) for shift in _SHIFTS)
        tab = next((place for place in places if place.collidelist(taken) < 0), nearest)
        taken.append(tab)
        canvas.panel(tab.union(tab.move(out * 16)), PANEL, edge=colour)
        body = FRect(0, 0, width, _TAB).move_to(center=tab.center - out * _POINT / 2)
        canvas.blit(picture, (body.x + _TAB / 2, body.centery))
        if words:
            canvas.text(words, (body.x + _TAB - 2, body.centery))
        _point(canvas, tab.center + out.elementwise() * (Vector2(size) / 2 - Vector2(_POINT / 2 + 5)), out, colour)

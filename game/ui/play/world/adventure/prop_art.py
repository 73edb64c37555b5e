"""Each kind of prop, in each of its states. Lengths on a drawing are out of 256."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.rules.quest.adventure.design import FOES, Adventure, Prop
from game.ui.paint import art
from game.ui.paint.canvas import Canvas
from game.ui.paint.shapes import oval, path
from game.ui.paint.store import pictures
from game.ui.paint.theme import INK
from game.ui.play.world.adventure.sights import drawing

_SIDE, _FEET = 256, 242
_HANDLES = {"props/lever": "props/lever_handle", "props/lever_2": "props/lever_handle_2"}
"""The levers that come in parts. Any other is mirrored when it is pulled."""
_PIVOT, _SWING = Vector2(0, 190 - _SIDE / 2), 32
_HUB, _WHEEL = Vector2(118, 166) - Vector2(_SIDE / 2), 0.4
_CAGED, _SIGN = 0.8, 0.72
GATE = 112


class PropPose(NamedTuple):
    feet: Vector2
    size: float
    worked: float = 0
    """From 0 to 1: how far a lever is pulled, a cage is lifted, a shrine is paid or a pump has started."""
    tilt: float = 0


def draw(canvas: Canvas, prop: Prop, pose: PropPose, clock: float = 0) -> None:
    name, (feet, size, worked, tilt) = drawing(prop), pose
    middle = feet + Vector2(0, (_SIDE / 2 - _FEET) / _SIDE * size).rotate(-tilt)

    def part(picture: str, offset: Vector2 | None = None, share: float = 1, turned: float = 0) -> None:
        image = figure(picture, canvas.px(size * share), round(turned))
        canvas.blit(image, middle + (offset or Vector2()) * size / _SIDE, tilt=tilt)

    if prop.kind == "lever" and name in _HANDLES:
        swing = 4 * round(_SWING * (1 - 2 * worked) / 4)
        part(_HANDLES[name], _PIVOT - _PIVOT.rotate(-swing), turned=swing)
        part("props/lever_base")
    elif prop.kind == "lever" and worked > 0.5:
        canvas.blit(_mirrored(name, canvas.px(size)), middle)
    elif prop.kind == "captive" and worked < 1:
        share = _CAGED if worked < 0.5 else 1
        part(name, Vector2(0, (1 - share) * (_FEET - _SIDE / 2)), share)
        cage = _bars(canvas.px(size * 1.06))
        canvas.blit(cage, middle - (0, 2 * size * worked**2), tilt=tilt + 70 * worked**2, opacity=1 - worked**3)
    elif name == "props/pump":
        part("props/pump_base", Vector2(0, 3 * worked * math.sin(clock * 16)))
        part("props/pump_wheel", _HUB, _WHEEL, 15 * (int(-clock * 15 * worked) % 24))
    elif prop.kind in FOES:
        part(name, Vector2(0, 24 + 5 * math.sin(clock * 2)), _SIGN)
    else:
        part(_when_paid(name) if prop.kind == "shrine" and worked > 0.5 else name)


def draw_plinth(canvas: Canvas, feet: Vector2, size: float, colour: str) -> None:
    canvas.shape(_plinth(round(size), colour), (size * 1.1, size * 0.5), feet)


def draw_gate(canvas: Canvas, gate: Prop, at: Vector2, raised: float) -> None:
    """Draw a portcullis. Once it is up, its spikes still show under the lintel."""
    frame = FRect(0, 0, GATE, GATE).move_to(center=at)
    with canvas.within(frame.inflate(0, -8)):
        canvas.blit(_shrunk(drawing(gate), canvas.px(GATE)), at - (0, 0.7 * GATE * raised))
    canvas.blit(_shrunk("props/gate_frame", canvas.px(GATE)), at)


def masters(adventure: Adventure, canvas: Canvas) -> Iterator[Surface]:
    """Make the pictures from which all of an adventure's props are shrunk."""
    for prop in adventure.props:
        name = drawing(prop)
        parts = {
            "lever": (_HANDLES.get(name, name), "props/lever_base"),
            "pump": ("props/pump_base", "props/pump_wheel"),
            "shrine": (_when_paid(name),),
        }
        for it in () if prop.kind == "water" else (name, *parts.get(prop.kind, ())):
            yield art.cutout(it, art.FIGURE)
    yield figure("props/marker", canvas.px(GATE))


@pictures.keep
def figure(name: str, size: int, turned: int = 0) -> Surface:
    """A drawing with a standee's rim, shrunk from one master."""
    if turned:
        return pygame.transform.rotozoom(figure(name, size), turned, 1)
    return pygame.transform.smoothscale_by(art.cutout(name, art.FIGURE), max(size, 2) / art.FIGURE)


@pictures.keep
def _shrunk(name: str, size: int) -> Surface:
    """A drawing that is seen through, and so has no rim."""
    return pygame.transform.smoothscale(art.picture(name, art.FIGURE), (size, size))


def _bars(size: int) -> Surface:
    return _shrunk("props/cage", size)


@pictures.keep
def _mirrored(name: str, size: int) -> Surface:
    return pygame.transform.flip(figure(name, size), True, False)


def _when_paid(name: str) -> str:
    return f"{name}_paid" if art.is_drawn(f"{name}_paid") else name


@cache
def _plinth(size: int, colour: str) -> str:
    return path(oval(size * 0.55, size * 0.25, size * 0.5, size * 0.15), colour, INK, max(2, size / 32))

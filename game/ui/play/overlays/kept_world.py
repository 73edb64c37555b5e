"""The world and what lies on it, which are repeated and not drawn again for as long as nothing in them moves."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.ui.input.focus import Spot
from game.ui.paint.layer import Layer
from game.ui.play.world.frame import Frame


class Posed(NamedTuple):
    paint: Callable[[Frame], None]
    pose: object
    """All that `paint` depends on besides the clock, layout, focus and device, or None if it moves all the time."""


class _KeptPart:
    """A layer, with the spots and notes that were listed as it was painted."""

    def __init__(self) -> None:
        self._layer = Layer()
        self._spots: list[Spot] = []
        self._notes: list[tuple[FRect, str]] = []

    def draw(self, frame: Frame, key: object, paint: Callable[[Frame], None], flat: bool) -> None:
        focus = frame.focus

        def paint_and_list() -> None:
            paint(frame)
            self._spots, self._notes = focus.spots, focus.notes

        self._layer.draw(frame.canvas, key, paint_and_list, flat)
        focus.spots, focus.notes = list(self._spots), list(self._notes)


class KeptWorld:
    def __init__(self) -> None:
        self._whole, self._world = _KeptPart(), _KeptPart()
        self._clock = 0.0

    def draw(self, frame: Frame, world: Posed, on_top: Posed, rate: float, gloom: float, covered: bool) -> None:
        """Draw the world, what lies on it, and a veil of `gloom`, which stills it, as does being `covered` by a dialog.

        What only flickers and breathes has `rate` poses a second.
        """
        canvas = frame.canvas
        if not (gloom or covered):
            self._clock = frame.clock if world.pose is None else int(frame.clock * rate) / rate
        pointed = frame.focus.key, frame.focus.is_lent
        key = None if world.pose is None else (world.pose, self._clock, frame.layout, pointed, frame.device)

        def paint(frame: Frame) -> None:
            self._world.draw(frame, key, world.paint, flat=bool(gloom))
            on_top.paint(frame)
            canvas.veil(canvas.rect, gloom)

        self._whole.draw(frame._replace(clock=self._clock), key and (key, on_top.pose, gloom), paint, flat=False)

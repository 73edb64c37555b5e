"""The world and the hand, which are copied and not drawn again for as long as nothing in them moves."""

from collections.abc import Callable

from pygame import FRect

from game.ui.input.focus import Spot
from game.ui.paint.layer import Layer
from game.ui.play.world.frame import Frame

IDLING_RATE, RESTING_POSES = 15, 7.5
"""The poses a second of what only flickers and breathes, and of that in a scene which is left alone."""


class KeptWorld:
    def __init__(self) -> None:
        self._layer = Layer()
        self._clock = 0.0
        self._spots: list[Spot] = []
        self._notes: list[tuple[FRect, str]] = []

    def draw(
        self, frame: Frame, pose: object, rate: float, gloom: float, covered: bool, paint: Callable[[Frame], None]
    ) -> None:
        """Draw the world, veiled by `gloom`, which also stills it, as does being `covered` by a dialog.

        `pose` holds all that `paint` depends on besides the frame, or is None if that moves all the time.
        What only flickers and breathes has `rate` poses a second.
        """
        canvas, focus, beat = frame.canvas, frame.focus, frame.beat
        if not (gloom or covered):
            self._clock = frame.clock if pose is None else int(frame.clock * rate) / rate

        def paint_all() -> None:
            paint(frame._replace(clock=self._clock))
            canvas.veil(canvas.rect, gloom)
            self._spots, self._notes = focus.spots, focus.notes

        key = pose, gloom, self._clock, frame.now, beat and (beat.event, beat.revealed), focus.key, frame.device
        self._layer.draw(canvas, None if pose is None else key, paint_all)
        focus.spots, focus.notes = list(self._spots), list(self._notes)

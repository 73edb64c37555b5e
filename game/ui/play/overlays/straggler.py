"""A part of the screen that takes in news a frame or two after the rest, so that no one frame has all the work."""

from collections.abc import Callable

from pygame import FRect

from game.ui.input.focus import Spot
from game.ui.paint.easel import Stroke
from game.ui.play.world.frame import Frame


class Straggler:
    def __init__(self, frames: int) -> None:
        self._frames, self._behind = frames, 0
        self._news: object = None
        self._setting: object = None
        self._strokes: list[Stroke] = []
        self._written: list[str] = []
        self._spots: list[Spot] = []
        self._notes: list[tuple[FRect, str]] = []

    def draw(self, frame: Frame, news: object, paint: Callable[[], object], may_lag: bool) -> None:
        """Call `paint`, or repeat the last frame for a while after `news` has changed."""
        canvas, focus = frame.canvas, frame.focus
        setting = canvas.size, canvas.scale, frame.layout
        if may_lag and news != self._news and self._behind < self._frames and setting == self._setting:
            self._behind += 1
            canvas.written += self._written
            focus.spots += self._spots
            focus.notes += self._notes
        else:
            self._news, self._setting, self._behind = news, setting, 0
            written, spots, notes = len(canvas.written), len(focus.spots), len(focus.notes)
            self._strokes = canvas.easel.withheld(paint)
            self._written, self._spots, self._notes = canvas.written[written:], focus.spots[spots:], focus.notes[notes:]
        canvas.easel.repeat(self._strokes)

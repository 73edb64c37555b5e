"""The camera's move from the board into the place of a fight, and out again."""

import time
from collections.abc import Callable, Iterator

from pygame import FRect, Surface, Vector2

from game.rules.core.data import Position
from game.ui.paint import layer
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import phase, smooth
from game.ui.play.world.fight.arena import room_in_close_up

_SECONDS = 0.42
_SHARP_FROM = 0.6
"""How far in the camera is when the close-up starts to show through the magnified board."""
_A_SLICE = 0.0025
"""Seconds of each frame that are spent on a close-up before it is needed. More are as the camera nears."""


class Approach:
    def __init__(self) -> None:
        self.closeness = 0.0
        """From 0, over the board, to 1, in the fight."""
        self._begun = self._painted = False
        layer.keepers.add(self)
        self.release()

    def release(self) -> None:
        self._setting: object = None
        self._close_up: Canvas | None = None
        self._painting: Iterator[None] = iter(())
        self._board: tuple[Surface, FRect] | None = None
        """The picture of the board that is being magnified, and where the fight is in it."""

    def update(self, seconds: float, wanted: bool, cut: bool) -> None:
        step = 1 if cut or not self._begun else seconds / _SECONDS
        self.closeness, self._begun = max(0.0, min(1.0, self.closeness + (step if wanted else -step))), True

    def prepare(self, canvas: Canvas, at: Position | None, paint: Callable[[Canvas], Iterator[None]]) -> None:
        """Work a little on the close-up of a place, which `paint` paints in steps."""
        if self._close_up is None or self._setting != (at, canvas.surface.size, canvas.scale):
            kept = self._close_up and self._close_up.surface
            surface = kept if kept and kept.size == canvas.surface.size else Surface(canvas.surface.size)
            self._setting = at, canvas.surface.size, canvas.scale
            self._close_up = Canvas(surface, canvas.scale)
            self._painting = paint(self._close_up)
        deadline, self._painted = time.perf_counter() + _A_SLICE * (1 + 3 * self.closeness), False
        for _step in self._painting:
            if self.closeness < 1 and time.perf_counter() > deadline:
                return
        self._painted = True

    def draw(self, canvas: Canvas, draw_board: Callable[[], FRect]) -> None:
        """Draw the view. `draw_board` draws the board, and returns where the fight is on it."""
        if self.closeness in (0, 1):
            self._board = None
        if self.closeness == 0:
            draw_board()
            return
        if self.closeness < 1:
            if self._board is None or self._board[0].size != canvas.surface.size:
                place = draw_board()
                self._board = canvas.surface.copy(), place
            self._magnify(canvas, *self._board)
        if self._close_up and self._painted and (sharpness := phase(self.closeness, _SHARP_FROM, 1)):
            self._close_up.surface.set_alpha(round(255 * sharpness) if sharpness < 1 else None)
            canvas.surface.blit(self._close_up.surface)

    def _magnify(self, canvas: Canvas, board: Surface, place: FRect) -> None:
        room, way = room_in_close_up(canvas.rect), smooth(self.closeness)
        zoom = max(1, room.width / place.width) ** way
        corner = Vector2(place.center) - Vector2(place.center).lerp(room.center, way) / zoom
        canvas.magnify(board, FRect(corner, Vector2(canvas.rect.size) / zoom))

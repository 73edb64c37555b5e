"""The camera's move from the board into the place of a fight, and out again."""

import time
from collections import deque
from collections.abc import Callable, Iterator

from pygame import FRect, Surface, Vector2

from game.rules.core.data import Position
from game.ui.paint import aside, layer, sheets
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import phase, smooth
from game.ui.play.world.fight.arena import room_in_close_up

_SECONDS = 0.42
_SHARPENING = 0.65, 0.95
"""How far in the camera is when the close-up starts to show through the magnified board, and when it hides it."""
_A_SLICE = 0.006
"""Seconds of each frame that are spent on an unfinished close-up as the camera arrives. It begins with none."""


class Approach:
    def __init__(self) -> None:
        self.closeness = 0.0
        """From 0, over the board, to 1, in the fight."""
        self._begun = self._ordered = self._painted = False
        self._close_up: Canvas | None = None
        self._board: tuple[Surface, FRect] | None = None
        """The picture of the board that is being magnified, and where the fight is in it."""
        layer.keepers.add(self)
        self.release()

    def release(self) -> None:
        sheets.give_back(self._close_up.surface if self._close_up else None)
        self._close_up = None
        self._setting: object = None
        self._painting: Iterator[None] = iter(())
        self._drop_the_board()

    def _drop_the_board(self) -> None:
        sheets.give_back(self._board and self._board[0])
        self._board = None

    def update(self, seconds: float, wanted: bool, cut: bool) -> None:
        step = 1 if cut or not self._begun else seconds / _SECONDS
        self.closeness, self._begun = max(0.0, min(1.0, self.closeness + (step if wanted else -step))), True
        if not self._ordered:  # The first step sets the thread to work. The frame that took it up had enough to do.
            self._ordered = True
            next(self._painting, None)
        if self.closeness in (0, 1):  # Here, since the frames at rest may never be drawn.
            self._drop_the_board()
        elif self._close_up:
            self.work(_A_SLICE * self.closeness)

    def prepare(self, canvas: Canvas, at: Position | None, paint: Callable[[Canvas], Iterator[None]]) -> None:
        """Take up the close-up of a place, which `paint` paints in steps. Once the camera is there, finish it."""
        if self._close_up is None or self._setting != (at, canvas.size, canvas.scale):
            sheets.give_back(self._close_up.surface if self._close_up else None)
            self._setting = at, canvas.size, canvas.scale
            self._close_up = Canvas(sheets.borrow(canvas.size), canvas.scale)
            self._painting, self._ordered, self._painted = paint(self._close_up), False, False
        if self.closeness == 1:
            deque(self._painting, maxlen=0)
            self._painted = True

    def work(self, seconds: float) -> None:
        """Go on with the close-up for about this long, or until its next part has to be waited for."""
        deadline = time.perf_counter() + seconds
        if aside.is_busy() or not self._ordered:
            return
        for _step in self._painting:
            if aside.is_busy() or time.perf_counter() > deadline:
                return
        self._painted = True

    def draw(self, canvas: Canvas, draw_board: Callable[[Canvas], FRect]) -> None:
        """Draw the view. `draw_board` draws the board, and returns where the fight is on it."""
        if self.closeness == 0:
            draw_board(canvas)
            return
        sharpness = phase(self.closeness, *_SHARPENING) if self._close_up and self._painted else 0
        if self.closeness < 1:
            if self._board is None or self._board[0].size != canvas.size:
                sheet = sheets.borrow(canvas.size)
                self._board = sheet, draw_board(Canvas(sheet, canvas.scale))
            if sharpness < 1:
                self._magnify(canvas, *self._board)
        if self._close_up and sharpness:
            (sheet := self._close_up.surface).set_alpha(round(255 * sharpness) if sharpness < 1 else None)
            canvas.easel.lay(sheet, sheet.get_rect(), sheet.get_rect(), (self._close_up, sharpness))

    def _magnify(self, canvas: Canvas, board: Surface, place: FRect) -> None:
        room, way = room_in_close_up(canvas.rect), smooth(self.closeness)
        zoom = max(1, room.width / place.width) ** way
        corner = Vector2(place.center) - Vector2(place.center).lerp(room.center, way) / zoom
        canvas.magnify(board, FRect(corner, Vector2(canvas.rect.size) / zoom))

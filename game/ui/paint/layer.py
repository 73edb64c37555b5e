"""A part of the screen that is copied, and not drawn again, for as long as it would look the same."""

from collections.abc import Callable

import pygame

from game.ui.paint.canvas import Canvas


class Layer:
    def __init__(self) -> None:
        self._key: object = None
        self._copy: pygame.Surface | None = None
        self._written: list[str] = []

    def draw(self, canvas: Canvas, key: object, paint: Callable[[], object]) -> None:
        """`paint` covers all that the canvas is clipped to. `key` holds all that it depends on, or is None."""
        area = canvas.surface.get_clip()
        key = None if key is None else (key, area, canvas.surface.size, canvas.scale)
        unchanged = key is not None and key == self._key
        if unchanged and self._copy:
            canvas.surface.blit(self._copy, area)
            canvas.written += self._written
            return
        self._key, self._copy, first = key, None, len(canvas.written)
        paint()
        if unchanged:  # Not before its second frame, so what is on the move pays for no copies.
            self._copy, self._written = canvas.surface.subsurface(area).copy(), canvas.written[first:]

"""A part of the screen that is repeated, and not drawn again, for as long as it would look the same."""

from collections.abc import Callable
from typing import Protocol
from weakref import WeakSet

import pygame

from game.ui.paint import sheets
from game.ui.paint.canvas import Canvas
from game.ui.paint.easel import Stroke


class Keeper(Protocol):
    """Whatever keeps a picture of the whole screen."""

    def release(self) -> None: ...


keepers: WeakSet[Keeper] = WeakSet()


def release_all() -> None:
    """Take back every such picture. A scene that is left would hold them until Python's collector came by."""
    for keeper in keepers:
        keeper.release()


class Layer:
    def __init__(self) -> None:
        keepers.add(self)
        self._copy: pygame.Surface | None = None
        self.release()

    def release(self) -> None:
        sheets.give_back(self._copy)
        self._copy = None
        self._key: object = None
        self._strokes: list[Stroke] | None = None
        self._written: list[str] = []

    def draw(
        self, canvas: Canvas, key: object, paint: Callable[[], object], flat: bool = True, lasts: bool = False
    ) -> None:
        """Paint the clipped area, or repeat its strokes if `key` is unchanged.

        `paint` covers all that the canvas is clipped to. `key` holds all that it depends on, or is None.
        A `flat` layer that lasts becomes one picture. That is quicker under what moves, and slower to change.
        Whether it `lasts` is found out in the next frame unless it is known, and that frame is then painted twice.
        """
        easel = canvas.easel
        key = None if key is None else (key, easel.clip, canvas.size, canvas.scale)
        if not (at_rest := key is not None and key == self._key):
            self.release()
        if self._strokes is None:
            first = len(canvas.written)
            self._strokes = easel.record(paint)
            self._key, self._written = key, canvas.written[first:]
        else:
            easel.repeat(self._strokes)
            canvas.written += self._written
        if (at_rest or lasts) and self._copy is None and (flat or self._strokes is None):
            self._copy = sheets.borrow(canvas.size)
            self._strokes = easel.flatten(self._copy, len(self._strokes or ()))

"""A part of the screen that is copied, and not drawn again, for as long as it would look the same."""

from collections.abc import Callable
from typing import Protocol
from weakref import WeakSet

import pygame

from game.ui.paint import sheets
from game.ui.paint.canvas import Canvas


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
        self._at_rest = False
        self._written: list[str] = []

    def draw(self, canvas: Canvas, key: object, paint: Callable[[], object], rushed: bool = False) -> None:
        """Paint the clipped area, or copy it if `key` is unchanged.

        `paint` covers all that the canvas is clipped to. `key` holds all that it depends on, or is None.
        A frame that is `rushed`, having much else to do, leaves it to the next to take the copy.
        """
        area = canvas.surface.get_clip()
        key = None if key is None else (key, area, canvas.surface.size, canvas.scale)
        was_at_rest, self._at_rest, self._key = self._at_rest, key is not None and key == self._key, key
        if self._at_rest and self._copy is not None:
            canvas.surface.blit(self._copy, area, area)
            canvas.written += self._written
            return
        first = len(canvas.written)
        paint()
        if key is not None and not rushed and (self._at_rest or was_at_rest):  # What keeps changing is not copied.
            if self._copy is None or self._copy.size != canvas.surface.size:
                self._copy = sheets.borrow(canvas.surface)
            self._copy.blit(canvas.surface, area, area)
            self._written = canvas.written[first:]
        else:
            sheets.give_back(self._copy)
            self._copy = None

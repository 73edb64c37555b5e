"""A part of the screen that is copied, and not drawn again, for as long as it would look the same."""

from collections.abc import Callable
from typing import Protocol
from weakref import WeakSet

import pygame

from game.ui.paint.canvas import Canvas


class Keeper(Protocol):
    """Whatever keeps a picture of the whole screen."""

    def release(self) -> None: ...


keepers: WeakSet[Keeper] = WeakSet()


def release_all() -> None:
    """Drop every such picture. They are large, and a scene that is left lingers until Python's collector comes by."""
    for keeper in keepers:
        keeper.release()


class Layer:
    def __init__(self) -> None:
        keepers.add(self)
        self.release()

    def release(self) -> None:
        self._key: object = None
        self._copy = pygame.Surface((0, 0))
        self._copied = False
        self._at_rest = False
        self._written: list[str] = []

    def draw(self, canvas: Canvas, key: object, paint: Callable[[], object]) -> None:
        """Paint the clipped area, or copy it if `key` is unchanged.

        `paint` covers all that the canvas is clipped to. `key` holds all that it depends on, or is None.
        """
        area = canvas.surface.get_clip()
        key = None if key is None else (key, area, canvas.surface.size, canvas.scale)
        was_at_rest, self._at_rest, self._key = self._at_rest, key is not None and key == self._key, key
        if self._at_rest and self._copied:
            canvas.surface.blit(self._copy, area)
            canvas.written += self._written
            return
        first = len(canvas.written)
        paint()
        self._copied = self._at_rest or was_at_rest  # What changes in every frame pays for no copies.
        if self._copied:
            if self._copy.size != area.size:
                self._copy = _unaligned(area.size, canvas.surface)
            self._copy.blit(canvas.surface, (0, 0), area)
            self._written = canvas.written[first:]


def _unaligned(size: tuple[int, int], like: pygame.Surface) -> pygame.Surface:
    """A surface with rows of odd length.

    SDL copies rows of a round length past the processor's cache, which slows all that is then drawn on them.
    """
    return pygame.Surface((size[0] | 1, size[1]), 0, like).subsurface((0, 0), size)

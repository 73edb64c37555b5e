"""A ground that slides under the screen, of which only what comes into view, or changes, is painted."""

from collections.abc import Callable, Hashable, Iterator, Mapping

import pygame
from pygame import Rect

from game.ui.paint import layer, sheets
from game.ui.paint.canvas import Canvas

_MOST_APART = 2
"""How many changed places are painted each by itself, and not as one."""


class Scroll:
    """The ground last seen. It is kept wrapped round a sheet's edges, so that a pan moves none of it."""

    def __init__(self) -> None:
        layer.keepers.add(self)
        self._sheet: pygame.Surface | None = None
        self.release()

    def release(self) -> None:
        sheets.give_back(self._sheet)
        self._sheet = None
        self._key: object = None
        self._held = Rect()
        self._edition = object()
        self._marks: Mapping[Hashable, Rect] = {}

    def draw(
        self,
        canvas: Canvas,
        origin: tuple[int, int],
        key: object,
        marks: Mapping[Hashable, Rect],
        paint: Callable[[], object],
    ) -> None:
        """Fill the clipped area with the ground, whose own pixels count from `origin` on the screen.

        `paint` covers all that the canvas is clipped to. It depends on `key`, which is None if it moves all the
        time, and on `marks`: things that come and go, each with the ground that it covers.
        """
        if key is None:
            self._key = None
            paint()
            return
        if self._sheet is None or self._sheet.size != canvas.size:
            self._sheet, self._key = sheets.borrow(canvas.size), None
        easel, (x, y) = canvas.easel, origin
        wanted = easel.clip.move(-x, -y)
        kept = wanted.clip(self._held) if self._key == (key, canvas.scale) else Rect()
        for ground, on_sheet in _wrapped(kept, canvas.size):
            easel.lay(self._sheet, ground.move(origin), on_sheet, self._edition)
        for gap in [*_around(kept, wanted), *self._changed(marks, kept)]:
            screen, self._edition = canvas.surface, object()
            with easel.within(gap.move(origin)):
                paint()
            for ground, on_sheet in _wrapped(gap, canvas.size):
                self._sheet.blit(screen, on_sheet, ground.move(origin))
        self._key, self._held, self._marks = (key, canvas.scale), wanted, marks

    def _changed(self, marks: Mapping[Hashable, Rect], kept: Rect) -> list[Rect]:
        if marks is self._marks:
            return []
        places = {**self._marks, **marks}
        changed = [seen for mark in marks.keys() ^ self._marks.keys() if (seen := places[mark].clip(kept))]
        return changed if len(changed) <= _MOST_APART else [changed[0].unionall(changed)]


def _around(inner: Rect, outer: Rect) -> list[Rect]:
    """The parts of a rectangle that lie outside one within it."""
    if not inner:
        return [outer] if outer else []
    above = Rect(outer.topleft, (outer.width, inner.y - outer.y))
    below = Rect(outer.x, inner.bottom, outer.width, outer.bottom - inner.bottom)
    left = Rect(outer.x, inner.y, inner.x - outer.x, inner.height)
    right = Rect(inner.topright, (outer.right - inner.right, inner.height))
    return [part for part in (above, below, left, right) if part]


def _wrapped(ground: Rect, size: tuple[int, int]) -> Iterator[tuple[Rect, Rect]]:
    """The pieces of some ground, each with its place on a sheet round whose edges it is wrapped."""
    width, height = size
    for x in range(ground.x // width * width, ground.right, width):
        for y in range(ground.y // height * height, ground.bottom, height):
            if piece := ground.clip(x, y, width, height):
                yield piece, piece.move(-x, -y)

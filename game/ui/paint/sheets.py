"""Spare surfaces of the screen's size, which are lent and taken back, since a new one can cost a whole frame."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame import FRect

from game.ui.paint.canvas import Canvas

_DRAWN_WHOLE = 1.3
"""The magnifying up to which a draft is drawn whole, which is quicker than adding to its edges in each frame."""

_spare: list[pygame.Surface] = []


def borrow(size: tuple[int, int]) -> pygame.Surface:
    """A surface of this size, with anything on it."""
    while _spare:
        if (sheet := _spare.pop()).size == size:
            return sheet
    # SDL copies rows of a round length past the processor's cache, which slows all that is then drawn on them.
    return pygame.Surface((size[0] | 1, size[1])).subsurface((0, 0), size)


def give_back(sheet: pygame.Surface | None) -> None:
    if sheet is not None:
        sheet.set_clip(None)
        sheet.set_alpha(None)
        _spare.append(sheet)


def stock(size: tuple[int, int], count: int) -> Iterator[pygame.Surface]:
    """See that there are this many spares, making one at a time."""
    sheets = []
    for _ in range(count):
        sheets.append(borrow(size))
        yield sheets[-1]
    _spare.extend(sheets)


@contextmanager
def magnifying(canvas: Canvas, centre: tuple[float, float], by: float) -> Iterator[Canvas]:
    """Give a canvas to draw on, whose picture then fills this one, magnified about a point."""
    if by == 1:
        yield canvas
        return
    seen = FRect(pygame.Vector2(centre) * (1 - 1 / by), pygame.Vector2(canvas.rect.size) / by)
    draft = Canvas(borrow(canvas.size), canvas.scale)
    draft.written, draft.clipped = canvas.written, canvas.clipped
    with draft.within(seen.inflate(4, 4) if by > _DRAWN_WHOLE else draft.rect):
        yield draft
    canvas.magnify(draft.surface, seen)
    give_back(draft.surface)

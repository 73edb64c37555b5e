"""The fade from one scene to the next, behind which the new one's pictures are made."""

import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

import pygame

from game.ui.paint import sheets
from game.ui.paint.canvas import Canvas
from game.ui.window import Window

_DARKER = 0.12
"""How much darker the old picture grows in each frame."""
_A_SLICE = 0.006
"""Seconds of each frame in which pictures are made."""
_SHEETS = 4
"""How many pictures of the whole screen a game keeps at once."""


def fade(window: Window, pictures: Iterable[object], draw: Callable[[Canvas], None]) -> Iterator[None]:
    """Darken the window while `pictures` are made and `draw` is rehearsed, yielding after each frame.

    The rehearsal cannot be split, so it has a thread and a canvas of its own, and nothing else may touch the scene
    meanwhile.
    """
    deadline = time.perf_counter() + _A_SLICE
    for _picture in chain(sheets.stock(window.canvas().size, _SHEETS), pictures):
        if time.perf_counter() > deadline:
            yield from _darken(window)
            deadline = time.perf_counter() + _A_SLICE
    shown = window.canvas()
    backstage = sheets.borrow(shown.size)
    with ThreadPoolExecutor(1) as worker:
        rehearsal = worker.submit(draw, Canvas(backstage, shown.scale))
        while not rehearsal.done():
            yield from _darken(window)
        rehearsal.result()
    sheets.give_back(backstage)


def _darken(window: Window) -> Iterator[None]:
    pygame.event.pump()
    canvas = window.canvas()
    canvas.veil(canvas.rect, _DARKER)
    window.flip()
    yield

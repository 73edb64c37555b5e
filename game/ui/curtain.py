"""The fade from one scene to the next, behind which the new one's pictures are made."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

import pygame

from game.ui.paint.canvas import Canvas
from game.ui.window import Window

_A_FRAME = 0.12
"""How much darker the old picture grows in each frame."""


def fade(window: Window, prepare: Callable[[Canvas], None]) -> Iterator[None]:
    """Darken the window's picture until `prepare` is done, yielding after each frame.

    `prepare` runs on a thread and a canvas of its own. Meanwhile nothing else may touch the scene or the pictures.
    """
    shown = window.canvas()
    with ThreadPoolExecutor(1) as worker:
        ready = worker.submit(lambda: prepare(Canvas(pygame.Surface(shown.surface.size), shown.scale)))
        while not ready.done():
            pygame.event.pump()
            canvas = window.canvas()
            canvas.veil(canvas.rect, _A_FRAME)
            window.flip()
            yield
        ready.result()

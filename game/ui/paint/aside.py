"""Slow drawing that is done on a thread, while frames go on."""

from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor, wait

import pygame

_worker = ThreadPoolExecutor(1)
_A_GLANCE = 0.0005


def made(make: Callable[[], pygame.Surface]) -> Generator[None, None, pygame.Surface]:
    """Yield until the picture is made, and return it. `make` must use no shared picture: SDL locks what it scales."""
    future = _worker.submit(make)
    while not wait([future], _A_GLANCE).done:
        yield
    return future.result()

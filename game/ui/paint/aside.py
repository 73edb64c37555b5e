"""Slow drawing that is done on a thread, while frames go on."""

from collections.abc import Callable, Generator, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait

import pygame

from game.ui.paint.store import NotYet, pictures

_worker = ThreadPoolExecutor(1)
_A_GLANCE = 0.0005
_ordered: dict[Hashable, Future[pygame.Surface]] = {}
_MOST_ORDERS = 6


def made(make: Callable[[], pygame.Surface]) -> Generator[None, None, pygame.Surface]:
    """Yield until the picture is made, and return it. `make` must use no shared picture: SDL locks what it scales."""
    future = _worker.submit(make)
    while not wait([future], _A_GLANCE).done:
        yield
    return future.result()


def fetched(key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
    """The picture that `make` makes. One that is not needed yet is ordered, and raises `NotYet` until it is made."""
    if not pictures.is_ahead:
        order = _ordered.pop(key, None)
        return order.result() if order and not order.cancel() else make()
    if key not in _ordered:
        if len(_ordered) == _MOST_ORDERS:
            _ordered.pop(next(iter(_ordered))).cancel()
        _ordered[key] = _worker.submit(make)
    if not _ordered[key].done():
        raise NotYet
    return _ordered.pop(key).result()

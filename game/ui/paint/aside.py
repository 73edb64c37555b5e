"""Slow drawing that is done on a thread, while frames go on."""

from collections.abc import Callable, Generator, Hashable
from concurrent.futures import Future, ThreadPoolExecutor

import pygame

from game.ui.paint.store import NotYet, pictures

_worker = ThreadPoolExecutor(1)
_awaited: set[Future[pygame.Surface]] = set()
_ordered: dict[Hashable, Future[pygame.Surface]] = {}
_MOST_ORDERS = 6


def order(make: Callable[[], pygame.Surface]) -> Future[pygame.Surface]:
    """Have a picture made. `make` must use no shared picture: SDL locks what it scales."""
    return _worker.submit(make)


def awaited(picture: Future[pygame.Surface]) -> Generator[None, None, pygame.Surface]:
    """Yield once, so that whoever takes the steps can stop while this `is_busy`, and then return the picture."""
    _awaited.add(picture)
    picture.add_done_callback(_awaited.discard)
    yield
    return picture.result()


def is_busy() -> bool:
    """Whether a picture that is `awaited` has yet to be made."""
    return bool(_awaited)


def fetched(key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
    """The picture that `make` makes. One that is not needed yet is ordered, and raises `NotYet` until it is made."""
    if not pictures.is_ahead:
        ordered = _ordered.pop(key, None)
        return ordered.result() if ordered and not ordered.cancel() else make()
    if key not in _ordered:
        if len(_ordered) == _MOST_ORDERS:
            _ordered.pop(next(iter(_ordered))).cancel()
        _ordered[key] = order(make)
    if not _ordered[key].done():
        raise NotYet
    return _ordered.pop(key).result()

"""One cache for all pictures, bounded by their bytes. The one unused for longest goes first."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec

import pygame

P = ParamSpec("P")

SCREENFULS = 13.5
_LEAST, _MOST = 24 * 2**20, 170 * 2**20
_OVERHEAD = 600
"""Bytes that a picture costs beyond its pixels."""
_SMALL, _SMALL_SHARE = 20_000, 1 / 16
"""Icons and words take far longer to make for their bytes, so those under this many may keep a share of the budget."""


class NotYet(Exception):
    """A picture that is being made ahead must wait for a later frame. The parts that are made of it stay kept."""


class Store:
    def __init__(self, budget: int = _LEAST) -> None:
        self.budget = budget
        self.held = self._small = 0
        self._pictures: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._deadline: float | None = None
        self._made = 0

    @property
    def is_ahead(self) -> bool:
        """Whether nothing that is asked for is needed yet."""
        return self._deadline is not None

    @contextmanager
    def ahead(self, seconds: float | None) -> Iterator[None]:
        """Make pictures for about this long, and one at least. After that, asking for a new one raises `NotYet`.

        None lifts the limit, for work that could not be begun again.
        """
        outer, self._made = self._deadline, 0
        self._deadline = None if seconds is None else time.perf_counter() + seconds
        try:
            yield
        finally:
            self._deadline = outer

    def keep(self, make: Callable[P, pygame.Surface]) -> Callable[P, pygame.Surface]:
        """Decorate a maker of pictures with this cache. Callers share each picture, so none may draw on it."""
        pictures = self._pictures

        @wraps(make)
        def recall(*args: P.args, **named: P.kwargs) -> pygame.Surface:
            key = (make, args, *named.items()) if named else (make, args)
            if (picture := pictures.get(key)) is None:
                if self._deadline and self._made and time.perf_counter() > self._deadline:
                    raise NotYet
                return self._add(key, make(*args, **named))
            pictures.move_to_end(key)
            return picture

        return recall

    def fit(self, window: tuple[int, int]) -> None:
        """Set the budget by the window's size, since pictures are drawn at its resolution."""
        self.budget = min(_MOST, max(_LEAST, round(SCREENFULS * 4 * window[0] * window[1])))

    def clear(self) -> None:
        self._pictures.clear()
        self.held = self._small = 0

    def _add(self, key: Hashable, picture: pygame.Surface) -> pygame.Surface:
        self._pictures[key] = picture
        self._made += 1
        self._count(picture, 1)
        for _ in range(len(self._pictures) - 1):
            if self.held <= self.budget:
                break
            oldest = next(iter(self._pictures))
            if _weight(self._pictures[oldest]) < _SMALL and self._small <= _SMALL_SHARE * self.budget:
                self._pictures.move_to_end(oldest)
            else:
                self._count(self._pictures.pop(oldest), -1)
        return picture

    def _count(self, picture: pygame.Surface, sign: int) -> None:
        self.held += sign * (weight := _weight(picture))
        self._small += sign * weight * (weight < _SMALL)


def _weight(picture: pygame.Surface) -> int:
    return picture.get_pitch() * picture.height + _OVERHEAD


pictures = Store()

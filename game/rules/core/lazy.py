"""An attribute that is worked out when it is first read, for objects that last one decision."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class lazy(Generic[T]):  # noqa: N801
    """As `cached_property`, whose first read in Python 3.11 takes a lock, and slows the object's other attributes."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self._work_out = work_out
        self.__doc__ = work_out.__doc__

    def __get__(self, owner: object, kind: type | None = None) -> T:
        if owner is None:
            return self  # type: ignore[return-value]
        value = self._work_out(owner)
        setattr(owner, self._work_out.__name__, value)
        return value

"""A way round pygame's failure to find its own icon, under a path with accents in a locale that is not UTF-8."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import BinaryIO

from pygame import pkgdata


@contextmanager
def read_from_memory() -> Iterator[None]:
    """Give pygame its icon as a stream with no name. A new window would reopen the file by a wrongly encoded one."""
    opened: Callable[..., BinaryIO] = pkgdata.getResource

    def nameless(*names: str) -> BytesIO:
        with opened(*names) as file:
            return BytesIO(file.read())

    pkgdata.getResource = nameless
    try:
        yield
    finally:
        pkgdata.getResource = opened

"""Has all threads draw on one heap, so that pictures which one has dropped make room for another's."""

import ctypes
import sys

_M_ARENA_MAX = -8


def share() -> None:
    """Call this before any thread starts. Only glibc gives each thread a heap of its own, which it never gives up."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(_M_ARENA_MAX, 1)

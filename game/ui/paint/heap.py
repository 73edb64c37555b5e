"""Sets glibc's heap up for pictures, which are large, come and go all the time, and are made on two threads."""

import ctypes
import sys

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_MB = 2**20


def tune() -> None:
    """Call this before any thread starts."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(_ARENA_MAX, 1)  # Each thread would have a heap of its own, and never give it up.
        # Memory that goes back to the system costs a page fault for every 4 kB when the next picture needs it.
        libc.mallopt(_MMAP_THRESHOLD, 6 * _MB)
        libc.mallopt(_TRIM_THRESHOLD, 24 * _MB)

"""Keeping system libraries' complaints off the terminal."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

_STDERR = 2


@contextmanager
def stderr_silenced() -> Iterator[None]:
    """Silence standard error's descriptor. ALSA and Wayland write straight to it while SDL tries them and moves on."""
    kept, nowhere = os.dup(_STDERR), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, _STDERR)
    try:
        yield
    finally:
        os.dup2(kept, _STDERR)
        os.close(kept)
        os.close(nowhere)

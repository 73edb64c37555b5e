"""Keeping a running game on disk without holding up the frame."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.content.files import BadFile, read_bytes
from game.table import storage

_MOMENT = 0.001


class Autosave:
    """One write is under way at a time, so the file is never more than one save behind."""

    def __init__(self, path: Path, continuing: bool) -> None:
        """Unless it is `continuing` the game in that file, that game is set aside first."""
        self.path = path
        """It changes if another running program takes that file."""
        self.failure: OSError | None = None
        """Why the last save was not written."""
        self._is_ours = continuing
        self._on_disk = b""
        self._writing: Future[None] | None = None
        storage.settle()
        storage.sweep_drafts(path.parent)
        if continuing:
            with suppress(BadFile):
                self._on_disk = read_bytes(path)

    @property
    def busy(self) -> bool:
        """It waits a moment, since a loop that never sleeps leaves the writer few turns at the interpreter."""
        return self._writing is not None and bool(wait([self._writing], _MOMENT).not_done)

    def start(self, encode: Callable[[], bytes]) -> None:
        self.finish()
        self._writing = storage.in_background(lambda: self._write(encode()))
        storage.in_background(partial(storage.flush_folder, self.path.parent))

    def finish(self) -> None:
        writing, self._writing = self._writing, None
        if writing:
            writing.result()

    def _write(self, data: bytes) -> None:
        try:
            if self._is_ours:
                self.path = storage.follow(self.path, self._on_disk)
            else:
                storage.set_aside(self.path)
            # Writing the same again would push the previous save out.
            if data != self._on_disk or not storage.exists(self.path):
                storage.write_save(self.path, data)
            self._is_ours, self._on_disk, self.failure = True, data, None
        except OSError as error:
            self.failure = error

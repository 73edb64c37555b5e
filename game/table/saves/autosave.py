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
    """The writer of a running game's save. It makes one write at a time, so the file is at most one save behind."""

    def __init__(self, path: Path | None, continuing: bool = False) -> None:
        """Save to `path`, if there is one. A game in that file is first set aside, unless this is `continuing` it."""
        self.path = path
        """The file, which changes if another running program takes it."""
        self.failure: OSError | None = None
        """Why the last save was not written. Play goes on, and the next action tries again."""
        self._is_ours = continuing
        self._on_disk = b""
        self._writing: Future[None] | None = None
        if path:
            storage.settle()
            storage.sweep_drafts(path.parent)
        if path and continuing:
            with suppress(BadFile):
                self._on_disk = read_bytes(path)

    @property
    def busy(self) -> bool:
        """Whether a write is under way. It waits a moment, or a loop that never sleeps would starve the writer."""
        return self._writing is not None and bool(wait([self._writing], _MOMENT).not_done)

    def start(self, encode: Callable[[], bytes]) -> None:
        """Encode and write a save in the background."""
        self.finish()
        if path := self.path:
            self._writing = storage.in_background(lambda: self._write(path, encode()))
            storage.in_background(partial(storage.flush_folder, path.parent))

    def finish(self) -> None:
        """Wait until the last save is on the disk, or has failed."""
        writing, self._writing = self._writing, None
        if writing:
            writing.result()

    def _write(self, path: Path, data: bytes) -> None:
        try:
            if self._is_ours:
                self.path = path = storage.follow(path, self._on_disk)
            else:
                storage.set_aside(path)
            # Writing the same again would push the previous save out.
            if data != self._on_disk or not storage.exists(path):
                storage.write_save(path, data)
            self._is_ours, self._on_disk, self.failure = True, data, None
        except OSError as error:
            self.failure = error

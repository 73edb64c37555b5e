"""The user's own files: where they are, and reading and writing saves among them.

The format of saves needs all the rules, so it is imported only when a save is read.
"""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from game.content.files import BadFile, read_bytes
from game.table import whole_files
from game.table.saves.save_faults import BadSave

if TYPE_CHECKING:
    from game.table.saves.save_file import SavedSitting

PREVIOUS = ".previous.json"
SET_ASIDE = "unfinished-"

_writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
"""The one thread that writes in the background. Python lets it finish before the program exits."""


def home() -> Path:
    chosen = os.environ.get("LOOTLINGS_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("lootlings", appauthor=False)


def saves_folder() -> Path:
    return home() / "saves"


def campaigns_folder() -> Path:
    return home() / "campaigns"


def autosave_path() -> Path:
    return saves_folder() / "autosave.json"


def previous_path(path: Path) -> Path:
    """Where the save that this one replaced is kept."""
    return path.parent / (path.stem + PREVIOUS)


def exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 (Path.exists raises in a folder that cannot be read)


def modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def has_autosave() -> bool:
    settle()
    return exists(autosave_path())


def in_background(write: Callable[[], None]) -> Future[None]:
    return _writer.submit(write)


def settle() -> None:
    """Wait for all that is being written in the background."""
    in_background(lambda: None).result()


def read_save(path: Path) -> "SavedSitting":
    from game.table.saves import save_file

    settle()
    data = read_bytes(path)
    try:
        return save_file.load_sitting(data)
    except BadSave as error:
        raise BadSave(error.fault, *(f"{path}: {it}" for it in error.faults)) from error


def sound_previous(path: Path) -> Path | None:
    """The save before this one, if it is there and opens."""
    try:
        read_save(previous_path(path))
    except BadFile:
        return None
    return previous_path(path)


def write_atomically(path: Path, data: bytes) -> None:
    """Write a file so that, if the program is killed or the power fails midway, it is still whole as it was."""
    whole_files.write(path, data)


def write_save(path: Path, data: bytes, like: Path | None = None) -> None:
    """Write a save atomically, and keep what it replaces as the previous save."""
    whole_files.write(path, data, previous_path(path), like)


def delete_save(path: Path) -> None:
    path.unlink(missing_ok=True)
    previous_path(path).unlink(missing_ok=True)


def set_aside(path: Path) -> Path | None:
    """Move a save and its previous one to a name of their own, unless that game is over. Returns that name."""
    from game.table.saves import save_file

    if not exists(path):
        return None
    with suppress(BadFile):  # A newer version may read it, or a person may mend it.
        if not save_file.loads(read_bytes(path)).waiting:
            return None
    kept = _free_name(path.parent)
    with suppress(FileNotFoundError):  # There may be no previous save, and another program may have been quicker.
        whole_files.move(path, kept)
        whole_files.move(previous_path(path), previous_path(kept))
    return kept


def follow(path: Path, written: bytes) -> Path:
    """Where a game that was last written there can go on, without overwriting what another running program saved."""
    if holds(path, written):
        return path
    aside = (it for it in path.parent.glob(f"{SET_ASIDE}*.json") if not it.name.endswith(PREVIOUS))
    moved = next((it for it in aside if holds(it, written)), None)
    return moved or (_free_name(path.parent) if exists(path) else path)


def holds(path: Path, data: bytes) -> bool:
    try:
        return read_bytes(path) == data
    except BadFile:
        return False


def _free_name(folder: Path) -> Path:
    names = (folder / f"{SET_ASIDE}{number}.json" for number in count(1))
    return next(name for name in names if not (exists(name) or exists(previous_path(name))))

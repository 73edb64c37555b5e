"""The user's own files."""

import os
from pathlib import Path

import platformdirs

from game.content.files import BadFile, read_bytes
from game.table import saves


def home() -> Path:
    chosen = os.environ.get("LOOTLINGS_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("lootlings", appauthor=False)


def autosave_path() -> Path:
    return home() / "saves" / "autosave.json"


def has_autosave() -> bool:
    return os.path.exists(autosave_path())  # noqa: PTH110 (Path.exists raises in a folder that cannot be read)


def read_save(path: Path) -> saves.SavedSitting:
    data = read_bytes(path)
    try:
        return saves.load_sitting(data)
    except BadFile as error:
        raise BadFile(f"{path}: {error}") from error


def write_atomically(path: Path, data: bytes) -> None:
    """If the program is killed midway, the file is still whole, as it was before."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def set_autosave_aside() -> Path | None:
    """Keep the last game's autosave under a name of its own, unless that game is over. Returns the new path."""
    path = autosave_path()
    if not has_autosave():
        return None
    try:
        if not read_save(path).game.waiting:
            return None
    except BadFile:
        pass  # A newer version may read it, or a person may mend it.
    number = 1
    while (kept := path.with_name(f"unfinished-{number}.json")).exists():
        number += 1
    return path.replace(kept)

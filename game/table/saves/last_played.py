"""What the title screen shows of the saves. It is noted, since reading a save means importing all the rules."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec

from game.content.files import BadFile, read_bytes
from game.table import storage
from game.table.saves.save_faults import SaveFault


class LastPlayed(msgspec.Struct, frozen=True):
    unfinished: Literal["game", "campaign"] | None = None
    round: int | None = None
    fault: SaveFault | None = None
    has_saves: bool = False


class _Note(msgspec.Struct):
    files: list[str]
    last: LastPlayed


def recall() -> LastPlayed | None:
    """What was noted, unless a save or a campaign has changed since."""
    if not (files := stamps()):
        return LastPlayed()
    with suppress(BadFile, ValueError, RecursionError):
        if (noted := msgspec.json.decode(read_bytes(_note_path()), type=_Note)).files == files:
            return noted.last
    return None


def note(files: list[str], last: LastPlayed) -> None:
    """Keep what was read from the files with these `stamps`. Losing it only makes the next start slower."""
    with suppress(OSError):
        storage.write_atomically(_note_path(), msgspec.json.encode(_Note(files, last)))


def stamps() -> list[str]:
    """The name, time and size of each save and each campaign's file."""
    storage.settle()
    found = []
    for folder, pattern in ((storage.saves_folder(), "*.json"), (storage.campaigns_folder(), "*/*.json")):
        with suppress(OSError):
            found += [f"{it.relative_to(folder).as_posix()!a} {_stamp(it)}" for it in folder.glob(pattern)]
    return sorted(found)


def _stamp(file: Path) -> str:
    with suppress(OSError):
        return f"{(facts := file.stat()).st_mtime_ns} {facts.st_size}"
    return ""


def _note_path() -> Path:
    return storage.home() / "cache" / "last-played.json"

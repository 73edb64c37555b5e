"""The report of an unexpected error, with all that is needed to make it happen again."""

import platform
import tempfile
import time
import traceback
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.table import storage
from game.table.saves import save_file
from game.table.sitting import Sitting

_LONGEST_CAUSE = 120


class ErrorReport(NamedTuple):
    cause: str
    path: Path | None
    """The report's file, or None if it could be written nowhere."""
    save: Path | None
    """Where the game is, if one was being played and could be kept."""
    can_continue: bool = False
    """Whether `save` is the autosave, or a campaign's."""


def write(error: BaseException, sitting: Sitting | None) -> ErrorReport:
    """Write a report, with a copy of the game. It raises nothing, since it may be the saving that failed."""
    cause = f"{type(error).__name__}: {error}"[:_LONGEST_CAUSE]
    text, autosave = _text(error, sitting), _autosave(sitting)
    path = _first_written(text.encode(errors="backslashreplace"))
    copy = None
    if path and sitting:
        with suppress(Exception):
            data = save_file.dumps(sitting.kept, sitting.players, sitting.table_settings)
            storage.write_atomically(path.with_suffix(".json"), data)
            copy = path.with_suffix(".json")
    of_a_party = autosave is not None and autosave.is_relative_to(storage.campaigns_folder())
    return ErrorReport(cause, path, autosave or copy, of_a_party or autosave == storage.autosave_path())


def _autosave(sitting: Sitting | None) -> Path | None:
    if sitting:
        with suppress(Exception):
            sitting.autosave.finish()
            return None if sitting.autosave.failure else sitting.autosave.path
    return None


def _first_written(data: bytes) -> Path | None:
    with suppress(OSError):
        return _write_in(storage.home() / "reports", data)
    with suppress(OSError):
        return _write_in(Path(tempfile.mkdtemp(prefix="lootlings-")), data)
    return None


def _write_in(folder: Path, data: bytes) -> Path:
    stamp = time.strftime("%Y-%m-%d-%H%M%S")
    names = (folder / f"error-{stamp}{f'-{number}' * (number > 1)}.txt" for number in count(1))
    path = next(name for name in names if not storage.exists(name))
    storage.write_atomically(path, data)
    return path


def _text(error: BaseException, sitting: Sitting | None) -> str:
    lines = [
        "Lootlings met an unexpected error.",
        f"Python {platform.python_version()} on {platform.platform()}",
        "",
        "".join(traceback.format_exception(error)),
    ]
    if sitting:
        with suppress(Exception):
            game = sitting.game
            lines += [f"Seed: {game.seed}", f"Options: {game.options}", f"Round: {game.round}", ""]
            lines.append("Actions, each as [seat, action]. The last may be the one that failed:")
            lines += [msgspec.json.encode(decision).decode() for decision in game.record()[1]]
    return "\n".join(lines) + "\n"

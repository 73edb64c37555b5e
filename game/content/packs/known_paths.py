"""The packs and boards that this user has named. A save may come from anyone, and leads to no other file."""

from contextlib import suppress
from pathlib import Path

import msgspec

from game.content.files import decode, read_bytes

_MOST = 200
named: set[str] = set()
"""The paths named since the program started."""


def recall(file: Path) -> list[str]:
    with suppress(ValueError, RecursionError, msgspec.DecodeError):
        return msgspec.json.decode(decode(read_bytes(file)), type=list[str])
    return []


def including(known: list[str], paths: list[str]) -> bytes:
    """The file's new content: the latest of the known paths, with `paths` last."""
    return msgspec.json.encode([*(path for path in known if path not in paths), *paths][-_MOST:])

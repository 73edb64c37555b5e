"""The files of a user's pack, listed and measured before any of them is read."""

import os
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.content import limits
from game.content.files import BadFile, is_inside

CARDS = (".toml",)
ROOMS = (".tmx", ".tmj")
ART = (".svg", ".png", ".jpg", ".jpeg")
TILESETS = "tilesets"
"""The folder whose images are for rooms, whatever they are called."""
ADVENTURES = "adventures"
"""The folder whose maps and TOML files are adventures, and not rooms and cards."""
_READ = (*CARDS, *ROOMS, *ART, ".gif", ".bmp", ".tsx", ".tsj", ".tx", ".tj", ".json", ".xml")


class File(NamedTuple):
    path: Path
    size: int
    changed: int


class Listing(NamedTuple):
    """A pack's files. Two listings are equal for as long as no file changes."""

    root: Path
    """The pack's folder, or its one card file."""
    files: tuple[File, ...]

    def ending(self, suffixes: tuple[str, ...]) -> list[File]:
        """The files with these suffixes: cards by name, others largest first, as the likeliest to pass a limit."""
        files = [file for file in self.files if file.path.suffix.lower() in suffixes]
        if suffixes in (CARDS, ROOMS):
            files = [file for file in files if file.path.parent != self.root / ADVENTURES]
        return files if suffixes == CARDS else sorted(files, key=lambda file: -file.size)

    def has_adventures(self) -> bool:
        return any(it.path.parent == self.root / ADVENTURES and it.path.suffix.lower() in ROOMS for it in self.files)


def is_clutter(name: str) -> bool:
    """Whether a name is of something that editors, archivers and file managers leave behind."""
    return name.startswith((".", "~$")) or name == "__MACOSX"


def list_pack(root: Path) -> Listing:
    try:
        if root.is_dir():
            files = tuple(sorted(_walk(root)))
        elif root.suffix.lower() in CARDS or not root.exists():
            files = (_file(root),)
        else:
            advice = "; unpack it first" if root.suffix.lower() in (".zip", ".7z", ".rar", ".gz") else ""
            raise BadFile(f"{root}: a pack is a folder or a .toml file of cards{advice}")
    except OSError as error:
        raise BadFile(f"{error.filename or root}: cannot be read: {error.strerror}") from error
    _measure(listing := Listing(root, files))
    return listing


def _walk(root: Path) -> Iterator[File]:
    folders, seen = [(root, 0)], 0
    for folder, depth in folders:
        if depth > limits.PACK_DEPTH:
            raise BadFile(f"{folder}: past the limit of {limits.PACK_DEPTH} folders inside one another")
        with os.scandir(folder) as entries:
            for entry in entries:
                if (seen := seen + 1) > limits.PACK_FILES:
                    raise BadFile(f"{root}: past the limit of {limits.PACK_FILES:,} files in a pack")
                if is_clutter(entry.name):
                    continue
                path = Path(entry.path)
                if entry.is_symlink() and not is_inside(path, [root]):
                    raise BadFile(f"{path}: this link leads outside the pack's folder; copy the file in")
                if entry.name.lower().endswith((".toml.txt", ".toml.rtf")):
                    raise BadFile(f"{path}: a card file is plain text whose name ends in .toml; rename it")
                if entry.is_dir(follow_symlinks=False):
                    folders.append((path, depth + 1))
                elif path.suffix.lower() in _READ:
                    yield _file(path)


def _file(path: Path) -> File:
    facts = path.stat()
    if not stat.S_ISREG(facts.st_mode):  # A pipe would be waited on for ever.
        raise BadFile(f"{path}: not an ordinary file")
    return File(path, facts.st_size, facts.st_mtime_ns)


def _measure(listing: Listing) -> None:
    if len(listing.ending(ROOMS)) > limits.PACK_ROOMS:
        raise BadFile(f"{listing.root}: past the limit of {limits.PACK_ROOMS} rooms in a pack")
    for what, suffixes, each, together in (
        ("card files", CARDS, limits.PACK_CARD_BYTES, limits.PACK_CARD_BYTES),
        ("SVG images", (".svg",), limits.SVG_BYTES, limits.PACK_SVG_BYTES),
        ("maps", ROOMS, limits.MAP_BYTES, limits.PACK_SVG_BYTES),
        ("files", _READ, limits.IMAGE_BYTES, limits.PACK_BYTES),
    ):
        files = listing.ending(suffixes)
        if large := next((file for file in files if file.size > each), None):
            raise BadFile(f"{large.path}: the file is larger than the limit of {each / limits.MB:g} MB")
        if sum(file.size for file in files) > together:
            raise BadFile(f"{listing.root}: its {what} come to more than the limit of {together / limits.MB:g} MB")

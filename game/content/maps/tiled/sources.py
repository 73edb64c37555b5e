"""The files that one map draws on: which it may read, how they are found, and how much they may come to."""

import filecmp
import os
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from fnmatch import fnmatch
from functools import cache, lru_cache
from pathlib import Path, PureWindowsPath
from typing import TypeVar

from game.content import limits
from game.content.files import BadFile, data_root, is_inside, quoted, read_bytes
from game.content.maps.tiled.findings import MapFindings
from game.content.maps.tiled.nodes import Node, folded
from game.content.maps.tiled.syntax import parse

_ALLOWANCES = {
    "bytes in the map, its tilesets, templates and SVG images": limits.MAP_BYTES,
    "elements": limits.MAP_ELEMENTS,
    "files": limits.MAP_FILES,
    "layers": limits.MAP_LAYERS,
    "objects": limits.MAP_OBJECTS,
    "corners of lines and polygons": limits.MAP_POINTS,
    "bytes of unpacked tile data": limits.MAP_UNPACKED_BYTES,
    "pixels in its images": limits.MAP_PIXELS,
    "tiles and pictures": limits.MAP_SPRITES,
}
BYTES, ELEMENTS, FILES, LAYERS, OBJECTS, POINTS, UNPACKED, PIXELS, SPRITES = _ALLOWANCES

_Key = TypeVar("_Key", bound=Hashable)
_Made = TypeVar("_Made")

_LONGEST_PATH = 1000
_NEARBY_FOLDERS, _NEARBY_FILES = 3, 4
_parse_small = lru_cache(maxsize=8)(parse)
"""`parse` with a cache, since nearly every map names the same tileset."""


@cache
def our_tilesets() -> Path:
    return data_root() / "maps" / "tilesets"


@cache
def _our_files() -> dict[str, Path]:
    """The files of our tilesets, by folded path within their folder."""
    root = our_tilesets()
    return {folded(path.relative_to(root).as_posix()): path for path in map(Path, _our_paths())}


@cache
def _our_paths() -> frozenset[str]:
    """They stay strings, since making hundreds of `Path`s would hold up the title screen."""
    return frozenset(folder + os.sep + name for folder, _, names in os.walk(our_tilesets()) for name in names)


def is_ours(path: Path) -> bool:
    return str(path) in _our_paths()


def original(path: Path) -> Path:
    """Our own file, if this is an unchanged copy of it, as a new pack has. Ours need no check, and draw sooner."""
    if is_ours(path):
        return path
    ours = _our_files().get(folded(f"{path.parent.name}/{path.name}"))
    with suppress(OSError):
        if ours and filecmp.cmp(path, ours, shallow=False):
            return ours
    return path


def once(results: dict[_Key, _Made | BadFile], key: _Key, make: Callable[[], _Made]) -> _Made:
    """What `make` gives or raises the first time, so that a bad file is not read again for each use of it."""
    if key not in results:
        try:
            results[key] = make()
        except BadFile as error:
            results[key] = error
    if isinstance(result := results[key], BadFile):
        raise BadFile(*result.faults)
    return result


class Sources:
    """Finds and reads one map's files, and counts what they come to against the limits.

    With `folders`, nothing is read outside them and our own maps. With None, a relative path may lead anywhere.
    """

    def __init__(self, path: Path, folders: Sequence[Path] | None) -> None:
        self._map = path
        self._confined = folders is not None
        self._folders = (*((path.parent,) if folders is None else folders), our_tilesets().parent)
        self._spent: Counter[str] = Counter()
        self._documents: dict[tuple[Path, str], Node | BadFile] = {}
        self._found: dict[tuple[Path, str], Path | BadFile] = {}
        self.findings = MapFindings()

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Note the faults that are raised inside, and go on after them unless the map is past a limit."""
        with self.findings.faults.noting():
            yield
            return
        if any(amount > _ALLOWANCES[what] for what, amount in self._spent.items()):
            self.findings.faults.raise_any()

    def spend(self, what: str, amount: int, node: Node | None = None) -> None:
        self._spent[what] += amount
        if self._spent[what] > _ALLOWANCES[what]:
            raise BadFile(f"{node.place if node else self._map}: past the limit of {_ALLOWANCES[what]:,} {what}")

    def map(self) -> Node:
        if self._confined and not is_inside(self._map, self._folders):
            raise BadFile(f"{self._map}: it leads outside the pack's folder")
        if os.path.exists(self._map) and not os.path.isfile(self._map):  # noqa: PTH110, PTH113 (these never raise)
            raise BadFile(f"{self._map}: not a file")
        return self.document(self._map, "map")

    def document(self, path: Path, expected: str) -> Node:
        def read() -> Node:
            data = read_bytes(path, limits.MAP_BYTES)
            self.spend(BYTES, len(data))
            self.spend(ELEMENTS, data.count(b"<") + data.count(b"{") + data.count(b"["))
            shared = expected == "tileset" and len(data) < 64 * limits.KB
            return (_parse_small if shared else parse)(data, path, expected)

        return once(self._documents, (path, expected), read)

    def find(self, node: Node, field: str) -> Path:
        """The file that a field names."""
        written = node.get(field).replace("\\", "/")

        def look() -> Path:
            self.spend(FILES, 1, node)
            if not written or "\0" in written or len(written) > _LONGEST_PATH or not _encodable(written):
                raise node.refusal(f"its '{field}' must name a file, not {quoted(written)}")
            return self._locate(node, written)

        return once(self._found, (node.file, written), look)

    def nearby(self, *patterns: str) -> list[Path]:
        """A few files with such names, from the map's folder and the nearest round it. Our own maps have none."""
        found: list[Path] = []
        folders = Path(os.path.abspath(self._map)).parents[:_NEARBY_FOLDERS]  # noqa: PTH100 (links are not followed)
        for folder in () if self._map.is_relative_to(our_tilesets().parent) else filter(self._may_read, folders):
            with suppress(OSError):
                names = sorted(name for name in os.listdir(folder) if any(fnmatch(name, it) for it in patterns))  # noqa: PTH208
                found += (folder / it for it in names if self._may_read(folder / it) and (folder / it).is_file())
        return found[:_NEARBY_FILES]

    def _may_read(self, path: Path) -> bool:
        return not self._confined or is_inside(path, self._folders)

    def _locate(self, node: Node, written: str) -> Path:
        wanted = os.path.abspath(node.file.parent / written)  # noqa: PTH100 (Tiled drops `..` without following links)
        if wanted in _our_paths():
            return Path(wanted)
        absolute = bool(PureWindowsPath(written).anchor)
        free = not (self._confined or absolute)
        # The lexical test comes first, so that not even a link is looked up outside the folders.
        allowed = free or self._seems_inside(Path(wanted))
        if allowed and (path := _on_disk(Path(wanted), None if free else self._folders)):
            if free or is_inside(path, self._folders):
                return path
            allowed = False
        # A map made on another machine names our files by where they were installed there.
        tail = folded(written).split("/")
        if ours := _our_files().get("/".join(tail[-2:])) or _our_files().get(tail[-1]):
            return ours
        if absolute and not allowed:
            raise node.refusal(f"{quoted(written)} is an absolute path; keep the file beside the map and add it again")
        if not allowed:
            raise node.refusal(f"{quoted(written)} is outside the pack's folder; move it in and add it again")
        raise node.refusal(f"the file {quoted(written)} is missing")

    def _seems_inside(self, path: Path) -> bool:
        spellings = (os.path.abspath, os.path.realpath)
        return any(path.is_relative_to(spell(folder)) for folder in self._folders for spell in spellings)


def _encodable(written: str) -> bool:
    with suppress(UnicodeError):
        return bool(os.fsencode(written))
    return False


def _on_disk(path: Path, folders: Sequence[Path] | None) -> Path | None:
    """The file at a path, overlooking letter case and how accents are written, as maps from Windows and macOS may."""
    with suppress(OSError):
        if path.is_file():
            return path
        found = next(parent for parent in path.parents if parent.is_dir())
        for part in path.relative_to(found).parts:
            if folders is not None and not is_inside(found, folders):
                return None
            alike = [entry for entry in found.iterdir() if folded(entry.name) == folded(part)]
            if len(alike) != 1:
                return None
            found = alike[0]
        return found if found.is_file() else None
    return None

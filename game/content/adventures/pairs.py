"""An adventure is a map and a TOML file of one name. This finds each from the other, and tells of one that is alone."""

import os
from pathlib import Path

from game.content.files import printable
from game.content.packs.pack_folder import ADVENTURES, CARDS, ROOMS, is_clutter


def files_in(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    return [path for path in paths if path.suffix.lower() in suffixes and not is_clutter(path.name)]


def map_beside(script: Path) -> Path | None:
    return next((path for path in map(script.with_suffix, ROOMS) if os.path.lexists(path)), None)


def lone_scripts(folder: Path) -> list[Path]:
    return [path for path in files_in(folder, CARDS) if not map_beside(path)]


def lone_maps(folder: Path) -> list[Path]:
    return [path for path in files_in(folder, ROOMS) if not os.path.lexists(path.with_suffix(".toml"))]


def lone_fault(path: Path) -> str:
    """What to say of a map or a TOML file that lacks the other."""
    is_script = path.suffix.lower() in CARDS
    wanted = path.with_suffix(".tmx" if is_script else ".toml").name
    strays = lone_maps(path.parent) if is_script else lone_scripts(path.parent)
    advice = f"; if {' or '.join(it.name for it in strays[:3])} is meant, rename one of the two" if strays else ""
    return printable(f"{path}: there is no {wanted} beside it, and an adventure's two files need one name{advice}")


def unpaired(pack: Path) -> list[str]:
    """The faults of a pack's lone files. A lone map's fault names the lone TOML files, so they are not told twice."""
    folder = pack / ADVENTURES
    return list(map(lone_fault, lone_maps(folder) or lone_scripts(folder)))

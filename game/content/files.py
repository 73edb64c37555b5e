"""Where our own files are, and what is raised when a file cannot be used."""

from pathlib import Path


class BadFile(ValueError):
    """A save, pack or map that cannot be used. The message names the cause."""


def data_root() -> Path:
    """The folder that holds `assets` and `maps`: the package in a wheel, its parent in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package if (package / "assets").is_dir() else package.parent


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise BadFile(f"{path}: cannot be read: {error.strerror}") from error

"""Printing to a terminal or a pipe of any encoding."""

import io
import json
import sys
from contextlib import suppress

import msgspec

from game.content.files import printable


def escape_missing_letters() -> None:
    """A name or a path may hold letters that the terminal has not. Standard error escapes them already."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def say(text: str) -> None:
    with suppress(BrokenPipeError):  # As when the output goes to `head`.
        print(text)


def print_json(value: object) -> None:
    """In ASCII, which reads as the same JSON whatever the encoding."""
    say(json.dumps(msgspec.to_builtins(value), separators=(",", ":")))


def complain(error: Exception) -> None:
    print("\n".join(map(printable, f"lootlings: {error}".split("\n"))), file=sys.stderr)

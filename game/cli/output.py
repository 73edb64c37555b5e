"""Printing to a terminal or a pipe of any encoding."""

import io
import json
import sys
from contextlib import suppress

import msgspec

from game.content.files import printable


def escape_missing_letters() -> None:
    """Have standard output escape the letters that the terminal lacks, as standard error does already."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def say(text: str) -> None:
    with suppress(BrokenPipeError):  # As when the output goes to `head`.
        print(text)


def print_json(value: object) -> None:
    """Print a value as JSON in ASCII, which reads the same whatever the encoding."""
    say(json.dumps(msgspec.to_builtins(value), separators=(",", ":")))


def complain(error: Exception | str) -> None:
    print("\n".join(map(printable, f"lootlings: {error}".split("\n"))), file=sys.stderr)

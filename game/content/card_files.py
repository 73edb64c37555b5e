"""Card designs from TOML."""

import tomllib
from pathlib import Path
from typing import Any, get_args

from msgspec import ValidationError

from game.content.files import BadFile, read_bytes
from game.rules import catalogue  # noqa: F401 (defines the effects that a card may name)
from game.rules.cards import Card
from game.rules.data import read

KINDS: dict[str, type[Card]] = {str(kind.__struct_config__.tag): kind for kind in get_args(Card)}


def read_cards(path: Path) -> list[Card]:
    """A file holds `[[monster]]`, `[[gear]]` and such tables, and names the `deck` that they go in."""
    try:
        document = tomllib.loads(read_bytes(path).decode("utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise BadFile(f"{path}: not UTF-8 TOML: {error}") from error
    shared = {"deck": document.pop("deck")} if "deck" in document else {}
    cards = []
    for kind, entries in document.items():
        if kind not in KINDS:
            raise BadFile(f"{path}: '{kind}' is not a kind of card; the kinds are {', '.join(KINDS)}")
        if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
            raise BadFile(f"{path}: write each {kind} under its own [[{kind}]] heading")
        cards += [_card(path, kind, shared | entry) for entry in entries]
    return cards


def _card(path: Path, kind: str, entry: dict[str, Any]) -> Card:
    try:
        return read(entry, KINDS[kind])
    except ValidationError as error:
        raise BadFile(f"{path}: {kind} '{entry.get('id', '?')}': {error}") from error

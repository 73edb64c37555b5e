"""Card designs from TOML."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, get_args

from msgspec import ValidationError, to_builtins

from game.content.files import BadFile, data_root, did_you_mean, quoted, read_bytes
from game.rules import catalogue  # noqa: F401 (defines the effects that a card may name)
from game.rules.cards import Card
from game.rules.data import read

KINDS: dict[str, type[Card]] = {str(kind.__struct_config__.tag): kind for kind in get_args(Card)}
BUILT_IN_PACKS = ("companions", "dungeons", "favours", "grimoire")
CARD_SETS = {"quest": ".", "classic": "classic", "grid": "grid"} | {name: name for name in BUILT_IN_PACKS}
"""The shipped sets, each with its folder in `assets/cards`."""


@cache
def card_set(name: str) -> dict[str, Card]:
    cards: dict[str, Card] = {}
    for path in sorted((data_root() / "assets" / "cards" / CARD_SETS[name]).glob("*.toml")):
        for card in read_cards(path):
            if cards.setdefault(card.id, card) is not card:
                raise BadFile(f"{path}: the id '{card.id}' is used twice")
    return cards


def read_cards(path: Path) -> list[Card]:
    """A file holds `[[monster]]`, `[[gear]]` and such tables, and names the `deck` that they go in."""
    try:
        document = tomllib.loads(read_bytes(path).decode("utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise BadFile(f"{path}: not UTF-8 TOML: {error}") from error
    shared = {"deck": document.pop("deck")} if "deck" in document else {}
    cards = []
    for kind, entries in document.items():
        if kind == "reuse":
            cards += _reused(path, entries, shared)
            continue
        if kind not in KINDS:
            raise BadFile(f"{path}: '{kind}' is not a kind of card; the kinds are {', '.join(KINDS)}")
        if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
            raise BadFile(f"{path}: write each {kind} under its own [[{kind}]] heading")
        cards += [_card(path, kind, shared | entry) for entry in entries]
    return cards


def _reused(path: Path, sets: object, shared: dict[str, Any]) -> list[Card]:
    """A `[reuse.SET]` table gives each design its copies, or a table of the fields that differ."""
    if not isinstance(sets, dict) or not all(name in CARD_SETS and isinstance(it, dict) for name, it in sets.items()):
        raise BadFile(
            f"{path}: reused cards go under a heading such as [reuse.quest]; the sets are {', '.join(CARD_SETS)}"
        )
    listed = ((name, *entry) for name, entries in sets.items() for entry in entries.items())
    return [_variant(path, card_set(name), design, changes, shared) for name, design, changes in listed]


def _variant(path: Path, designs: dict[str, Card], design: str, changes: object, shared: dict[str, Any]) -> Card:
    if design not in designs:
        raise BadFile(f"{path}: there is no card {quoted(design)} to reuse{did_you_mean(design, designs)}")
    original = to_builtins(designs[design])
    entry = original | {"copies": 1} | shared | (changes if isinstance(changes, dict) else {"copies": changes})
    if isinstance(entry.get("powers"), list):  # A power that is kept as it is goes by its id.
        powers = {power["id"]: power for power in original.get("powers", ())}
        entry["powers"] = [powers.get(power, power) if isinstance(power, str) else power for power in entry["powers"]]
    return _card(path, original["type"], entry)


def _card(path: Path, kind: str, entry: dict[str, Any]) -> Card:
    try:
        return read(entry, KINDS[kind])
    except ValidationError as error:
        raise BadFile(f"{path}: {kind} '{entry.get('id', '?')}': {error}") from error

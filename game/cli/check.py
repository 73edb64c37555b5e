"""say what a save, room, card or settings file holds, or what is wrong with it"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import msgspec

from game.content.card_files import read_cards
from game.content.files import BadFile, read_bytes
from game.content.room_files import read_room
from game.table import settings
from game.table.bindings import DEFAULT_BUTTONS, DEFAULT_KEYS
from game.table.storage import read_save


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", type=Path, nargs="+", metavar="PATH")
    parser.add_argument("--json", action="store_true", help="print one JSON object a file")


def run(args: argparse.Namespace) -> int:
    status = 0
    for path in args.paths:
        try:
            kind, summary = _understand(path)
        except BadFile as error:
            print(f"lootlings: {error}", file=sys.stderr)
            status = 2
            continue
        if args.json:
            print(msgspec.json.encode({"path": str(path), "kind": kind, "summary": summary}).decode())
        else:
            print(f"{path}: {kind}")
            for name, value in summary.items():
                print(f"  {name}: {msgspec.json.format(msgspec.json.encode(value), indent=0).decode()}")
    return status


def _understand(path: Path) -> tuple[str, dict[str, Any]]:
    match path.suffix.lower():
        case ".tmx":
            read_bytes(path)  # A missing file gets the same words as any other.
            room = read_room(path).room
            return "room", {"name": room.name, "tags": room.tags, "effect": room.modifiers, "deal": room.deal}
        case ".toml":
            cards = read_cards(path)
            kinds = Counter(card.__struct_config__.tag for card in cards)
            return "cards", {"designs": len(cards), "cards": sum(card.copies for card in cards), "kinds": dict(kinds)}
    if settings.is_settings_file(path):
        return "settings", _settings_summary(settings.read_settings(path))
    game, players, _manners = read_save(path)
    return "save", {
        "rules": game.options.rules,
        "mode": game.options.mode,
        "players": game.options.players,
        "names": [player.name for player in players],
        "levels": [hero.level for hero in game.world.heroes],
        "round": game.round,
        "actions": len(game.record()[1]),
        "over": not game.waiting,
        "winners": game.winners,
    }


def _settings_summary(chosen: settings.Settings) -> dict[str, Any]:
    bindings = chosen.bindings
    return {
        **{name: getattr(chosen, name) for name in chosen.__struct_fields__ if name not in ("kind", "bindings")},
        "remapped_keys": {job: keys for job, keys in bindings.keys.items() if keys != DEFAULT_KEYS[job]},
        "remapped_buttons": {job: names for job, names in bindings.buttons.items() if names != DEFAULT_BUTTONS[job]},
        "learnt_sticks": len(bindings.sticks),
    }

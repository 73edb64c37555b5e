"""say what a save, room, board, card or settings file holds, or what is wrong with it"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import msgspec

from game.content.board_files import board_from, is_board
from game.content.card_files import read_cards
from game.content.files import BadFile, printable
from game.content.room_files import room_from
from game.content.tiled.reader import is_map_file, read_sheet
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
            print("\n".join(map(printable, f"lootlings: {error}".split("\n"))), file=sys.stderr)
            status = 2
            continue
        if args.json:
            print(msgspec.json.encode({"path": printable(str(path)), "kind": kind, "summary": summary}).decode())
        else:
            print(printable(f"{path}: {kind}"))
            for name, value in summary.items():
                print(printable(f"  {name}: {msgspec.json.format(msgspec.json.encode(value), indent=0).decode()}"))
    return status


def _understand(path: Path) -> tuple[str, dict[str, Any]]:
    match path.suffix.lower():
        case ".tmx" | ".tmj":
            return _map_summary(path)
        case ".tsx" | ".tsj" | ".tx" | ".tj":
            raise BadFile(f"{path}: a tileset or template is checked with the map that uses it; name the map")
        case ".json" | ".xml" if is_map_file(path):
            return _map_summary(path)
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


def _map_summary(path: Path) -> tuple[str, dict[str, Any]]:
    """It leaves out the id, which comes from the file's name."""
    sheet = read_sheet(path)
    if not is_board(sheet):
        room = room_from(sheet).room
        rules = {"tags": room.tags, "effect": room.modifiers, "deal": room.deal, "entrance": room.entrance}
        return "room", {"name": room.name, "joke": room.joke, **rules}
    plan = board_from(sheet).plan
    return "board", {
        "name": plan.name,
        "rows": plan.rows,
        "columns": plan.columns,
        "starts": plan.starts,
        "lairs": plan.lairs,
        "rooms": {zone.name: zone.squares for zone in plan.rooms},
        "corridors": {zone.name: zone.squares for zone in plan.zones if not zone.is_room},
        "walls": plan.walls,
    }


def _settings_summary(chosen: settings.Settings) -> dict[str, Any]:
    bindings = chosen.bindings
    return {
        **{name: getattr(chosen, name) for name in chosen.__struct_fields__ if name not in ("kind", "bindings")},
        "remapped_keys": {job: keys for job, keys in bindings.keys.items() if keys != DEFAULT_KEYS[job]},
        "remapped_buttons": {job: names for job, names in bindings.buttons.items() if names != DEFAULT_BUTTONS[job]},
        "learnt_sticks": len(bindings.sticks),
    }

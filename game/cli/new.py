"""start a pack of your own cards and rooms, from the example"""

import argparse
from pathlib import Path

from game.content.files import data_root, printable
from game.content.packs.new_pack import start_pack
from game.table.dealing import packs_folder


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="a new one; its name is the pack's")


def run(args: argparse.Namespace) -> int:
    start_pack(args.folder)
    typed = f'"{args.folder}"' if " " in str(args.folder) else args.folder
    lines = (
        f"Made {args.folder}, with two cards in cards.toml, their drawings in art and a room in rooms.",
        f"  The guide:     {data_root() / 'docs' / 'packs.md'}",
        f"  Look at it:    lootlings check {typed} --shots shots",
        f"  Play it:       lootlings play --pack {typed}",
        f"  For the lobby: move it into {packs_folder()}",
    )
    print("\n".join(map(printable, lines)))
    return 0

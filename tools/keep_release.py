"""python -m tools.keep_release: packs a player's folder as this version writes it, for later versions to be tested on.

Run it once, at the commit of a release. It never replaces an archive, since that stands for what players already have.
"""

import json
import os
import sys
import tarfile
from contextlib import chdir
from importlib.metadata import version
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from game.content.packs.new_pack import start_pack
from game.rules.core.options import Options
from game.table import seat_memory, storage
from game.table.campaign import keeping, record_book
from game.table.campaign.parties import SavedParty
from game.table.lobby import line_up_file
from game.table.lobby.line_up_file import Persona, SetUp
from game.table.players import Player, seat_players
from game.table.saves import save_file
from game.table.settings import bindings, settings_file
from game.table.table_settings import TableSettings
from game.table.translation import makers_files
from tools.release_games import AGREED, moments, saves

FOLDER = Path(__file__).parents[1] / "tests" / "table" / "fixtures"


def _fill(home: Path) -> None:
    _keep_packs(home / "packs")
    _keep_settings(home)
    (home / "saves").mkdir()
    facts = {}
    for name, data, stood in saves():
        facts[name] = stood
        (home / "saves" / f"{name}.json").write_bytes(data)
    (home / "as-they-stood.json").write_text(json.dumps(facts), "utf-8")
    _keep_campaigns()
    storage.settle()
    (home / "known-paths.json").unlink(missing_ok=True)  # It holds this machine's paths.
    for path in home.rglob("*.previous.json"):
        path.unlink()


def _keep_packs(folder: Path) -> None:
    start_pack(folder / "office")
    start_pack(folder / "lost_cat", "lost_cat")
    czech = makers_files.write_po(folder / "office", "cs")[0]
    blank, filled = (f'msgid "The Printer"\nmsgstr "{words}"' for words in ("", "Tiskárna|acc=Tiskárnu"))
    czech.write_text(czech.read_text("utf-8").replace(blank, filled), "utf-8")


def _keep_campaigns() -> None:
    """Two parties that have won their first adventure. One is choosing items, and one is in its second adventure."""
    players = Player("Žofie", "zofka", colour=5), *seat_players(3, humans=2)[:2]
    for goes_on in (False, True):
        party = SavedParty.found(Options(difficulty="easy", one_level_a_turn=True), players)
        first = party.campaign.options(party.campaign.ways[0].adventure)
        won = next(end for seed in count(1) if (end := moments(first, seed)["end"]).winners)
        party.change(replace(party.campaign, seed=won.seed))
        party.count(won, players)
        record_book.note(won, players)
        party.change(keeping.picked(party.campaign, 0, party.campaign.party[0].offered[0]))
        if goes_on:
            party.change(keeping.packed(party.campaign))
            second = moments(party.campaign.options(party.campaign.ways[0].adventure), party.campaign.next_seed)
            party.adventure_path.write_bytes(save_file.dumps(second["fight"], players, TableSettings()))
            pad = seat_memory.DeviceMark("pad", "030000005e0400008e02000014010000", serial="a1")
            seat_memory.remember(party.campaign.next_seed, players, {0: pad, 1: seat_memory.DeviceMark("mouse")})


def _keep_settings(home: Path) -> None:
    keys = bindings.rebound(bindings.DEFAULT_KEYS, "hint", "z")
    buttons = bindings.rebound(bindings.DEFAULT_BUTTONS, "confirm", "b")
    sticks = {"03000000790000000600000010010000": {"b2": "a", "b1": "b"}}
    chosen = settings_file.Settings(
        language="cs",
        effects_volume=0.5,
        music_volume=0.2,
        fullscreen=True,
        animation_speed=2,
        reduced_motion=True,
        larger_text=True,
        tips=False,
        tips_seen=("fight",),
        dead_zone=0.4,
        joy_con_pairs=True,
        bindings=bindings.Bindings(keys, buttons, sticks),
    )
    (home / settings_file.FILE_NAME).write_bytes(settings_file.dumps(chosen))
    line_up_file.remember(
        SetUp(
            format=1,
            options=Options(players=2, mode="coop", length="quick", difficulty="hard", one_level_a_turn=True),
            table_settings=AGREED,
            mode_chosen=True,
            bots_chosen=True,
            people=(Persona("zofka", 5, "Žofie"), Persona("pip", 0), None, None, None, None),
            bots=(None, None, Persona("hugo", 2), None, None, None),
            levels=("normal", "normal", "hard", "easy", "normal", "normal"),
        )
    )


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname, member.mtime = 0, 0, "", "", 0
    return member


def main() -> None:
    archive = FOLDER / f"release-{version('lootlings')}.tar.xz"
    if archive.exists():
        sys.exit(f"{archive} is there already, and must stay as it was released")
    with TemporaryDirectory() as home, chdir(home):
        os.environ["LOOTLINGS_HOME"] = home
        _fill(Path(home))
        with tarfile.open(archive, "x:xz") as packed:
            packed.add(".", filter=_anonymous)
    print(archive)


if __name__ == "__main__":
    main()

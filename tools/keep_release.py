"""python -m tools.keep_release: packs a player's folder as this version writes it, for later versions to be tested on.

Run it once, at the commit of a release. It never replaces an archive, since that stands for what players already have.
"""

import json
import os
import sys
import tarfile
from collections.abc import Iterator
from contextlib import chdir
from importlib.metadata import version
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec
from msgspec.structs import replace

from game.bots import BOTS
from game.content.packs.new_pack import start_pack
from game.rules.core.options import Options
from game.rules.fight.stakes import is_decisive
from game.rules.game import Game
from game.table.dealing import deal
from game.table.lobby import line_up_file
from game.table.lobby.line_up_file import Persona, SetUp
from game.table.players import Player, seat_players
from game.table.saves import save_file
from game.table.settings import bindings, settings_file
from game.table.table_settings import TableSettings

FOLDER = Path(__file__).parents[1] / "tests" / "table" / "fixtures"
MOMENTS = ("deal", "fight", "boss", "end")
TABLES = {
    "quest": Options(),
    "quest-six-sprint": Options(players=6, length="sprint"),
    "quest-house-rules": Options(players=2, length="quick", one_exploration_a_turn=True, one_level_a_turn=True),
    "quest-office": Options(players=3, length="quick", packs=("office",)),
    "coop": Options(mode="coop"),
    "coop-two-easy": Options(players=2, mode="coop", difficulty="easy"),
    "coop-three-hard-quick": Options(players=3, mode="coop", difficulty="hard", length="quick"),
    "coop-six-sprint": Options(players=6, mode="coop", length="sprint"),
    "grid": Options(rules="grid", players=2),
    "grid-packs": Options(rules="grid", board="moat_house", packs=("companions", "dungeons", "favours", "grimoire")),
    "classic": Options(rules="classic"),
    "classic-packs": Options(rules="classic", players=3, packs=("companions", "favours", "grimoire", "office")),
}
_AGREED = TableSettings(last_chance=5, hidden_hands=True)
_WHIMS = 0.1
"""The share of decisions that are random, so that a record also goes where a sensible bot would not."""


def moments(options: Options, seed: int) -> dict[str, Game]:
    """One game at each of the `MOMENTS` that it comes to. Where there is no Boss, a fight for the win stands in."""
    game, rng = deal(options, seed), Random(seed)
    found, sensible, whimsical = {"deal": game.clone()}, BOTS["normal"](), BOTS["random"]()
    while game.waiting:
        world, seat = game.world, game.waiting[0]
        if (battle := world.state.battle) and battle.stage == "open":
            if battle.boss if world.rules.has_boss else is_decisive(world, battle):
                found.setdefault("boss", game.clone())
            elif game.round > 1:
                found.setdefault("fight", game.clone())
        bot = whimsical if rng.random() < _WHIMS else sensible
        game.apply(seat, bot.choose(game.view(seat), game.legal(seat), rng))
    return found | {"end": game}


def as_it_stands(game: Game) -> object:
    """What the public interface tells of a game, as JSON."""
    heroes = [game.view(seat).heroes[seat] for seat in range(game.options.players)]
    facts = {
        "round": game.round,
        "waiting": game.waiting,
        "winners": game.winners,
        "legal": [game.legal(seat) for seat in game.waiting],
        "heroes": [(it.level, it.health, it.moves, it.gold, it.at, it.hand, it.carried, it.worn) for it in heroes],
        "strengths": [game.view(None).strength(seat) for seat in range(game.options.players)],
        "monsters": [(it.card, it.at, it.attached) for it in game.view(None).monsters],
    }
    if (battle := game.view(None).battle) and battle.stage == "open":
        sums = game.view(None).tally()
        facts["fight"] = [sums.heroes.total, sums.monsters.total, str(sums.odds)]
    return json.loads(msgspec.json.encode(facts))


def _saves() -> Iterator[tuple[str, bytes, object]]:
    for table, options in TABLES.items():
        first, *others = seat_players(options.players, humans=1, bots=("easy", "normal", "hard"))
        players = (Player("Žofie", first.portrait, colour=5), *others)
        agreed = TableSettings() if options.mode == "coop" else _AGREED
        games = next(found for seed in range(1, 100) if len(found := moments(options, seed)) == len(MOMENTS))
        for moment, game in games.items():
            # Where the pack lay is this machine's affair, and its cards are in the save.
            world = game.world
            world.options = replace(world.options, packs=tuple(Path(pack).name for pack in world.options.packs))
            yield f"{table}-{moment}", save_file.dumps(game, players, agreed, f"{table} {moment}"), as_it_stands(game)


def _fill(home: Path) -> None:
    start_pack(home / "packs" / "office")
    keys = bindings.rebound(bindings.DEFAULT_KEYS, "hint", "z")
    buttons = bindings.rebound(bindings.DEFAULT_BUTTONS, "confirm", "b")
    sticks = {"03000000790000000600000010010000": {"b2": "a", "b1": "b"}}
    chosen = settings_file.Settings(
        effects_volume=0.5,
        music_volume=0.2,
        fullscreen=True,
        animation_speed=2,
        reduced_motion=True,
        larger_text=True,
        tips=False,
        tips_seen=("fight",),
        bindings=bindings.Bindings(keys, buttons, sticks),
    )
    (home / settings_file.FILE_NAME).write_bytes(settings_file.dumps(chosen))
    line_up_file.remember(
        SetUp(
            format=1,
            options=Options(players=2, mode="coop", length="quick", difficulty="hard", one_level_a_turn=True),
            table_settings=_AGREED,
            mode_chosen=True,
            bots_chosen=True,
            people=(Persona("zofka", 5, "Žofie"), Persona("pip", 0), None, None, None, None),
            bots=(None, None, Persona("hugo", 2), None, None, None),
            levels=("normal", "normal", "hard", "easy", "normal", "normal"),
        )
    )
    (home / "saves").mkdir()
    facts = {}
    for name, data, stood in _saves():
        facts[name] = stood
        (home / "saves" / f"{name}.json").write_bytes(data)
    (home / "as-they-stood.json").write_text(json.dumps(facts), "utf-8")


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
